// An impact to and from the flat keys of links and files. Each next impact repeats the keys after "i2", "i3"…
import type { Language } from '../language/languages.ts';
import { readName } from '../language/read-name.ts';
import { attempt, refuse } from '../language/reader/refuse.ts';
import type { Reading } from '../language/refusal.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { LEG_IDS, VELOCITIES, type LegId } from '../physics/impact/story.ts';
import { flag, KeyReader, oneOf, readWritten, wholeNumber, type LinkValues } from '../scene/keys.ts';
import { readBox } from './givens.ts';
import { askId, factText, readAsks, readFact } from './ids.ts';
import { hasSidewaysGiven } from './problem.ts';
import {
  ANGLE_SYSTEMS,
  GIVEN_KEYS,
  keysOf,
  MOST_FACTS,
  MOST_IMPACTS,
  NAME_KEYS,
  OBSTACLES,
  OPENING_IMPACT,
  SIDES,
  type Givens,
  type ImpactScene,
  type Setup,
} from './scene.ts';

type Values = Record<string, string | number>;

const SETUP_KEYS = [
  ...GIVEN_KEYS,
  ...NAME_KEYS,
  'with',
  'stick',
  'burst',
  'pieces',
  'legs',
  'oblique',
  'polar',
  'side',
  'line',
];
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

const hasThirdPiece = (givens: Givens) => [...keysOf('m3'), ...keysOf('v3')].some((key) => givens[key]);

const readLegs = (text: string, language: Language): Reading<LegId[]> =>
  attempt(() =>
    text.split(',').map((each) => {
      const { value, refusal } = oneOf(LEG_IDS)(each, language);
      return value ?? refuse(refusal);
    }),
  );

function readSetup(keys: KeyReader, place: number, units: ImpactScene['units']): Setup {
  const prefix = prefixOf(place);
  const edits = GIVEN_KEYS.filter((key) => place === 0 || key !== 'g').flatMap((key) =>
    Object.entries(
      keys.take(prefix + key, (text, language: Language) => readBox(key, text, { language, units })) ?? {},
    ),
  );
  const givens: Givens = Object.fromEntries(edits.filter(([, given]) => given));
  const obstacle = keys.take(`${prefix}with`, oneOf(place > 0 ? OBSTACLES : OBSTACLES.slice(0, 2)));
  const [sticks, bursts] = [keys.take(`${prefix}stick`, flag), keys.take(`${prefix}burst`, flag)];
  const pieces =
    keys.take(`${prefix}pieces`, wholeNumber({ min: 2, max: 3 })) ?? (hasThirdPiece(givens) ? 3 : 2);
  const carry = place > 0 ? keys.take(`${prefix}carry`, wholeNumber({ min: 1, max: 3 })) : 1;
  return {
    with: (!bursts && obstacle) || 'sphere',
    sticks: !bursts && !!sticks,
    bursts: bursts || undefined,
    pieces: pieces === 3 ? 3 : undefined,
    legs: keys.take(`${prefix}legs`, readLegs),
    isOblique: keys.take(`${prefix}oblique`, flag) ?? false,
    isPolar: keys.take(`${prefix}polar`, flag) ?? hasPolarGiven(givens),
    carries: carry === 3 ? 2 : carry === 2 ? 1 : 0,
    name1: keys.take(`${prefix}name1`, readName, true) || undefined,
    name2: keys.take(`${prefix}name2`, readName, true) || undefined,
    name3: keys.take(`${prefix}name3`, readName, true) || undefined,
    side: keys.take(`${prefix}side`, oneOf(SIDES)),
    isLineUnknown: keys.take(`${prefix}line`, oneOf(['unknown'])) ? true : undefined,
    givens,
  };
}

function setupValues(setup: Setup, place: number, { angles }: ImpactScene): [string, string | number][] {
  const givens = GIVEN_KEYS.flatMap((key) => (setup.givens[key] ? [[key, setup.givens[key].text]] : []));
  const isPlainlyOblique = hasSidewaysGiven(setup, angles);
  const legs = setup.legs?.filter((id) => !setup.givens[id]) ?? [];
  const values: Values = {
    ...(place > 0 && { carry: setup.carries + 1 }),
    // With no key at all, the opening impact would show instead.
    ...((setup.with !== 'sphere' || givens.length === 0) && { with: setup.with }),
    ...(setup.sticks && { stick: 1 }),
    ...(setup.bursts && { burst: 1 }),
    ...((setup.pieces === 3) !== hasThirdPiece(setup.givens) && { pieces: setup.pieces ?? 2 }),
    ...(legs.length > 0 && { legs: legs.join(',') }),
    ...(setup.isOblique && !isPlainlyOblique && { oblique: 1 }),
    ...(setup.isPolar !== hasPolarGiven(setup.givens) && { polar: Number(setup.isPolar) }),
    ...(setup.name1 && { name1: setup.name1 }),
    ...(setup.name2 && { name2: setup.name2 }),
    ...(setup.name3 && { name3: setup.name3 }),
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
