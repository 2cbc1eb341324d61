// Pasted links, dropped files and other tabs' changes, which matter anywhere on the page.
import { useRef } from 'react';
import { readPastedLink } from '../../src/formats/link.ts';
import { SCENE_KEY_PREFIX } from '../../src/formats/saved-scenes.ts';
import { endIntro } from '../store/clock.ts';
import { getState } from '../store/hooks.ts';
import { dismissNotice } from '../store/layout.ts';
import { openLink } from '../store/navigation.ts';
import { importFile, refreshSavedScenes } from '../store/saved-scenes.ts';
import { selectLanguage } from '../store/selectors.ts';
import { isWithin, TEXT_ENTRY, useWindowEvent } from '../ui/use-window-event.ts';

/** An import in another tab sends one event for each scene. */
const STORAGE_PAUSE_MS = 50;

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  if (text && !isWithin(event, TEXT_ENTRY)) openLink(readPastedLink(text, selectLanguage(getState())));
}

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

async function importAll(files: readonly File[]): Promise<void> {
  // It stops at the first refusal, so that the message stays on screen.
  dismissNotice();
  for (const file of files) if (!getState().layout.notice?.isProblem) await importFile(file);
}

/** Any gesture takes over from the intro, except that Pause pauses it. */
function takeOver(event: Event): void {
  if (!isWithin(event, '[data-plays]')) endIntro();
}

export function usePageEvents(): void {
  const refresh = useRef<ReturnType<typeof setTimeout>>(undefined);
  useWindowEvent('paste', onPaste);
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    void importAll([...(event.dataTransfer?.files ?? [])]);
  });
  useWindowEvent('storage', ({ key }) => {
    if (key !== null && !key.startsWith(SCENE_KEY_PREFIX)) return;
    clearTimeout(refresh.current);
    refresh.current = setTimeout(refreshSavedScenes, STORAGE_PAUSE_MS);
  });
  // After the stage has had the press, so that the ball can be caught where it is.
  useWindowEvent('pointerdown', takeOver);
  useWindowEvent('keydown', takeOver, true);
  useWindowEvent('input', takeOver, true);
  useWindowEvent('wheel', takeOver, true);
}
