// Shortcuts, pasted links and dropped files, which work anywhere on the page.
import { useEffect } from 'react';
import { SCENE_KEY_PREFIX } from '../../src/formats/saved-scenes.ts';
import { readPastedLink } from '../../src/formats/link.ts';
import { openLink } from '../store/address-bar.ts';
import { travel } from '../store/editing.ts';
import { importFile, refreshLibrary } from '../store/library.ts';
import { isInLesson, isOnStage } from '../store/selectors.ts';
import { getState, setState } from '../store/store.ts';
import { moveFor, setPresenting } from '../store/teaching.ts';
import { isWithin, OVERLAYS, TEXT_ENTRY, useWindowEvent } from '../ui/use-window-event.ts';

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || isWithin(event, OVERLAYS)) return;
  const state = getState();
  const key = event.key.toLowerCase();
  if (key === 'escape') {
    if (state.presenting) setPresenting(false);
    else setState({ highlight: null, panning: false });
  } else if (!isOnStage(state)) {
    return;
  } else if (event.ctrlKey || event.metaKey) {
    // A field that is being typed in keeps its own undo.
    if ((key !== 'z' && key !== 'y') || (isWithin(event, TEXT_ENTRY) && !isWithin(event, '[data-settled]')))
      return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  } else if (
    (key === 'pagedown' || key === 'pageup') &&
    (state.presenting || isInLesson(state) || state.view.reveal !== null)
  ) {
    event.preventDefault();
    moveFor(key === 'pagedown' ? 1 : -1)?.();
  }
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  if (text && !isWithin(event, TEXT_ENTRY)) openLink(readPastedLink(text, getState().language));
}

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');

async function importAll(files: readonly File[]): Promise<void> {
  // It stops at the first refusal, so that the message stays on screen.
  setState({ notice: null });
  for (const file of files) if (!getState().notice?.isProblem) await importFile(file);
}

export function usePageEvents(): void {
  useWindowEvent('keydown', onKeyDown);
  useWindowEvent('paste', onPaste);
  useWindowEvent('dragover', (event) => carriesFiles(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    void importAll([...(event.dataTransfer?.files ?? [])]);
  });
  useEffect(() => {
    const stop = new AbortController();
    let refresh: ReturnType<typeof setTimeout> | undefined;
    // An import in another tab sends one event for each scene.
    const onStorage = ({ key }: StorageEvent) => {
      if (key !== null && !key.startsWith(SCENE_KEY_PREFIX)) return;
      clearTimeout(refresh);
      refresh = setTimeout(refreshLibrary, 50);
    };
    addEventListener('storage', onStorage, stop);
    // In full screen the browser keeps Escape for itself.
    document.addEventListener(
      'fullscreenchange',
      () => document.fullscreenElement || setPresenting(false),
      stop,
    );
    return () => stop.abort();
  }, []);
}
