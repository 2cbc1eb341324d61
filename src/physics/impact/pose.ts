// Gives every value of a story its name, and every blank an unknown. Bodies are carried from one impact to the
// next as those same names, so nothing has to be solved first.

import type { Variable } from '../../algebra/polynomial.ts';
import { tree } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import type { Named, Symbolic } from './claim.ts';
import { comesDown, findLegs, hasFloor, LEGS } from './legs.ts';
import { collectLetters } from './letters.ts';
import { MEASURES } from './measures.ts';
import { makeNamer, poseValues } from './namer.ts';
import { findJourney, type Journey } from './journey.ts';
import {
  MASSES,
  placesOf,
  referencesIn,
  VELOCITIES,
  type LegId,
  type Place,
  type ScalarName,
  type Story,
  type StoryImpact,
  type StoryVelocity,
  type VelocityName,
} from './story.ts';
import {
  directionOfAngle,
  frameAlong,
  poseMotion,
  resolveMotion,
  X_FRAME,
  type MotionSetting,
  type NamedVelocity,
  type Namer,
  type Resolved,
} from './velocities.ts';
export interface StoryBody {
  /** Several, once spheres have stuck. */
  readonly numbers: readonly number[];
  readonly mass: Symbolic;
  readonly motion: NamedVelocity;
  /** The spheres that it has bounced off, latest last. */
  readonly met: readonly number[];
  /** The last impact that it was in. */
  readonly since: number;
  /** It climbs after that impact, and so comes back before another. */
  readonly rises: boolean;
  /** Of the rough ground that it is on. */
  readonly mu?: Symbolic;
}

export interface Scenario extends MotionSetting {
  readonly index: number;
  readonly given: StoryImpact;
  /** The numbers that its two spheres have throughout the story. A wall has the next free one. */
  readonly numbers: readonly [number, number, ...third: number[]];
  readonly bursts: boolean;
  readonly pieces: 2 | 3;
  readonly legs: readonly LegId[];
  /** The story is that of a ball over a floor, with downwards positive. */
  readonly isUpright: boolean;
  readonly journey: Journey;
  /** What comes from earlier impacts. */
  readonly carried: readonly [StoryBody | undefined, StoryBody | undefined];
  /** 0 for a wall, and for a third piece that is not there. */
  readonly masses: readonly [Symbolic, Symbolic, Symbolic];
  /** In a burst, u₂ is u₁. */
  readonly velocities: Readonly<Record<VelocityName, Resolved>>;
  readonly values: Readonly<Record<ScalarName | 'wait', Symbolic>>;
  /** Every body so far, as this impact leaves it. */
  readonly bodies: readonly StoryBody[];
}

export interface Blank {
  readonly variable: Variable;
  readonly named: Named;
  /** It is given a letter if it stays free. */
  readonly spare?: 'e' | 'u';
}

export interface PosedStory {
  readonly story: Story;
  /** Up to the first impact with a partner that is not there. */
  readonly scenarios: readonly Scenario[];
  readonly letters: ReadonlyMap<string, Variable>;
  readonly blanks: ReadonlyMap<string, Blank>;
}

export interface PoseOptions {
  /** The impacts whose missing line of centres is not taken along the x axis. */
  readonly unknownLines?: readonly number[];
  /** A blank restitution may be over 1. */
  readonly isLenient?: boolean;
}

export const bodyNumbered = (bodies: readonly StoryBody[], number?: number): StoryBody | undefined =>
  bodies.find(({ numbers }) => numbers.some((each) => each === number));

/** The sphere that this one met before the impact, and could meet again. */
export function partnerAfter({ numbers, bodies }: Scenario, place: Place): number | undefined {
  const present = numbers.flatMap((number) => bodyNumbered(bodies, number)?.numbers ?? []);
  return bodyNumbered(bodies, numbers[place])?.met.findLast((number) => !present.includes(number));
}

export const velocitiesOf = ({
  isWall,
  pieces,
}: Pick<Scenario, 'isWall' | 'pieces'>): readonly VelocityName[] =>
  isWall ? ['u1', 'v1'] : VELOCITIES.slice(0, 2 + pieces);

/** What bursts is carried in, but each of its pieces has a new mass. */
export const carriesMass = (
  { carried, bursts }: Pick<Scenario, 'carried' | 'bursts'>,
  place: Place,
): boolean => !bursts && place !== 2 && !!carried[place];

const NOUGHT = tree.number(0);
const isBlank = (velocity: StoryVelocity) => Object.values(velocity).every((part) => !part);

/** A fact that gives the line's direction outright is taken as the line. */
function lineOf({ impacts, facts, hasBearings }: Story, index: number): StoryImpact['line'] {
  const lines = facts.flatMap((fact) => {
    if ('word' in fact || fact.times || fact.relation !== 'is') return [];
    const { id, impact, ratio } = fact.quantity;
    if (impact !== index || ratio || (id !== 'line.angle' && id !== 'wall.direction')) return [];
    const [x, y] = directionOfAngle(fact.value, hasBearings);
    return [id === 'line.angle' ? ([x, y] as const) : ([y, tree.negative(x)] as const)];
  });
  return impacts[index]?.line ?? lines[0];
}

function isSideways(story: Story, given: StoryImpact, index: number, scope: Scope): boolean {
  const sideways = VELOCITIES.flatMap((id) => {
    const { y, angle } = given[id];
    return [y, angle && directionOfAngle(angle, story.hasBearings)[1]];
  });
  return (
    given.isOblique ||
    !!given.isLineUnknown ||
    VELOCITIES.some((id) => given[id].slant) ||
    [...sideways, lineOf(story, index)?.[1]].some((part) => part && !workOut(part, scope).isZero) ||
    story.facts
      .flatMap(referencesIn)
      .some(({ id, impact }) => impact === index && id && MEASURES[id].isSideways)
  );
}

function poseImpact(
  story: Story,
  given: StoryImpact,
  last: Scenario | undefined,
  namer: Namer,
  options: PoseOptions,
): Scenario | undefined {
  const [index, earlier, { scope }] = [last ? last.index + 1 : 0, last?.bodies ?? [], namer];
  const [isWall, { sticks, bursts, pieces }] = [given.with === 'wall', given];
  const place = last && placesOf(last).includes(given.carries) ? given.carries : 0;
  const partner = last && given.with === 'partner' ? partnerAfter(last, place) : undefined;
  if (given.with === 'partner' && !partner) return undefined;
  const next = Math.max(1, ...earlier.flatMap(({ numbers }) => numbers)) + 1;
  const numbers = [last?.numbers[place] ?? 1, partner ?? next, ...(pieces === 3 ? [next + 1] : [])] as const;
  const carried = [bodyNumbered(earlier, numbers[0]), bodyNumbered(earlier, numbers[1])] as const;
  const owners = [
    carried[0]?.numbers ?? [numbers[0]],
    carried[1]?.numbers ?? [numbers[1]],
    numbers.slice(2),
  ] as const;
  const isJoined = sticks && !isWall;

  const isOblique = !!last?.isOblique || isSideways(story, given, index, scope);
  const line = bursts ? undefined : lineOf(story, index);
  const isOpen =
    isOblique && (sticks || bursts || given.isLineUnknown || options.unknownLines?.includes(index));
  const open = { source: sticks || bursts ? 'none' : 'unknown', parts: ['x', 'y'], sense: 1 } as const;
  const frame = line ? frameAlong(line, scope) : isOpen ? open : X_FRAME;
  const setting = { frame, isOblique, isWall, sticks, hasBearings: story.hasBearings };

  const legs = findLegs(story, given, index);
  const falls = comesDown({ index, legs, given });
  const isUpright =
    last?.isUpright ??
    (hasFloor(story) && !story.impacts.some((each, at) => isSideways(story, each, at, scope)));
  const journey = findJourney({ index, given, isUpright }, last, carried);

  function mass(at: Place): Symbolic {
    const [name, typed] = [
      { role: 'm', impact: index, bodies: numbers.slice(at, at + 1) } as const,
      given[MASSES[at]],
    ];
    const own = at !== 2 && !bursts ? carried[at]?.mass : undefined;
    return own ?? (typed ? namer.given(name, typed) : namer.unknown(name, 'positive'));
  }
  const masses = [mass(0), isWall ? NOUGHT : mass(1), pieces === 3 ? mass(2) : NOUGHT] as const;
  const typedWhole = given.mass && namer.given({ role: 'mass', impact: index }, given.mass);
  const whole = (bursts ? (carried[0]?.mass ?? typedWhole) : undefined) ?? tree.sum(...masses);
  const motion = (id: VelocityName, role: 'u' | 'v', bodies: readonly number[], own = given[id]) =>
    poseMotion(
      id,
      { role, impact: index, bodies },
      own,
      setting,
      namer,
      id === 'u1' && falls && !isOblique ? 'positive' : 'any',
    );
  const still: NamedVelocity = {
    xy: [NOUGHT, NOUGHT],
    own: [NOUGHT, NOUGHT],
    name: { role: 'u', impact: index },
  };
  const kept = [
    journey === 'steady' && carried[0]?.motion,
    !carried[1]?.rises && carried[1]?.motion,
  ] as const;
  const u1 = kept[0] || motion('u1', 'u', bursts && !last ? numbers : owners[0]);
  const u2 = isWall ? still : bursts ? u1 : kept[1] || motion('u2', 'u', owners[1]);
  const isShared = isJoined && (isBlank(given.v1) || isBlank(given.v2));
  const v1 = isShared
    ? motion('v1', 'v', owners.flat(), isBlank(given.v1) ? given.v2 : given.v1)
    : motion('v1', 'v', bursts ? [numbers[0]] : owners[0]);
  const v3 = pieces === 3 ? motion('v3', 'v', owners[2]) : still;
  const v2 = isWall ? still : isShared ? v1 : motion('v2', 'v', owners[1]);
  const resolve = (each: NamedVelocity) =>
    each === still ? { ...each, parts: each.xy } : resolveMotion(each, frame, scope, index);

  const met = (at: Place) => (at === 2 ? [] : (carried[at]?.met ?? []));
  const values = { ...poseValues(story, given, index, namer, options), mass: whole };
  const goesOn = (kind: 'rise' | 'slide', at: Place) =>
    legs.some((id) => LEGS[id].kind === kind && (isJoined || LEGS[id].place === at));
  const after = (at: Place): StoryBody => ({
    rises: goesOn('rise', at),
    mu: goesOn('slide', at) ? values.mu : carried[at === 1 && !bursts ? 1 : 0]?.mu,
    numbers: owners[at],
    mass: masses[at],
    motion: ([v1, v2, v3] as const)[at],
    met: isWall || isJoined || pieces === 3 ? met(at) : [...met(at), numbers[at ? 0 : 1]],
    since: index,
  });
  const joined = {
    ...after(0),
    numbers: owners.flat(),
    mass: tree.sum(...masses),
    met: [...met(1), ...met(0)],
  };
  return {
    ...setting,
    index,
    given,
    numbers,
    bursts,
    pieces,
    legs,
    isUpright,
    journey,
    carried,
    masses,
    velocities: { u1: resolve(u1), u2: resolve(u2), v1: resolve(v1), v2: resolve(v2), v3: resolve(v3) },
    values,
    bodies: [
      ...earlier.filter((body) => !carried.includes(body)),
      ...(isJoined ? [joined] : placesOf({ isWall, pieces }).map(after)),
    ],
  };
}

export function poseStory(story: Story, options: PoseOptions = {}): PosedStory {
  const [letters, blanks, scenarios] = [collectLetters(story), new Map<string, Blank>(), [] as Scenario[]];
  const namer = makeNamer(story, letters, blanks);
  for (const given of story.impacts) {
    const scenario = poseImpact(story, given, scenarios.at(-1), namer, options);
    if (!scenario) break;
    scenarios.push(scenario);
  }
  return { story, scenarios, letters, blanks };
}
