// Version 2: problems that start at the moment of contact.
import { BLANK_SETUP, plainGiven } from '../../impact/scene.ts';
import type { Random } from '../../math/random.ts';
import { isZero, length, ORIGIN, subtract, vec } from '../../math/vector.ts';
import { anyVector, areTidy, byLevel, turned, type Deck, type Draw } from './deck.ts';
import {
  ALONG_X,
  impactExercise,
  rollMasses,
  rollRestitution,
  setupOf,
  workedForwards,
  type Known,
  type RolledImpact,
} from './rolled-impact.ts';

type Roll = (random: Random) => RolledImpact | false | null;

const BEFORE: Known[] = ['m1', 'm2', 'u1', 'u2', 'e'];
const BEFORE_WALL: Known[] = ['m1', 'u1', 'e'];

const hasTidyVelocities = (places: number, { v1, v2 }: RolledImpact) =>
  areTidy(places, v1.x, v1.y, v2.x, v2.y);

/** At level 1 the velocities come out whole. */
const keptIfTidy = (level: number, impact: RolledImpact | null) =>
  impact &&
  hasTidyVelocities(level === 1 ? 0 : 1, impact) &&
  areTidy(2, impact.impulse, impact.lost) &&
  impact;

/** Sphere 2 is at rest at level 1, and after that comes the other way more often than not. */
const direct =
  (level: number, sticks = false): Roll =>
  (random) => {
    const u1 = vec(random.between(2, level === 1 ? (sticks ? 30 : 24) : 12), 0);
    const u2 = vec(level === 1 ? 0 : random.pick([-8, -6, -5, -4, -3, -2, -1, 1, 2, 3]), 0);
    const e = sticks ? null : rollRestitution(random);
    return keptIfTidy(level, workedForwards({ ...rollMasses(random), u1, u2, e, line: ALONG_X }));
  };

/** When m₂ = e m₁, sphere 2 leaves with the same velocity whatever it came with. */
const revealingU2: Roll = (random) => {
  const impact = direct(3)(random);
  return impact && Math.abs(impact.m2 - (impact.e ?? 0) * impact.m1) > 0.01 && impact;
};

/** They move off at a whole speed, along neither axis. */
const obliqueSticking: Roll = (random) => {
  const [u1, u2] = [anyVector(14, random), anyVector(14, random)];
  const impact = workedForwards({ ...rollMasses(random), u1, u2, e: null, line: subtract(u1, u2) });
  return (
    impact &&
    u1.x * u2.y !== u1.y * u2.x &&
    Math.min(Math.abs(impact.v1.x), Math.abs(impact.v1.y)) > 0.5 &&
    areTidy(1, impact.v1.x, impact.v1.y, length(impact.v1), impact.lost) &&
    impact
  );
};

const isSlanted = ({ u1, line }: RolledImpact) => u1.x * line.y !== u1.y * line.x;

const oblique =
  (level: number): Roll =>
  (random) => {
    const line = level === 3 ? turned(vec(3, 4), random) : ALONG_X;
    const [u1, u2] = [anyVector(12, random), level === 1 ? ORIGIN : anyVector(8, random)];
    const e = rollRestitution(random);
    const impact = keptIfTidy(level, workedForwards({ ...rollMasses(random), u1, u2, e, line }));
    return impact && isSlanted(impact) && (level === 1 || !isZero(u2)) && impact.impulse > 0.995 && impact;
  };

/** Square on at level 1; then at a slant, to a wall along an axis; then to a slanted wall. */
const wall =
  (level: number): Roll =>
  (random) => {
    const line = level === 1 ? ALONG_X : turned(level === 2 ? ALONG_X : vec(3, 4), random);
    const u1 = level === 1 ? vec(random.between(2, 20), 0) : anyVector(16, random);
    const [m1, e] = [random.pick([0.2, 0.4, 0.5, 1, 2, 3, 4]), rollRestitution(random)];
    const impact = keptIfTidy(level, workedForwards({ m1, m2: Infinity, u1, u2: ORIGIN, e, line }));
    if (!impact || level === 1) return impact;
    return isSlanted(impact) && (level === 3 || areTidy(1, length(impact.v1))) && impact;
  };

const card =
  (roll: Roll, known: Known[], asks: string[], hasLetters = false): Draw =>
  (random, used) => {
    const impact = roll(random);
    return impact && impactExercise(used, [setupOf(impact, known, hasLetters)], asks);
  };

/** Sphere 2 goes on to a wall, and comes back. */
const rebound =
  (meetsAgain: boolean): Draw =>
  (random, used) => {
    const [impact, e] = [direct(3)(random), rollRestitution(random)];
    if (!impact || impact.v2.x < 0.5) return null;
    const back = -e * impact.v2.x;
    const closing = impact.v1.x - back;
    const next = { ...BLANK_SETUP, with: 'wall', carries: 1, givens: { e: plainGiven(e) } } as const;
    return (
      areTidy(2, back) &&
      (meetsAgain ? closing > 0.05 : closing < -0.05) &&
      impactExercise(used, [setupOf(impact, BEFORE), next], ['v1', 'v2', 'i2.v1', 'i2.again'])
    );
  };

export const IMPACT_DECKS = {
  direct: byLevel(
    [card(direct(1), BEFORE, ['v1', 'v2'])],
    [card(direct(2), BEFORE, ['v1', 'v2', 'impulse', 'energy.lost'])],
    [card(direct(3), BEFORE, ['v1', 'v2', 'energy.lost'], true), rebound(true), rebound(false)],
  ),
  sticking: byLevel(
    [card(direct(1, true), BEFORE, ['v1', 'energy.lost'])],
    [card(direct(2, true), BEFORE, ['v1', 'impulse', 'energy.lost'])],
    [card(obliqueSticking, BEFORE, ['v1', 'v1.speed', 'energy.lost'])],
  ),
  oblique: byLevel(
    [card(oblique(1), BEFORE, ['v1', 'v2'])],
    [card(oblique(2), BEFORE, ['v1', 'v2', 'energy.lost'])],
    [card(oblique(3), [...BEFORE, 'line'], ['v1', 'v2', 'impulse'])],
  ),
  wall: byLevel(
    [card(wall(1), BEFORE_WALL, ['v1', 'impulse', 'energy.lost'])],
    [card(wall(2), [...BEFORE_WALL, 'line'], ['v1', 'v1.speed', 'energy.lost'])],
    [card(wall(3), [...BEFORE_WALL, 'line'], ['v1', 'impulse', 'energy.lost'])],
  ),
  unknown: byLevel(
    [card(direct(1), ['m1', 'm2', 'u1', 'u2', 'v1'], ['v2', 'e'])],
    [
      card(direct(2), ['m1', 'u1', 'u2', 'v1', 'v2'], ['m2', 'e']),
      card(direct(2, true), ['m1', 'u1', 'u2', 'v1'], ['m2', 'energy.lost']),
    ],
    [
      card(revealingU2, ['m1', 'm2', 'u1', 'v2', 'e'], ['u2', 'v1']),
      card(direct(3), ['m1', 'm2', 'v1', 'v2', 'impulse'], ['u1', 'u2', 'e']),
      card(wall(3), ['m1', 'u1', 'v1'], ['impulse', 'e']),
    ],
  ),
} satisfies Record<string, Deck>;
