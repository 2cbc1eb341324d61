// Only this folder imports this file: everything else reads through hooks.ts and calls named actions.
import { createStore } from 'zustand';
import { EXPLORE } from '../../src/explore/subject.ts';
import { IMPACT } from '../../src/impact/subject.ts';
import { LANGUAGES, preferredLanguage } from '../../src/language/languages.ts';
import { NEW_SHEET } from '../../src/route.ts';
import type { Subject } from '../../src/scene/subject.ts';
import type { View } from '../../src/scene/view.ts';
import { TABLE } from '../../src/table/subject.ts';
import { THEMES, type Origin, type Snapshot, type State } from './state.ts';
import { recall } from './storage.ts';

/** A view as it is when just opened. */
export const freshSnapshot = (view: View, origin: Origin = {}): Snapshot => ({
  view,
  baseline: view.scene,
  guess: {},
  origin,
});

const untouched = ({ opening }: Subject) => ({
  snapshot: freshSnapshot(opening),
  history: { past: [], future: [] },
});

const unedited = <Scene, Display>({ opening: { scene, display } }: Subject<Scene, Display>) => ({
  committed: scene,
  draft: null,
  baseline: scene,
  display,
});

const chosenLanguage = recall('localStorage', 'language') ?? document.documentElement.dataset.language;

export const store = createStore<State>(() => ({
  explore: unedited(EXPLORE),
  impact: {
    ...unedited(IMPACT),
    slid: 'e',
    asksSlant: false,
  },
  table: {
    ...unedited(TABLE),
    selected: null,
    unplaced: null,
    isDrawing: false,
    progress: 0,
  },
  editing: { isMoving: false, origin: {}, revision: 0 },
  trials: { x: 'approach', y: 'separation', chosen: {} },
  history: { past: [], future: [] },
  navigation: {
    route: { page: 'explore' },
    isFromSheet: false,
    setAside: { explore: null, impact: untouched(IMPACT), table: untouched(TABLE) },
    lastSheet: NEW_SHEET,
    moves: 0,
  },

  clock: { time: 0, playing: false, slow: false, isIntro: false },
  camera: {
    view: { centre: { x: 0, y: 0 }, width: 20, height: 20 },
    isUsers: false,
    closeUp: null,
    scales: { length: 20, speed: 20, arrowTime: 1 },
    stage: { width: 800, height: 600, textSize: 15 },
    panning: false,
    dragging: false,
  },
  prediction: { reveal: null, guess: {} },
  selection: { sphere: 0, id: null, highlights: [], spotlight: null },
  presentation: { isOn: false, lines: 0, level: 0, found: [], visited: {} },
  layout: {
    embedded: false,
    showsControls: true,
    showsMathematics: true,
    dialog: null,
    textToCopy: null,
    notice: null,
  },
  preferences: {
    usualLanguage:
      LANGUAGES.find((language) => language === chosenLanguage) ?? preferredLanguage(navigator.languages),
    chosenAt: 0,
    linkLanguage: null,
    theme: THEMES.find((theme) => theme === recall('localStorage', 'theme')) ?? 'system',
    deviceIsDark: false,
  },
  kept: { texts: new Map(), unsaved: new Map(), isBlocked: false },
  savedScenes: { past: [] },
  ownSheets: { histories: {}, offered: [], offeredTitle: '', unadded: [], lastAddedTo: null },
  classes: { report: null },
  sheets: { turns: {} },
}));

export const { getState } = store;

/** Changes parts of some slices. A change that changes nothing wakes nobody. */
export function updateAll(changes: { readonly [Name in keyof State]?: Partial<State[Name]> }): void {
  const changed = Object.entries(changes).flatMap(([name, change]) => {
    const slice: Record<string, unknown> = { ...getState()[name as keyof State] };
    return Object.entries(change).some(([key, value]) => value !== slice[key])
      ? [[name, { ...slice, ...change }]]
      : [];
  });
  if (changed.length > 0) store.setState(Object.fromEntries(changed) as Partial<State>);
}

export const update = <Name extends keyof State>(name: Name, change: Partial<State[Name]>): void =>
  updateAll({ [name]: change });
