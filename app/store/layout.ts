// Panels, dialogs and notices.
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import type { Notice, State } from './state.ts';
import { getState, update } from './store.ts';

export type SidePanel = 'showsControls' | 'showsMathematics';

export const showPanel = (panel: SidePanel, isShown: boolean): void => update('layout', { [panel]: isShown });

export const notify = (notice: Notice): void => update('layout', { notice });
/** `lead` says what was refused. */
export const reportRefusal = (
  refusal: Refusal,
  { lead, isAboutScene }: { lead?: Notice['words']; isAboutScene?: boolean } = {},
): void =>
  notify({
    isProblem: true,
    isAboutScene,
    words: (locale) => `${lead ? `${lead(locale)} ` : ''}${describeRefusal(refusal, locale)}`,
  });

export const dismissNotice = (): void => update('layout', { notice: null });

export const openDialog = (dialog: State['layout']['dialog']): void =>
  update('layout', { dialog, notice: null });

/** An offer to undo outlives its dialog. */
export function closeDialog(): void {
  const { notice } = getState().layout;
  update('layout', { dialog: null, notice: notice?.undo ? notice : null });
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ words: (locale) => locale.text.share.copied });
  } catch {
    // Pages on plain http have no clipboard, and frames are often denied it.
    update('layout', { textToCopy: text });
  }
}

export const closeTextToCopy = (): void => update('layout', { textToCopy: null });
