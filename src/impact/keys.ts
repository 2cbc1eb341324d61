// An impact to and from the flat keys of links and files. Each next impact repeats the keys after "i2", "i3"…
import { flag, wholeNumber, word, type Reader } from '../formats/keys.ts';
import type { Language } from '../language/languages.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { readBox } from './givens.ts';
import { pose } from './problem.ts';
import {
  ANGLE_SYSTEMS,
  GIVEN_KEYS,
  MOST_IMPACTS,
  OBSTACLES,
  OPENING_IMPACT,
  type Givens,
  type ImpactScene,
  type Setup,
} from './scene.ts';
import { DEFAULT_IMPACT_DISPLAY, PANELS, PLOTS, type ImpactDisplay } from './view.ts';

type Values = Record<string, string | number>;
/** Reads one key, if it is there, and keeps its refusal. */
export type Take = <T>(key: string, read: Reader<T>) => T | undefined;

const SETUP_KEYS = [...GIVEN_KEYS, 'with', 'stick', 'oblique', 'polar'];
const prefixOf = (place: number) => (place === 0 ? '' : `i${place + 1}`);
const keysAt = (place: number) =>
  [...SETUP_KEYS, ...(place > 0 ? ['carry'] : [])].map((key) => prefixOf(place) + key);
const PLACES = Array.from({ length: MOST_IMPACTS }, (_, place) => place);

const SCENE_KEYS = ['units', 'angles', 'shown'];
const VIEW_KEYS = ['panel', 'plot', 'centre', 't', 'reveal'];
const COMMON_KEYS = ['page', 'lang', 'embed', 'format', 'begin', 'end'];
export const IMPACT_KEYS: readonly string[] = [
  ...PLACES.flatMap(keysAt),
  ...SCENE_KEYS,
  ...VIEW_KEYS,
  ...COMMON_KEYS,
];

export const isPastChain = (key: string): boolean => Number(/^i(\d+)[a-z]/.exec(key)?.[1]) > MOST_IMPACTS;

const hasPolarGiven = (givens: Givens) => Object.keys(givens).some((key) => /speed|angle/.test(key));

function readSetup(take: Take, place: number, units: ImpactScene['units']): Setup {
  const prefix = prefixOf(place);
  const edits = GIVEN_KEYS.flatMap((key) =>
    Object.entries(
      take(prefix + key, (text, language: Language) => readBox(key, text, { language, units })) ?? {},
    ),
  );
  const givens: Givens = Object.fromEntries(edits.filter(([, given]) => given));
  return {
    with: take(`${prefix}with`, word(place > 0 ? OBSTACLES : OBSTACLES.slice(0, 2))) ?? 'sphere',
    sticks: take(`${prefix}stick`, flag) ?? false,
    isOblique: take(`${prefix}oblique`, flag) ?? false,
    isPolar: take(`${prefix}polar`, flag) ?? hasPolarGiven(givens),
    carries: place > 0 && take(`${prefix}carry`, wholeNumber({ min: 1, max: 2 })) === 2 ? 1 : 0,
    givens,
  };
}

/** With no key of an impact at all, the opening one shows. */
export function readImpact(
  keys: readonly string[],
  take: Take,
): { scene: ImpactScene; display: ImpactDisplay } {
  const units = take('units', word(PHYSICAL_SYSTEMS)) ?? 'm';
  const last = PLACES.findLast((place) => keysAt(place).some((key) => keys.includes(key)));
  const [first = OPENING_IMPACT.setups[0], ...rest] = PLACES.slice(0, (last ?? -1) + 1).map((place) =>
    readSetup(take, place, units),
  );
  return {
    scene: {
      setups: [first, ...rest],
      shown: (take('shown', wholeNumber({ min: 1, max: rest.length + 1 })) ?? 1) - 1,
      units,
      angles: take('angles', word(ANGLE_SYSTEMS)) ?? 'axis',
    },
    display: {
      panel: take('panel', word(PANELS)) ?? DEFAULT_IMPACT_DISPLAY.panel,
      plot: take('plot', word(PLOTS)) ?? DEFAULT_IMPACT_DISPLAY.plot,
      fromCentre: take('centre', flag) ?? false,
    },
  };
}

function setupValues(setup: Setup, place: number, scene: ImpactScene): [string, string | number][] {
  const givens = GIVEN_KEYS.flatMap((key) => (setup.givens[key] ? [[key, setup.givens[key].text]] : []));
  const isPlainlyOblique = pose({ ...setup, isOblique: false }, scene).problem.isOblique;
  const values: Values = {
    ...(place > 0 && { carry: setup.carries + 1 }),
    // With no key at all, the opening impact would show instead.
    ...((setup.with !== 'sphere' || givens.length === 0) && { with: setup.with }),
    ...(setup.sticks && { stick: 1 }),
    ...(setup.isOblique && !isPlainlyOblique && { oblique: 1 }),
    ...(setup.isPolar !== hasPolarGiven(setup.givens) && { polar: Number(setup.isPolar) }),
    ...(Object.fromEntries(givens) as Values),
  };
  return Object.entries(values).map(([key, value]) => [prefixOf(place) + key, value]);
}

const sceneValues = memoiseByIdentity((scene: ImpactScene): Values => ({
  ...Object.fromEntries(scene.setups.flatMap((setup, place) => setupValues(setup, place, scene))),
  ...(scene.shown > 0 && { shown: scene.shown + 1 }),
  ...(scene.units !== 'm' && { units: scene.units }),
  ...(scene.angles !== 'axis' && { angles: scene.angles }),
}));

export const impactValues = (scene: ImpactScene, display = DEFAULT_IMPACT_DISPLAY): Values => ({
  ...sceneValues(scene),
  ...(display.panel !== DEFAULT_IMPACT_DISPLAY.panel && { panel: display.panel }),
  ...(display.plot !== DEFAULT_IMPACT_DISPLAY.plot && { plot: display.plot }),
  ...(display.fromCentre && { centre: 1 }),
});

export const isSameImpact = (one: ImpactScene, other: ImpactScene): boolean =>
  one === other || JSON.stringify(impactValues(one)) === JSON.stringify(impactValues(other));

/** For values that the app itself wrote; null when any is refused. */
export function impactFrom(values: Readonly<Record<string, unknown>>): ImpactScene | null {
  let isRefused = false;
  const { scene } = readImpact(Object.keys(values), (key, read) => {
    const value = values[key];
    const reading =
      typeof value === 'string' || typeof value === 'number' ? read(String(value), 'en') : undefined;
    isRefused ||= reading?.refusal !== undefined;
    return reading?.value;
  });
  return isRefused ? null : scene;
}
