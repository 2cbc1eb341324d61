import { Code, Copy, Download, Link } from 'lucide-react';
import { useEffect, useId, useState } from 'react';
import { readPastedLink } from '../../../src/formats/link.ts';
import { addressOf } from '../../pages/common/addresses.ts';
import { getState, useLocale, useStore, useText } from '../../store/hooks.ts';
import { closeDialog, copyText } from '../../store/layout.ts';
import { openLink, reportRefusedLink } from '../../store/navigation.ts';
import { currentSceneNamed, refreshSavedScenes } from '../../store/saved-scenes.ts';
import { selectHasStage, selectSceneName } from '../../store/selectors.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/Callout.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import { AppDialog } from '../AppDialog.tsx';
import { downloadScenes } from '../download-scenes.ts';
import { embedCodeOf, isOnlyHere } from './addresses.ts';
import { canDownloadApp, downloadApp } from './offline-copy.ts';
import { downloadPicture } from './pictures.ts';
import { QrCode } from './QrCode.tsx';
import styles from './ShareDialog.module.css';
import { exportsOfPage } from '../exports-of-page.ts';

function OpenLink() {
  const id = useId();
  const {
    text: { share },
    language,
  } = useLocale();
  const [link, setLink] = useState('');

  function submit() {
    const reading = readPastedLink(link, language);
    if (reading.refusal) return reportRefusedLink(reading);
    closeDialog();
    openLink(reading);
  }

  return (
    <div>
      <h3>
        <label htmlFor={id}>{share.openLink}</label>
      </h3>
      <div className={styles.line}>
        <input
          id={id}
          type="text"
          autoComplete="off"
          value={link}
          onChange={(event) => setLink(event.target.value)}
          onKeyDown={onEnter(submit)}
        />
        <Button look="outlined" onClick={submit}>
          {share.open}
        </Button>
      </div>
    </div>
  );
}

function Pictures() {
  const { share } = useText();
  const hasGraph = useStore((state) => exportsOfPage(state).hasGraph(state));
  const hasWorking = useStore((state) => exportsOfPage(state).hasWorking(state));
  return (
    <div>
      <h3>{share.pictures}</h3>
      <div className={common.row}>
        {(['stage', 'graph'] as const).flatMap((picture) =>
          (['svg', 'png'] as const).map((format) => (
            <Button
              key={picture + format}
              look="outlined"
              disabled={picture === 'graph' && !hasGraph}
              onClick={() => void downloadPicture(picture, format)}
            >
              {`${share.pictureNames[picture]} ${format.toUpperCase()}`}
            </Button>
          )),
        )}
        <Button
          icon={Copy}
          look="outlined"
          disabled={!hasWorking}
          onClick={() => void copyText(exportsOfPage(getState()).workingAsLatex(getState()))}
        >
          {share.copyLatex}
        </Button>
      </div>
    </div>
  );
}

function LinkAndFile({ address, isLocal }: { readonly address: string; readonly isLocal: boolean }) {
  const { share, savedScenes } = useText();
  const name = useStore(selectSceneName) || savedScenes.untitled(1);
  // After a reload, the scene's name has yet to be read.
  useEffect(() => void refreshSavedScenes(), []);
  return (
    <div>
      {isLocal && <Callout>{share.localOnly}</Callout>}
      <input
        type="text"
        readOnly
        aria-label={share.link}
        value={address}
        onFocus={(event) => event.target.select()}
      />
      <div className={common.row}>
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
        <Button
          icon={Download}
          look={isLocal ? 'primary' : 'outlined'}
          onClick={() => downloadScenes([currentSceneNamed(name)], name)}
        >
          {share.sceneFile}
        </Button>
      </div>
    </div>
  );
}

export function ShareDialog() {
  const {
    text: { share },
    language,
  } = useLocale();
  const address = useStore((state) => addressOf(state));
  const hasStage = useStore(selectHasStage);
  const isLocal = isOnlyHere(location);
  return (
    <AppDialog title={share.title} className={isLocal ? styles.dialog : styles.withQr}>
      <div className={styles.body}>
        {!isLocal && <QrCode address={address} className={styles.qr} />}
        <div className={styles.sections}>
          <LinkAndFile {...{ address, isLocal }} />
          {hasStage && <Pictures />}
          <OpenLink />
          {canDownloadApp && (
            <div>
              <h3>{share.offline}</h3>
              <div className={styles.offline}>
                <p className={common.note}>
                  {isSecureContext ? share.offlineNote : `${share.offlineNote} ${share.insecureNote}`}
                </p>
                <Button icon={Download} look="outlined" onClick={() => downloadApp(language)}>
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
