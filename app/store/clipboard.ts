import { notify, setState } from './store.ts';

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ words: (locale) => locale.text.share.copied });
  } catch {
    // Pages on plain http have no clipboard, and frames are often denied it.
    setState({ textToCopy: text });
  }
}
