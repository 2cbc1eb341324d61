import type { CodeLanguage } from '../listing/translate.ts';
import type { Range } from '../math/range.ts';
import { SUBSTEPS } from '../physics/sweep/sampling.ts';
import { flag, oneOf, wholeNumber } from '../scene/keys.ts';
import { CODE_KEY, initialDisplay, viewMaker, type DisplayKeys, type View } from '../scene/view.ts';
import { METHODS, type Method } from './method.ts';
import { lacksRange } from './position.ts';
import type { Revealed } from './revealed.ts';
import { Scene } from './scene.ts';
// How a scene is shown. A row here is saved, linked and, for a switch, offered on its tab.

interface TabTraits {
  /** Its tables use the masses under either model. */
  readonly usesMasses?: boolean;
  /** It follows a game that has not bounced, because it has not yet noticed. */
  readonly ignoresBounce?: boolean;
}

/** Each has a folder of the same name in app/pages/explore/tabs. */
const TAB_TRAITS = {
  when: {},
  bounce: { usesMasses: true },
  tunnelling: { ignoresBounce: true },
  code: {},
} satisfies Record<string, TabTraits>;

export type TabName = keyof typeof TAB_TRAITS;
export const TABS = Object.keys(TAB_TRAITS) as TabName[];
export const traitsOf = (tab: TabName): TabTraits => TAB_TRAITS[tab];

interface SwitchRow {
  /** In links and files. */
  readonly key: string;
  /** It acts only while this tab is open. With none, it is among the timeline's options. */
  readonly tab?: TabName;
  /** It acts only once this part of the answer shows. */
  readonly needs?: 'when' | 'where';
  /** It is offered only for such scenes. */
  readonly suits?: (scene: Scene) => boolean;
  readonly isLasting?: boolean;
}

const SWITCH_ROWS = {
  pauseAtImpact: { key: 'pause', isLasting: true },
  fromSphere2: {
    key: 'from2',
    tab: 'when',
    suits: ({ hasStarts, values }) => !hasStarts && !lacksRange(values),
  },
  aimRegion: {
    key: 'aim',
    tab: 'when',
    needs: 'when',
    suits: ({ values, hasStarts }) => values.dims === 2 && values.steer === 0 && !hasStarts,
  },
  passThrough: { key: 'through', tab: 'when', needs: 'where', suits: ({ hasPoints }) => !hasPoints },
  momentumArrows: { key: 'momentum', tab: 'bounce', needs: 'where' },
  centreOfMass: { key: 'centre', tab: 'bounce', needs: 'where' },
} satisfies Record<string, SwitchRow>;

export type SwitchName = keyof typeof SWITCH_ROWS;
export const SWITCHES: Record<SwitchName, SwitchRow> = SWITCH_ROWS;
export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

export const COUNTS = {
  substeps: { key: 'substeps', range: SUBSTEPS, initial: 1 },
  /** How many lines of the listing have run. It has fewer than 99. */
  codeStep: { key: 'line', range: { min: 1, max: 99 }, initial: 99 },
  /** In space, how far the eye has gone round, and how high it is, in degrees. */
  yaw: { key: 'yaw', range: { min: -180, max: 180 }, initial: 25 },
  pitch: { key: 'pitch', range: { min: -90, max: 90 }, initial: 25 },
} satisfies Record<string, { key: string; range: Range; initial: number }>;

export type CountName = keyof typeof COUNTS;
export const COUNT_NAMES = Object.keys(COUNTS) as CountName[];

export type Display = Readonly<
  { tab: TabName; codeLanguage: CodeLanguage; method: Method | 'usual' } & Record<SwitchName, boolean> &
    Record<CountName, number>
>;

export function canSwitch(name: SwitchName, revealed: Revealed): boolean {
  const { needs, suits } = SWITCHES[name];
  return (!needs || revealed[needs] !== null) && (suits?.(revealed.scene) ?? true);
}

/** The display with every switch off that cannot act now. */
export function activeDisplay(display: Display, revealed: Revealed): Display {
  const idle = SWITCH_NAMES.filter(
    (name) => (SWITCHES[name].tab ?? display.tab) !== display.tab || !canSwitch(name, revealed),
  );
  return {
    ...display,
    ...Object.fromEntries(idle.map((name) => [name, false])),
    ...(traitsOf(display.tab).ignoresBounce && revealed.where && { passThrough: true }),
  };
}

export const DISPLAY_KEYS = Object.fromEntries([
  ['tab', { key: 'tab', initial: 'when', read: oneOf(TABS) }],
  ['codeLanguage', CODE_KEY],
  ['method', { key: 'method', initial: 'usual', read: oneOf(['usual', ...METHODS]) }],
  ...SWITCH_NAMES.map((name) => [name, { ...SWITCHES[name], initial: false, read: flag }]),
  ...COUNT_NAMES.map((name) => [name, { ...COUNTS[name], read: wholeNumber(COUNTS[name].range) }]),
]) as DisplayKeys<Display>;

export type ExploreView = View<Scene, Display>;
export const plainView = viewMaker<Scene, Display>(DISPLAY_KEYS);
export const DEFAULT_DISPLAY = initialDisplay(DISPLAY_KEYS);
