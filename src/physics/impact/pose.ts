// Gives every value of a story its name, and every blank an unknown. Bodies are carried from one impact to the
// next as those same names, so nothing has to be solved first.

import type { Domain, Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import { asLeaf, type Named, type Symbolic } from './claim.ts';
import { collectLetters } from './letters.ts';
import { MEASURES } from './measures.ts';
import {
  referencesIn,
  VELOCITIES,
  type Place,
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
}

export interface Scenario extends MotionSetting {
  readonly index: number;
  readonly given: StoryImpact;
  /** The numbers that its two spheres have throughout the story. A wall has the next free one. */
  readonly numbers: readonly [number, number];
  /** What comes from earlier impacts. */
  readonly carried: readonly [StoryBody | undefined, StoryBody | undefined];
  readonly masses: readonly [Symbolic, Symbolic];
  readonly velocities: Readonly<Record<VelocityName, Resolved>>;
  readonly values: Readonly<Record<'e' | 'impulse' | 'force' | 'lasts' | 'wait' | 'travel', Symbolic>>;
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

export const velocitiesOf = ({ isWall }: Pick<Scenario, 'isWall'>): readonly VelocityName[] =>
  isWall ? ['u1', 'v1'] : VELOCITIES;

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

/** With angles and no speed at all, the first speed that is missing sets the scale. */
const lacksScale = ({ impacts }: Story, scope: Scope) =>
  impacts.every(
    (impact) =>
      !impact.impulse &&
      !impact.force &&
      VELOCITIES.flatMap((id) => [impact[id].x, impact[id].y, impact[id].speed]).every(
        (part) => !part || workOut(part, scope).isZero,
      ),
  );

function makeNamer(story: Story, letters: Scope['letters'], blanks: Map<string, Blank>): Namer {
  const scope = { letters, known: new Map() };
  let needsScale = lacksScale(story, scope);
  return {
    scope,
    given: (name, formula) => asLeaf({ ...name, given: formula, value: workOut(formula, scope) }),
    unknown(name, domain) {
      const { role, impact, bodies = [], part = '' } = name;
      const spare = role === 'e' ? 'e' : part === 'speed' && needsScale ? 'u' : undefined;
      needsScale &&= spare !== 'u';
      const variable = { name: `${spare ?? ''}?${impact}${role}${bodies.join('+')}${part}`, domain };
      const named = { ...name, value: Ratio.of(variable) };
      blanks.set(variable.name, { variable, named, spare });
      return asLeaf(named);
    },
  };
}

function poseImpact(
  story: Story,
  given: StoryImpact,
  last: Scenario | undefined,
  namer: Namer,
  { unknownLines = [], isLenient }: PoseOptions,
): Scenario | undefined {
  const [index, earlier, { scope }] = [last ? last.index + 1 : 0, last?.bodies ?? [], namer];
  const [isWall, { sticks }, place] = [given.with === 'wall', given, last?.isWall ? 0 : given.carries];
  const partner = last && given.with === 'partner' ? partnerAfter(last, place) : undefined;
  if (given.with === 'partner' && !partner) return undefined;
  const next = Math.max(1, ...earlier.flatMap(({ numbers }) => numbers)) + 1;
  const numbers = [last?.numbers[place] ?? 1, partner ?? next] as const;
  const carried = [bodyNumbered(earlier, numbers[0]), bodyNumbered(earlier, numbers[1])] as const;
  const owners = [carried[0]?.numbers ?? [numbers[0]], carried[1]?.numbers ?? [numbers[1]]] as const;
  const isJoined = sticks && !isWall;

  const isOblique = !!last?.isOblique || isSideways(story, given, index, scope);
  const line = lineOf(story, index);
  const isOpen = isOblique && (sticks || given.isLineUnknown || unknownLines.includes(index));
  const open = { source: sticks ? 'none' : 'unknown', parts: ['x', 'y'], sense: 1 } as const;
  const frame = line ? frameAlong(line, scope) : isOpen ? open : X_FRAME;
  const setting = { frame, isOblique, isWall, sticks, hasBearings: story.hasBearings };

  const value = (
    name: Omit<Named, 'value' | 'impact'>,
    formula: LetterFormula | undefined,
    domain: Domain,
  ) =>
    formula
      ? namer.given({ ...name, impact: index }, formula)
      : namer.unknown({ ...name, impact: index }, domain);
  const mass = (at: Place) =>
    carried[at]?.mass ?? value({ role: 'm', bodies: owners[at] }, at ? given.m2 : given.m1, 'positive');
  const masses = [mass(0), isWall ? NOUGHT : mass(1)] as const;
  const motion = (id: VelocityName, role: 'u' | 'v', bodies: readonly number[], own = given[id]) =>
    poseMotion(id, { role, impact: index, bodies }, own, setting, namer);
  const still: NamedVelocity = {
    xy: [NOUGHT, NOUGHT],
    own: [NOUGHT, NOUGHT],
    name: { role: 'u', impact: index },
  };
  const u1 = carried[0]?.motion ?? motion('u1', 'u', owners[0]);
  const u2 = isWall ? still : (carried[1]?.motion ?? motion('u2', 'u', owners[1]));
  const isShared = isJoined && (isBlank(given.v1) || isBlank(given.v2));
  const v1 = isShared
    ? motion('v1', 'v', owners.flat(), isBlank(given.v1) ? given.v2 : given.v1)
    : motion('v1', 'v', owners[0]);
  const v2 = isWall ? still : isShared ? v1 : motion('v2', 'v', owners[1]);
  const resolve = (each: NamedVelocity) =>
    each === still ? { ...each, parts: each.xy } : resolveMotion(each, frame, scope, index);

  const met = (at: Place) => carried[at]?.met ?? [];
  const after = (at: Place): StoryBody => ({
    numbers: owners[at],
    mass: masses[at],
    motion: at ? v2 : v1,
    met: isWall || isJoined ? met(at) : [...met(at), numbers[at ? 0 : 1]],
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
    carried,
    masses,
    velocities: { u1: resolve(u1), u2: resolve(u2), v1: resolve(v1), v2: resolve(v2) },
    values: {
      e: sticks ? NOUGHT : value({ role: 'e' }, given.e, isLenient ? 'unsigned' : 'unit'),
      impulse: value({ role: 'impulse' }, given.impulse, 'positive'),
      force: value({ role: 'force' }, given.force, 'positive'),
      lasts: value({ role: 'lasts' }, given.lasts, 'positive'),
      wait: last ? value({ role: 'wait' }, undefined, 'unsigned') : NOUGHT,
      travel: value({ role: 'travel' }, given.travel, 'unsigned'),
    },
    bodies: [
      ...earlier.filter((body) => !carried.includes(body)),
      ...(isJoined ? [joined] : isWall ? [after(0)] : [after(0), after(1)]),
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
