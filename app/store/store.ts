// Only this folder imports this file: everything else reads through hooks.ts and calls named actions.
import { createStore } from 'zustand';
import { DEFAULT_DISPLAY } from '../../src/explore/display.ts';
import { OPENING_SCENE } from '../../src/explore/examples.ts';
import { OPENING_IMPACT } from '../../src/impact/scene.ts';
import { DEFAULT_IMPACT_DISPLAY, plainImpactView } from '../../src/impact/view.ts';
import { LANGUAGES, preferredLanguage } from '../../src/language/languages.ts';
import { NEW_SHEET } from '../../src/route.ts';
import { OPENING_TABLE } from '../../src/table/examples.ts';
import { DEFAULT_TABLE_DISPLAY, plainTableView } from '../../src/table/view.ts';
import { freshSnapshot, type StageView } from './fresh-snapshot.ts';
import { THEMES, type State } from './state.ts';
import { recall } from './storage.ts';

const untouched = (stage: StageView) => ({
  snapshot: freshSnapshot(stage),
  history: { past: [], future: [] },
});

const chosenLanguage = recall('localStorage', 'language') ?? document.documentElement.dataset.language;

export const store = createStore<State>(() => ({
  scene: {
    committed: OPENING_SCENE,
    draft: null,
    isMoving: false,
    baseline: OPENING_SCENE,
    origin: {},
    revision: 0,
  },
  impact: {
    committed: OPENING_IMPACT,
    draft: null,
    baseline: OPENING_IMPACT,
    waiting: [],
    display: DEFAULT_IMPACT_DISPLAY,
    size: { width: 720, height: 520, textSize: 15 },
  },
  table: {
    committed: OPENING_TABLE,
    draft: null,
    baseline: OPENING_TABLE,
    display: DEFAULT_TABLE_DISPLAY,
    selected: null,
    unplaced: null,
    isDrawing: false,
    progress: 0,
  },
  trials: { x: 'approach', y: 'separation' },
  history: { past: [], future: [] },
  navigation: {
    route: { page: 'explore' },
    isFromSheet: false,
    setAside: {
      explore: null,
      impact: untouched({ page: 'impact', view: plainImpactView(OPENING_IMPACT) }),
      table: untouched({ page: 'table', view: plainTableView(OPENING_TABLE) }),
    },
    lastSheet: NEW_SHEET,
    moves: 0,
  },
  display: DEFAULT_DISPLAY,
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
  presentation: { isOn: false, lines: 0, level: 0, visited: {} },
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

/** Changes part of one slice. A change that changes nothing wakes nobody. */
export function update<Name extends keyof State>(name: Name, change: Partial<State[Name]>): void {
  const slice = getState()[name];
  const keys = Object.keys(change) as (keyof State[Name])[];
  if (keys.some((key) => change[key] !== slice[key])) store.setState({ [name]: { ...slice, ...change } });
}
