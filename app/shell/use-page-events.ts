// Pasted links and dropped files, which matter anywhere on the page.
import { readPastedLink } from '../../src/formats/link.ts';
import { findCodesInMail } from '../../src/formats/mail.ts';
import { selectLanguage } from '../store/base-selectors.ts';
import { takeCodes } from '../store/classes.ts';
import { endIntro } from '../store/clock.ts';
import { getState } from '../store/hooks.ts';
import { openLink } from '../store/navigation.ts';
import { openFiles } from '../store/open-files.ts';
import { selectSheet } from '../store/sheet-selectors.ts';
import { isWithin, TEXT_ENTRY, useWindowEvent } from '../ui/use-window-event.ts';

async function onPaste(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData('text');
  if (!text || isWithin(event, TEXT_ENTRY)) return;
  const [codes, link] = [await findCodesInMail(text), readPastedLink(text, selectLanguage(getState()))];
  if (codes.length > 0 || (link.refusal && selectSheet(getState())?.showsClass)) takeCodes([{ codes }]);
  else openLink(link);
}

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

/** Any gesture takes over from the intro, except that Pause pauses it. */
function takeOver(event: Event): void {
  if (!isWithin(event, '[data-plays]')) endIntro();
}

export function usePageEvents(): void {
  useWindowEvent('paste', (event) => void onPaste(event));
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    void openFiles([...(event.dataTransfer?.files ?? [])]);
  });
  // After the stage has had the press, so that the ball can be caught where it is.
  useWindowEvent('pointerdown', takeOver);
  useWindowEvent('keydown', takeOver, true);
  useWindowEvent('input', takeOver, true);
  useWindowEvent('wheel', takeOver, true);
}
