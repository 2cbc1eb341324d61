// What a user sets up on the Impact page. A given that is missing is unknown.
import type { Given } from '../language/given.ts';
import { Exact } from '../math/exact.ts';
import type { Range } from '../math/range.ts';
import type { Dimension, PHYSICAL_SYSTEMS } from '../math/units.ts';
import { VELOCITIES, type Slot, type VelocityName } from '../physics/impact/types.ts';
import { COORDINATE, DURATION, MASS, RADIUS, RESTITUTION } from '../physics/limits.ts';

export const PARTS = ['x', 'y', 'speed', 'angle'] as const;
export type Part = (typeof PARTS)[number];
type VelocityKey = `${'u' | 'v'}${Part}${1 | 2}`;
export type GivenKey = VelocityKey | 'm1' | 'm2' | 'e' | 'cx' | 'cy' | 'wx' | 'wy' | 'impulse' | 'lasts';
export type Givens = Readonly<Partial<Record<GivenKey, Given>>>;

export const keyOfPart = (name: VelocityName, part: Part) => `${name[0]}${part}${name[1]}` as VelocityKey;

/** What is given or freed as a whole. */
export type Group = Slot | 'line' | 'wall' | 'lasts';
export const GROUPS: readonly Group[] = ['m1', 'm2', ...VELOCITIES, 'e', 'impulse', 'lasts', 'line', 'wall'];

export const isVelocity = (group: string): group is VelocityName => /^[uv][12]$/.test(group);

export function keysOf(group: Group): GivenKey[] {
  if (isVelocity(group)) return PARTS.map((part) => keyOfPart(group, part));
  return group === 'line' ? ['cx', 'cy'] : group === 'wall' ? ['wx', 'wy'] : [group];
}

export const GIVEN_KEYS = GROUPS.flatMap(keysOf);
const GROUP_OF = Object.fromEntries(GROUPS.flatMap((group) => keysOf(group).map((key) => [key, group])));
export const groupOf = (key: GivenKey) => GROUP_OF[key] as Group;
export const partOf = (key: GivenKey): Part | undefined =>
  PARTS.find((part) => key.replace(/^.|\d/g, '') === part);

export function givenDimension(key: GivenKey): Dimension {
  if (isVelocity(groupOf(key))) return partOf(key) === 'angle' ? 'angle' : 'speed';
  if (key === 'm1' || key === 'm2') return 'mass';
  return key === 'impulse' ? 'momentum' : key === 'lasts' ? 'time' : 'number';
}

export function givenRange(key: GivenKey): Range {
  if (key === 'e') return RESTITUTION;
  if (key === 'lasts') return { ...DURATION, min: MASS.min };
  if (key === 'm1' || key === 'm2' || key === 'impulse') return MASS;
  return partOf(key) === 'speed' ? RADIUS : COORDINATE;
}

/** 'partner' is the sphere that the carried one met before its last impact. */
export const OBSTACLES = ['sphere', 'wall', 'partner'] as const;
type Obstacle = (typeof OBSTACLES)[number];

export interface Setup {
  readonly with: Obstacle;
  readonly sticks: boolean;
  /** Chosen by the user. A given with a y part makes it oblique too. */
  readonly isOblique: boolean;
  /** Blank velocities are asked for by speed and angle. */
  readonly isPolar: boolean;
  /** Givens that this kind of impact does not use are kept, for when the user switches back. */
  readonly givens: Givens;
  /** Which of the last impact's two spheres is carried on to this one. */
  readonly carries: 0 | 1;
}

export const ANGLE_SYSTEMS = ['axis', 'bearing'] as const;
export const MOST_IMPACTS = 9;

export interface ImpactScene {
  /** The first impact, then each next one. */
  readonly setups: readonly [Setup, ...Setup[]];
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
  shown: 0,
  units: 'm',
  angles: 'axis',
};

export const shownSetup = ({ setups, shown }: ImpactScene): Setup => setups[shown] ?? setups[0];

export function isUsed({ with: obstacle, sticks }: Setup, group: Group): boolean {
  if (group === 'e') return !sticks;
  return obstacle === 'wall' ? !group.endsWith('2') && group !== 'line' : group !== 'wall';
}

/** Null leaves a box blank. */
export type GivensEdit = Readonly<Partial<Record<GivenKey, Given | null>>>;

export function withSetup(scene: ImpactScene, change: Partial<Setup>): ImpactScene {
  const [first = BLANK_SETUP, ...rest] = scene.setups.with(scene.shown, { ...shownSetup(scene), ...change });
  return { ...scene, setups: [first, ...rest] };
}

export function withGivens(scene: ImpactScene, edit: GivensEdit): ImpactScene {
  const entries = Object.entries({ ...shownSetup(scene).givens, ...edit });
  return withSetup(scene, { givens: Object.fromEntries(entries.filter(([, given]) => given)) });
}

export const blanked = (group: Group): GivensEdit =>
  Object.fromEntries(keysOf(group).map((key) => [key, null]));

/** Ends the chain with the impact at this place, and shows it. */
export const cutAfter = (scene: ImpactScene, shown: number): ImpactScene => ({
  ...scene,
  setups: [scene.setups[0], ...scene.setups.slice(1, shown + 1)],
  shown,
});
