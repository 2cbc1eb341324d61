// An impact to and from the flat keys of links and files. Each next impact repeats the keys after "i2", "i3"…
import type { Language } from '../language/languages.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { VELOCITIES } from '../physics/impact/story.ts';
import { flag, KeyReader, oneOf, readWritten, wholeNumber, type LinkValues } from '../scene/keys.ts';
import { readBodyName, readBox } from './givens.ts';
import { askId, factText, readAsks, readFact } from './ids.ts';
import { hasSidewaysGiven } from './problem.ts';
import {
  ANGLE_SYSTEMS,
  GIVEN_KEYS,
  keysOf,
  MOST_FACTS,
  MOST_IMPACTS,
  OBSTACLES,
  OPENING_IMPACT,
  SIDES,
  type Givens,
  type ImpactScene,
  type Setup,
} from './scene.ts';

type Values = Record<string, string | number>;

const SETUP_KEYS = [...GIVEN_KEYS, 'with', 'stick', 'oblique', 'polar', 'name1', 'name2', 'side', 'line'];
const FACT_KEYS = Array.from({ length: MOST_FACTS }, (_, place) => `fact${place + 1}`);
const prefixOf = (place: number) => (place === 0 ? '' : `i${place + 1}`);
const keysAt = (place: number) =>
  [...SETUP_KEYS, ...(place > 0 ? ['carry'] : [])].map((key) => prefixOf(place) + key);
const PLACES = Array.from({ length: MOST_IMPACTS }, (_, place) => place);

const hasPolarGiven = (givens: Givens) =>
  VELOCITIES.some((name) =>
    keysOf(name)
      .slice(2)
      .some((key) => givens[key]),
  );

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
    name1: keys.take(`${prefix}name1`, readBodyName, true) || undefined,
    name2: keys.take(`${prefix}name2`, readBodyName, true) || undefined,
    side: keys.take(`${prefix}side`, oneOf(SIDES)),
    isLineUnknown: keys.take(`${prefix}line`, oneOf(['unknown'])) ? true : undefined,
    givens,
  };
}

function setupValues(setup: Setup, place: number, { angles }: ImpactScene): [string, string | number][] {
  const givens = GIVEN_KEYS.flatMap((key) => (setup.givens[key] ? [[key, setup.givens[key].text]] : []));
  const isPlainlyOblique = hasSidewaysGiven(setup, angles);
  const values: Values = {
    ...(place > 0 && { carry: setup.carries + 1 }),
    // With no key at all, the opening impact would show instead.
    ...((setup.with !== 'sphere' || givens.length === 0) && { with: setup.with }),
    ...(setup.sticks && { stick: 1 }),
    ...(setup.isOblique && !isPlainlyOblique && { oblique: 1 }),
    ...(setup.isPolar !== hasPolarGiven(setup.givens) && { polar: Number(setup.isPolar) }),
    ...(setup.name1 && { name1: setup.name1 }),
    ...(setup.name2 && { name2: setup.name2 }),
    ...(setup.side && { side: setup.side }),
    ...(setup.isLineUnknown && { line: 'unknown' }),
    ...(Object.fromEntries(givens) as Values),
  };
  return Object.entries(values).map(([key, value]) => [prefixOf(place) + key, value]);
}

export const impactValues = memoiseByIdentity((scene: ImpactScene): Values => ({
  ...Object.fromEntries(scene.setups.flatMap((setup, place) => setupValues(setup, place, scene))),
  ...Object.fromEntries(scene.facts.map((fact, place) => [FACT_KEYS[place], factText(fact)])),
  ...(scene.find.length > 0 && { find: scene.find.map(askId).join(',') }),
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
  if (names.some((key) => Number(/^fact(\d+)$/.exec(key)?.[1]) > MOST_FACTS))
    keys.refuse({ kind: 'tooManyFacts', limit: MOST_FACTS });
  const units = keys.take('units', oneOf(PHYSICAL_SYSTEMS)) ?? 'm';
  const last = PLACES.findLast((place) => keysAt(place).some((key) => names.includes(key)));
  const [first = OPENING_IMPACT.setups[0], ...rest] = PLACES.slice(0, (last ?? -1) + 1).map((place) =>
    readSetup(keys, place, units),
  );
  return {
    setups: [first, ...rest],
    facts: FACT_KEYS.flatMap(
      (key) => keys.take(key, (text, language) => readFact(text, { language, units })) ?? [],
    ),
    find: keys.take('find', readAsks) ?? [],
    shown: (keys.take('shown', wholeNumber({ min: 1, max: rest.length + 1 })) ?? 1) - 1,
    units,
    angles: keys.take('angles', oneOf(ANGLE_SYSTEMS)) ?? 'axis',
  };
}

export const impactFrom = (values: Readonly<LinkValues>): ImpactScene | null =>
  readWritten(readImpact, values);
