import { Code, Copy, Download, Link } from 'lucide-react';
import { useId, useState, type FormEvent } from 'react';
import { readPastedLink } from '../../src/formats/link.ts';
import { REVEAL, revealOf } from '../../src/scene/view.ts';
import { AppDialog, closeDialog } from '../parts/AppDialog.tsx';
import { downloadScenes } from '../parts/download-scenes.ts';
import { openLink } from '../store/address-bar.ts';
import { copyText } from '../store/clipboard.ts';
import { currentSceneNamed } from '../store/library.ts';
import { isOnStage, useLocale, useText } from '../store/selectors.ts';
import { getState, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { addressOf, embedCodeOf, isOnlyHere } from './addresses.ts';
import { canDownloadApp, downloadApp } from './offline-copy.ts';
import { derivationAsLatex, downloadPicture } from './pictures.ts';
import { QrCode } from './QrCode.tsx';

function OpenLink() {
  const id = useId();
  const {
    text: { share },
    language,
  } = useLocale();
  const [link, setLink] = useState('');
  function submit(event: FormEvent) {
    event.preventDefault();
    if (openLink(readPastedLink(link, language))) closeDialog();
  }
  return (
    <form onSubmit={submit}>
      <h3>
        <label htmlFor={id}>{share.openLink}</label>
      </h3>
      <div className="row unwrapped">
        <input
          id={id}
          type="text"
          autoComplete="off"
          value={link}
          onChange={(event) => setLink(event.target.value)}
        />
        <Button type="submit" look="outlined">
          {share.open}
        </Button>
      </div>
    </form>
  );
}

function Pictures() {
  const { share } = useText();
  const isGraphHidden = useStore((state) => revealOf(state.view) < REVEAL.when);
  return (
    <div>
      <h3>{share.pictures}</h3>
      <div className="row">
        {(['stage', 'graph'] as const).flatMap((picture) =>
          (['svg', 'png'] as const).map((format) => (
            <Button
              key={picture + format}
              look="outlined"
              disabled={picture === 'graph' && isGraphHidden}
              onClick={() => void downloadPicture(picture, format)}
            >
              {share.pictureNames[picture]} {format.toUpperCase()}
            </Button>
          )),
        )}
        <Button icon={Copy} look="outlined" onClick={() => void copyText(derivationAsLatex(getState()))}>
          {share.copyLatex}
        </Button>
      </div>
    </div>
  );
}

export function ShareDialog() {
  const { share, library } = useText();
  const address = useStore((state) => addressOf(state));
  const hasStage = useStore(isOnStage);
  const isLocal = isOnlyHere(location);
  return (
    <AppDialog title={share.title} className={isLocal ? 'share' : 'share with-qr'}>
      <div className="share-body">
        {!isLocal && <QrCode address={address} />}
        <div className="sections">
          <div>
            {isLocal && <p className="callout">{share.localOnly}</p>}
            <input
              type="text"
              readOnly
              aria-label={share.link}
              value={address}
              onFocus={(event) => event.target.select()}
            />
            <div className="row">
              <Button
                icon={Link}
                look={isLocal ? 'outlined' : 'primary'}
                data-first-focus
                onClick={() => void copyText(address)}
              >
                {share.copyLink}
              </Button>
              <Button icon={Code} look="outlined" onClick={() => void copyText(embedCodeOf(getState()))}>
                {share.copyEmbed}
              </Button>
              {isLocal && (
                <Button
                  icon={Download}
                  look="primary"
                  onClick={() => downloadScenes([currentSceneNamed(library.untitled(1))])}
                >
                  {share.sceneFile}
                </Button>
              )}
            </div>
          </div>
          {hasStage && <Pictures />}
          <OpenLink />
          {canDownloadApp && (
            <div>
              <h3>{share.offline}</h3>
              <div className="row unwrapped">
                <p className="note">{share.offlineNote}</p>
                <Button icon={Download} look="outlined" className="pushed" onClick={downloadApp}>
                  {share.downloadApp}
                </Button>
              </div>
            </div>
          )}
        </div>
      </div>
    </AppDialog>
  );
}
