// Keeps the address, the browser's history and the store in step.
import { OPENING_SCENE } from '../../src/explore/examples.ts';
import { isSameScene } from '../../src/explore/scene.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import type { SavedView } from '../../src/formats/saved-view.ts';
import { stringifyWithScenes } from '../../src/formats/scene-json.ts';
import { selectLanguage, selectLastingView, selectView } from './base-selectors.ts';
import { playIntro } from './clock.ts';
import { selectScene } from './explore/selectors.ts';
import { clearHistory } from './history.ts';
import { enterSavedView, reportRefusedLink } from './navigation.ts';
import type { State } from './state.ts';
import { newId } from './storage.ts';
import { getState, store, update } from './store.ts';
import {
  enterEntry,
  entryOf,
  readEntry,
  recallVisit,
  rememberVisit,
  resumeVisit,
  type VisitEntry,
} from './visit.ts';

/** Safari throws after 100 changes of its history in 30 seconds. */
const PAUSE_MS = 350;

export const savedViewOf = (state: State): SavedView => ({
  route: state.navigation.route,
  view: selectLastingView(state),
  embedded: state.layout.embedded,
  language: selectLanguage(state),
});

function linkOf(state: State): string {
  const { language, ...rest } = savedViewOf(state);
  return writeLink(language === state.preferences.usualLanguage ? rest : { ...rest, language });
}

const readAddress = () => readLink(location.hash || location.search, selectLanguage(getState()));

/** The entry that the app wrote at this place in the browser's history, if it wrote one. */
function writtenEntry(): VisitEntry | null {
  const { entry, hash } = (history.state ?? {}) as { entry?: unknown; hash?: string };
  return hash === location.hash ? readEntry(entry) : null;
}

/** In place of an entry's id, when a script has put in an address of its own. */
const FOREIGN = '';

let id = newId();
/** An address stays as it was typed until the state has moved away from what it opened. */
let linkShown = '';
/** Entries as they were left, which may be a moment newer than the browser's copy. */
const leftEntries = new Map<string, VisitEntry>();

function write(state: State, method: 'pushState' | 'replaceState'): void {
  const link = linkOf(state);
  const address = link === linkShown ? undefined : link;
  linkShown = link;
  try {
    history[method](
      { entry: stringifyWithScenes(entryOf(state, id)), hash: address ?? location.hash },
      '',
      address,
    );
  } catch {
    // Refused in some sandboxed frames. "Copy link" reads the store, so sharing still works.
  }
}

function openAddress(): void {
  id = newId();
  const reading = readAddress();
  reportRefusedLink(reading);
  if (reading.value) {
    update('preferences', { linkLanguage: null });
    update('layout', { embedded: reading.value.embedded });
    enterSavedView(reading.value);
  }
  // A new sheet's number has only now been drawn, and belongs in the address.
  linkShown = reading.value?.route.page === 'worksheet' && !reading.value.sheet ? '' : linkOf(getState());
}

function openEntry(entry: VisitEntry): void {
  id = entry.id;
  enterEntry(leftEntries.get(id) ?? entry);
}

/** Chromium can lose `history.state` in a reload just after a change. Frames share one visit, so they never claim it. */
function isReloadOfTab(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload' && window === window.top;
}

function openFirstPage(): void {
  const [entry, visit, reading] = [writtenEntry(), recallVisit(), readAddress()];
  const isReload =
    visit !== null && (entry ? entry.id === visit.entry.id : visit.entry.id !== FOREIGN && isReloadOfTab());
  const route = reading.value?.route;
  // A new link to a scene starts afresh. Any other page keeps the scene that this tab had.
  const startsAfresh = !isReload && (route?.page === 'explore' || reading.value?.embedded);
  if (!startsAfresh) resumeVisit(visit);
  if (isReload) id = visit.entry.id;
  else if (entry) openEntry(entry);
  else openAddress();
  if (startsAfresh || !visit) clearHistory();
  if (entry) {
    reportRefusedLink(reading);
    linkShown = linkOfEntry(entry);
  }
  const [scene, { time }] = [selectScene(getState()), selectView(getState())];
  const isBare = reading.value?.view.scene === OPENING_SCENE && route?.page === 'explore';
  if (isBare && isSameScene(scene, OPENING_SCENE) && time === 0) playIntro();
}

/** The link that an entry's address stands for; the state may have moved on from it. */
function linkOfEntry(entry: VisitEntry): string {
  const state = getState();
  return stringifyWithScenes(entry) === stringifyWithScenes(entryOf(state, entry.id)) ? linkOf(state) : '';
}

export function followAddressBar(): void {
  openFirstPage();
  let pause: ReturnType<typeof setTimeout> | undefined;
  let isStale = true;
  /** The state as it was before a move that Back should undo. */
  let left: State | undefined;

  function catchUp(): void {
    clearTimeout(pause);
    pause = undefined;
    const state = getState();
    // Writing costs the browser more than a frame of the stage does.
    if (!left && (!isStale || state.editing.isMoving || state.camera.dragging || state.clock.playing)) return;
    // An embed's moves would fill its host's history.
    const isNewEntry = left && !state.layout.embedded && linkOf(left) !== linkOf(state);
    if (left && isNewEntry) {
      write(left, 'replaceState');
      leftEntries.delete(id);
      id = newId();
    }
    write(state, isNewEntry ? 'pushState' : 'replaceState');
    rememberVisit(state, id);
    [left, isStale] = [undefined, false];
    pause = setTimeout(catchUp, PAUSE_MS);
  }

  catchUp();
  // Written even if the intro has begun, or a reload would not know this entry.
  if (isStale) write(getState(), 'replaceState');
  store.subscribe((state, before) => {
    isStale = true;
    if (state.navigation.moves !== before.navigation.moves) {
      left ??= before;
      queueMicrotask(catchUp);
    } else if (!state.editing.isMoving && !state.clock.playing) pause ??= setTimeout(catchUp);
  });
  // A reload keeps the address as it was, so the last moment's work goes into the visit instead.
  const saveVisit = () => rememberVisit(getState(), writtenEntry() ? id : FOREIGN);
  addEventListener('pagehide', saveVisit);
  document.addEventListener('visibilitychange', saveVisit);
  addEventListener('popstate', () => {
    leftEntries.set(id, entryOf(getState(), id));
    const entry = writtenEntry();
    if (entry) {
      openEntry(entry);
      linkShown = linkOfEntry(entry);
    } else openAddress();
    isStale = true;
    catchUp();
  });
}
