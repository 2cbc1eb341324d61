// What a user sets up on the Impact page. A given that is missing is unknown.
import type { Given } from '../language/given.ts';
import { Exact } from '../math/exact.ts';
import type { Range } from '../math/range.ts';
import type { Dimension, PHYSICAL_SYSTEMS } from '../math/units.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import {
  MASSES,
  referencesIn,
  SCALARS,
  VELOCITIES,
  type LegId,
  type Measurement,
  type Place,
  type ScalarName,
  type StoryAsk,
  type VelocityName,
  type Word,
} from '../physics/impact/story.ts';
import { COORDINATE, DURATION, MASS, RADIUS, RESTITUTION } from '../physics/limits.ts';

/** A slant is an angle from the line of centres, or from the wall when there is one. */
export const PARTS = ['x', 'y', 'speed', 'angle', 'slant'] as const;
export type Part = (typeof PARTS)[number];
type VelocityKey = `${'u' | 'v'}${Part}${1 | 2}` | `v${Part}3`;
type ScalarKey = (typeof MASSES)[number] | ScalarName;
export type GivenKey = VelocityKey | ScalarKey | 'cx' | 'cy' | 'wx' | 'wy';
export type Givens = Readonly<Partial<Record<GivenKey, Given>>>;

export const keyOfPart = (name: VelocityName, part: Part) => `${name[0]}${part}${name[1]}` as VelocityKey;

/** What is given or freed as a whole. */
export type Group = ScalarKey | VelocityName | 'line' | 'wall';
export const GROUPS: readonly Group[] = [...MASSES, ...VELOCITIES, ...SCALARS, 'line', 'wall'];

export const isVelocity = (group: string): group is VelocityName => VELOCITIES.some((name) => name === group);

export function keysOf(group: Group): GivenKey[] {
  if (isVelocity(group)) return PARTS.map((part) => keyOfPart(group, part));
  return group === 'line' ? ['cx', 'cy'] : group === 'wall' ? ['wx', 'wy'] : [group];
}

export const GIVEN_KEYS = GROUPS.flatMap(keysOf);
const GROUP_OF = Object.fromEntries(GROUPS.flatMap((group) => keysOf(group).map((key) => [key, group])));
export const groupOf = (key: GivenKey) => GROUP_OF[key] as Group;
export function partOf(key: GivenKey): Part | undefined {
  const group = groupOf(key);
  return PARTS[isVelocity(group) || keysOf(group).length > 1 ? keysOf(group).indexOf(key) : -1];
}

/** The quantity that belongs in a box. A component of a line has none. */
export function quantityOfKey(key: GivenKey): QuantityId | undefined {
  const [group, part = 'x'] = [groupOf(key), partOf(key)];
  if (isVelocity(group)) return `${group}.${part}`;
  return group === 'line' || group === 'wall' ? undefined : group;
}

export function givenDimension(key: GivenKey): Dimension {
  const id = quantityOfKey(key);
  return id ? MEASURES[id].dimension : 'number';
}

export function givenRange(key: GivenKey): Range {
  if (key === 'e') return RESTITUTION;
  if (key === 'lasts') return { ...DURATION, min: MASS.min };
  const [dimension, part] = [givenDimension(key), partOf(key)];
  if (part) return part === 'speed' ? RADIUS : COORDINATE;
  return dimension === 'length' || dimension === 'speed' ? RADIUS : MASS;
}

/** 'partner' is the sphere that the carried one met before its last impact. */
export const OBSTACLES = ['sphere', 'wall', 'partner'] as const;
type Obstacle = (typeof OBSTACLES)[number];

export interface Setup {
  readonly with: Obstacle;
  readonly sticks: boolean;
  /** They start as one and fly apart; there is then no wall, and nothing sticks. */
  readonly bursts?: boolean;
  readonly pieces?: 2 | 3;
  /** Chosen by the user. Giving a leg's length, or speaking of it, brings it in too. */
  readonly legs?: readonly LegId[];
  /** Chosen by the user. A given with a y part makes it oblique too. */
  readonly isOblique: boolean;
  /** Blank velocities are asked for by speed and angle. */
  readonly isPolar: boolean;
  /** Givens that this kind of impact does not use are kept, for when the user switches back. */
  readonly givens: Givens;
  /** Which of the last impact's spheres is carried on to this one. */
  readonly carries: Place;
  /** Of the spheres that it brings into the story. */
  readonly name1?: string;
  readonly name2?: string;
  readonly name3?: string;
  /** Where the wall or the new sphere lies, in a straight line. */
  readonly side?: (typeof SIDES)[number];
  /** A line of centres or a wall that is not given is to be found, and is never taken along an axis. */
  readonly isLineUnknown?: boolean;
}

export const NAME_KEYS = ['name1', 'name2', 'name3'] as const;
export const SIDES = ['left', 'right'] as const;

export const MOST_FACTS = 9;
export const MOST_ASKS = 12;

export type ImpactFact = Word | (Omit<Measurement, 'value'> & { readonly value: Given });

export const ANGLE_SYSTEMS = ['axis', 'bearing'] as const;
export const MOST_IMPACTS = 9;

export interface ImpactScene {
  /** The first impact, then each next one. */
  readonly setups: readonly [Setup, ...Setup[]];
  readonly facts: readonly ImpactFact[];
  /** With none, the blanks are found. */
  readonly find: readonly StoryAsk[];
  /** The place of the one on screen. */
  readonly shown: number;
  readonly units: (typeof PHYSICAL_SYSTEMS)[number];
  readonly angles: (typeof ANGLE_SYSTEMS)[number];
}

export const BLANK_SETUP: Setup = {
  with: 'sphere',
  sticks: false,
  isOblique: false,
  isPolar: false,
  givens: {},
  carries: 0,
};

export const plainGiven = (value: number): Given => ({ text: String(value), value: Exact.of(value) });

const OPENING_GIVENS = { m1: 3, ux1: 4, m2: 2, ux2: -1, e: 0.5 };
const givens = Object.fromEntries(
  Object.entries(OPENING_GIVENS).map(([key, value]) => [key, plainGiven(value)]),
);
export const OPENING_IMPACT: ImpactScene = {
  setups: [{ ...BLANK_SETUP, givens }],
  facts: [],
  find: [],
  shown: 0,
  units: 'm',
  angles: 'axis',
};

export const shownSetup = ({ setups, shown }: ImpactScene): Setup => setups[shown] ?? setups[0];

export function isUsed({ with: obstacle, sticks, bursts = false, pieces }: Setup, group: Group): boolean {
  const hasThree = bursts && pieces === 3;
  const isAmong = (...groups: readonly Group[]) => groups.includes(group);
  if (isAmong('m3', 'v3')) return hasThree;
  if (isAmong('mass', 'released')) return bursts;
  if (isAmong('impulse', 'force', 'lasts')) return !hasThree;
  if (bursts) return !isAmong('e', 'u2', 'line', 'wall');
  if (group === 'e') return !sticks;
  return obstacle === 'wall' ? !isAmong('m2', 'u2', 'v2', 'line', 'rise2', 'slide2') : group !== 'wall';
}

/** Null leaves a box blank. */
export type GivensEdit = Readonly<Partial<Record<GivenKey, Given | null>>>;

export function withSetup(scene: ImpactScene, change: Partial<Setup>): ImpactScene {
  const [first = BLANK_SETUP, ...rest] = scene.setups.with(scene.shown, { ...shownSetup(scene), ...change });
  return { ...scene, setups: [first, ...rest] };
}

export function withGivens(scene: ImpactScene, edit: GivensEdit): ImpactScene {
  // One g holds for the whole story, and is kept with its first impact.
  if (scene.shown > 0 && 'g' in edit) {
    const { g, ...rest } = edit;
    return withGivens({ ...withGivens({ ...scene, shown: 0 }, { g }), shown: scene.shown }, rest);
  }
  const entries = Object.entries({ ...shownSetup(scene).givens, ...edit });
  return withSetup(scene, { givens: Object.fromEntries(entries.filter(([, given]) => given)) });
}

export const blanked = (group: Group): GivensEdit =>
  Object.fromEntries(keysOf(group).map((key) => [key, null]));

const lastImpactIn = (item: ImpactFact | StoryAsk) =>
  Math.max('word' in item ? item.impact : 0, ...referencesIn(item).map(({ impact = 0 }) => impact));

/** Ends the chain with the impact at this place, and shows it. What is said or asked of later ones goes too. */
export const cutAfter = (scene: ImpactScene, shown: number): ImpactScene => ({
  ...scene,
  setups: [scene.setups[0], ...scene.setups.slice(1, shown + 1)],
  facts: scene.facts.filter((fact) => lastImpactIn(fact) <= shown),
  find: scene.find.filter((ask) => lastImpactIn(ask) <= shown),
  shown,
});

/** Null takes the one at that place away, and with no place it is added. */
function withItem<Item>(items: readonly Item[], item: Item | null, place: number, most: number): Item[] {
  return items.toSpliced(place, 1, ...(item ? [item] : [])).slice(0, most);
}

export const withFact = (
  scene: ImpactScene,
  fact: ImpactFact | null,
  place = scene.facts.length,
): ImpactScene => ({
  ...scene,
  facts: withItem(scene.facts, fact, place, MOST_FACTS),
});

export const withAsk = (
  scene: ImpactScene,
  ask: StoryAsk | null,
  place = scene.find.length,
): ImpactScene => ({
  ...scene,
  find: withItem(scene.find, ask, place, MOST_ASKS),
});
