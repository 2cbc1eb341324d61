// What a reload and the browser's Back must bring back beyond the address. It is the state as it stands, so it
// is read only by the version that wrote it; any other falls back on the address, which is a released format.
import { parseWithScenes, stringifyWithScenes } from '../../src/formats/scene-json.ts';
import { hasStage } from '../../src/route.ts';
import { selectLastingView } from './base-selectors.ts';
import { historyAfterDraft } from './history.ts';
import { withStepWork } from './lessons.ts';
import { enter } from './navigation.ts';
import { restoreSnapshot, takeSnapshot } from './snapshot.ts';
import type { State } from './state.ts';
import { recall, remember } from './storage.ts';
import { update } from './store.ts';

/** Raise it with any change to the shape of what `entryOf` or `rememberVisit` holds. */
const VERSION = 7;

/** One entry of the browser's history. */
export const entryOf = (state: State, id: string) => ({
  version: VERSION,
  id,
  route: state.navigation.route,
  isFromSheet: state.navigation.isFromSheet,
  snapshot: { ...takeSnapshot(state), view: selectLastingView(state) },
  linkLanguage: state.preferences.linkLanguage,
  embedded: state.layout.embedded,
});

export type VisitEntry = ReturnType<typeof entryOf>;

function parsed<T>(text: unknown): T | null {
  try {
    return parseWithScenes(String(text)) as T | null;
  } catch {
    return null;
  }
}

export function readEntry(text: unknown): VisitEntry | null {
  const entry = parsed<VisitEntry>(text);
  return entry?.version === VERSION ? entry : null;
}

export function enterEntry({ route, isFromSheet, snapshot, linkLanguage, embedded }: VisitEntry): void {
  update('preferences', { linkLanguage });
  update('layout', { embedded, notice: null });
  enter(route, hasStage(route) ? withStepWork(route, snapshot) : null, isFromSheet);
}

const visitOf = (state: State, id: string) => ({
  entry: entryOf(state, id),
  history: historyAfterDraft(state),
  setAside: state.navigation.setAside,
  lastSheet: state.navigation.lastSheet,
  plotted: state.trials,
  chosenAt: state.preferences.chosenAt,
  savedScenesPast: state.savedScenes.past,
  offers: { unadded: state.ownSheets.unadded, offeredTitle: state.ownSheets.offeredTitle },
  // Once a pupil has handed in, the next to reload may be another.
  turns: Object.fromEntries(Object.entries(state.sheets.turns).filter(([, turn]) => !turn?.isHandedIn)),
});

export const rememberVisit = (state: State, id: string): void =>
  void remember('sessionStorage', 'visit', stringifyWithScenes(visitOf(state, id)));

export function recallVisit(): ReturnType<typeof visitOf> | null {
  const visit = parsed<ReturnType<typeof visitOf>>(recall('sessionStorage', 'visit'));
  return visit?.entry?.version === VERSION ? visit : null;
}

/** Puts the tab back as it was left. */
export function resumeVisit(visit: ReturnType<typeof recallVisit>): void {
  if (!visit) return;
  const { entry, history, setAside, lastSheet, chosenAt, savedScenesPast } = visit;
  update('navigation', {
    route: entry.route,
    isFromSheet: entry.isFromSheet,
    setAside,
    lastSheet,
  });
  restoreSnapshot(entry.snapshot);
  update('history', history);
  update('trials', visit.plotted);
  update('preferences', { chosenAt, linkLanguage: entry.linkLanguage });
  update('layout', { embedded: entry.embedded });
  update('savedScenes', { past: savedScenesPast });
  update('ownSheets', visit.offers);
  update('sheets', { turns: visit.turns });
}
