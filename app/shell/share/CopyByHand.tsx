import { useText } from '../../store/hooks.ts';
import { closeTextToCopy } from '../../store/layout.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import common from '../../ui/text.module.css';
import styles from './ShareDialog.module.css';

export function CopyByHand({ text }: { readonly text: string }) {
  const { share, shell } = useText();
  return (
    <Dialog title={share.copyByHand} closeLabel={shell.close} onClose={closeTextToCopy}>
      <p className={common.note}>{share.noClipboard}</p>
      <textarea
        readOnly
        className={styles.byHand}
        rows={8}
        aria-label={share.copyByHand}
        value={text}
        data-first-focus
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
