import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Reading } from '../../src/scene/refusal.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import type { Setup } from '../../src/formats/keys.ts';
import { openSetup } from './navigation.ts';
import { isInLesson } from './selectors.ts';
import { recall, remember } from './storage.ts';
import { getState, notify, setState, undoHistory, useStore, usualLanguage } from './store.ts';

/** Safari throws after 100 address changes in 30 seconds. */
const PAUSE_MS = 350;

export function openLink({ value, refusal }: Reading<Setup>): boolean {
  if (refusal)
    notify({
      isProblem: true,
      words: (locale) => `${locale.text.shell.linkRefused} ${describeRefusal(refusal, locale)}`,
    });
  else {
    setState({ notice: null });
    openSetup(value);
  }
  return !refusal;
}

const read = (fragment: string) => readLink(fragment, getState().language);

function write(isNewPage: boolean): void {
  const { scene, view, language, own } = getState();
  const link = writeLink({ scene, view, language: language === usualLanguage() ? undefined : language });
  // Kept for a reload in the middle of a lesson, or on an address that has been mistyped.
  remember('sessionStorage', 'own', own ? writeLink(own) : link);
  try {
    if (location.hash !== link) history[isNewPage ? 'pushState' : 'replaceState'](null, '', link);
  } catch {
    // Refused in some sandboxed frames. "Copy link" reads the store, so sharing still works.
  }
}

function openFirstLink(): void {
  const link = read(location.hash);
  const earlier = read(recall('sessionStorage', 'own') ?? '').value;
  if (link.refusal && earlier) openSetup(earlier);
  openLink(link);
  if (isInLesson(getState()) && earlier) setState({ own: earlier });
  undoHistory.getState().clear();
}

/** Opens the address's scene, then keeps the address and the store in step. */
export function followAddressBar(): void {
  openFirstLink();
  let pause: ReturnType<typeof setTimeout> | undefined;
  let isStale = false;
  // A change of page is a new entry in the browser's history, so that Back returns to the last one.
  let { page } = getState().view;

  function catchUp() {
    pause = undefined;
    if (!isStale) return;
    isStale = false;
    write(page !== getState().view.page);
    page = getState().view.page;
    pause = setTimeout(catchUp, PAUSE_MS);
  }

  useStore.subscribe((state, before) => {
    isStale ||=
      state.scene !== before.scene || state.view !== before.view || state.language !== before.language;
    // A change of address costs the browser more than a frame of the stage does.
    if (isStale && !state.dragging && !state.playing) pause ??= setTimeout(catchUp);
  });
  addEventListener('beforeunload', catchUp);
  addEventListener('hashchange', ({ newURL }) => {
    // A refused address is left as typed, to be corrected.
    if (!openLink(read(new URL(newURL).hash))) isStale = false;
    page = getState().view.page;
  });
}
