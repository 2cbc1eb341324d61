import { useText } from '../store/selectors.ts';
import { setState } from '../store/store.ts';
import { Dialog } from '../ui/Dialog.tsx';

export function CopyByHand({ text }: { readonly text: string }) {
  const { share, shell } = useText();
  return (
    <Dialog title={share.copyByHand} closeLabel={shell.close} onClose={() => setState({ textToCopy: null })}>
      <p className="note">{share.noClipboard}</p>
      <textarea
        readOnly
        rows={8}
        aria-label={share.copyByHand}
        value={text}
        data-first-focus
        onFocus={(event) => event.target.select()}
      />
    </Dialog>
  );
}
