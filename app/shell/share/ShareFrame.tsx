// What the Share dialog holds on every page.
import { Download } from 'lucide-react';
import { useId, useState, type ClipboardEvent, type ReactNode } from 'react';
import { LONGEST_LINK } from '../../../src/formats/keys.ts';
import { linkIn, unwrapped } from '../../../src/formats/link-text.ts';
import { readPastedLink } from '../../../src/formats/link.ts';
import { useLocale } from '../../store/hooks.ts';
import { closeDialog } from '../../store/layout.ts';
import { openLink, reportRefusedLink } from '../../store/navigation.ts';
import { Button } from '../../ui/Button.tsx';
import { onEnter } from '../../ui/on-enter.ts';
import common from '../../ui/text.module.css';
import { AppDialog } from '../AppDialog.tsx';
import { isOnlyHere } from './addresses.ts';
import { canDownloadApp, downloadApp } from './offline-copy.ts';
import { QrCode } from './QrCode.tsx';
import styles from './ShareDialog.module.css';

function OpenLink() {
  const id = useId();
  const {
    text: { share },
    language,
  } = useLocale();
  const [link, setLink] = useState('');

  /** A text box would turn mail's line breaks into spaces, and so 11/2 into 1 1/2. */
  function keepLines(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text');
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    setLink(unwrapped(linkIn(text, LONGEST_LINK)));
  }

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
          onPaste={keepLines}
          onKeyDown={onEnter(submit)}
        />
        <Button look="outlined" onClick={submit}>
          {share.open}
        </Button>
      </div>
    </div>
  );
}

interface Props {
  /** Null for what has no link. */
  readonly address: string | null;
  readonly children?: ReactNode;
}

export function ShareFrame({ address, children }: Props) {
  const {
    text: { share },
    language,
  } = useLocale();
  const isLocal = isOnlyHere(location);
  return (
    <AppDialog title={share.title} className={isLocal ? styles.dialog : styles.withQr}>
      <div className={styles.body}>
        {!isLocal && address && <QrCode address={address} className={styles.qr} />}
        <div className={styles.sections}>
          {children}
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
