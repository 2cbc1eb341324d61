// An impact to and from the flat keys of links and files. Each next impact repeats the keys after "i2", "i3"…
import type { Language } from '../language/languages.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { flag, KeyReader, oneOf, readWritten, wholeNumber, type LinkValues } from '../scene/keys.ts';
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

type Values = Record<string, string | number>;

const SETUP_KEYS = [...GIVEN_KEYS, 'with', 'stick', 'oblique', 'polar'];
const prefixOf = (place: number) => (place === 0 ? '' : `i${place + 1}`);
const keysAt = (place: number) =>
  [...SETUP_KEYS, ...(place > 0 ? ['carry'] : [])].map((key) => prefixOf(place) + key);
const PLACES = Array.from({ length: MOST_IMPACTS }, (_, place) => place);

const hasPolarGiven = (givens: Givens) => Object.keys(givens).some((key) => /speed|angle/.test(key));

function readSetup(keys: KeyReader, place: number, units: ImpactScene['units']): Setup {
  const prefix = prefixOf(place);
  const edits = GIVEN_KEYS.flatMap((key) =>
    Object.entries(
      keys.take(prefix + key, (text, language: Language) => readBox(key, text, { language, units })) ?? {},
    ),
  );
  const givens: Givens = Object.fromEntries(edits.filter(([, given]) => given));
  return {
    with: keys.take(`${prefix}with`, oneOf(place > 0 ? OBSTACLES : OBSTACLES.slice(0, 2))) ?? 'sphere',
    sticks: keys.take(`${prefix}stick`, flag) ?? false,
    isOblique: keys.take(`${prefix}oblique`, flag) ?? false,
    isPolar: keys.take(`${prefix}polar`, flag) ?? hasPolarGiven(givens),
    carries: place > 0 && keys.take(`${prefix}carry`, wholeNumber({ min: 1, max: 2 })) === 2 ? 1 : 0,
    givens,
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

export const impactValues = memoiseByIdentity((scene: ImpactScene): Values => ({
  ...Object.fromEntries(scene.setups.flatMap((setup, place) => setupValues(setup, place, scene))),
  ...(scene.shown > 0 && { shown: scene.shown + 1 }),
  ...(scene.units !== 'm' && { units: scene.units }),
  ...(scene.angles !== 'axis' && { angles: scene.angles }),
}));

export const isSameImpact = (one: ImpactScene, other: ImpactScene): boolean =>
  one === other || JSON.stringify(impactValues(one)) === JSON.stringify(impactValues(other));

/** With no key of an impact at all, the opening one shows. */
export function readImpact(keys: KeyReader): ImpactScene {
  const { names } = keys;
  if (names.some((key) => Number(/^i(\d+)[a-z]/.exec(key)?.[1]) > MOST_IMPACTS))
    keys.refuse({ kind: 'tooManyImpacts', limit: MOST_IMPACTS });
  const units = keys.take('units', oneOf(PHYSICAL_SYSTEMS)) ?? 'm';
  const last = PLACES.findLast((place) => keysAt(place).some((key) => names.includes(key)));
  const [first = OPENING_IMPACT.setups[0], ...rest] = PLACES.slice(0, (last ?? -1) + 1).map((place) =>
    readSetup(keys, place, units),
  );
  return {
    setups: [first, ...rest],
    shown: (keys.take('shown', wholeNumber({ min: 1, max: rest.length + 1 })) ?? 1) - 1,
    units,
    angles: keys.take('angles', oneOf(ANGLE_SYSTEMS)) ?? 'axis',
  };
}

export const impactFrom = (values: Readonly<LinkValues>): ImpactScene | null =>
  readWritten(readImpact, values);
