// An impact rolled at random and worked forwards, so that a problem can give some of its numbers and ask for others.
import { BLANK_SETUP, plainGiven, type GivenKey, type Setup } from '../../impact/scene.ts';
import type { Given } from '../../language/given.ts';
import { Exact } from '../../math/exact.ts';
import type { Random } from '../../math/random.ts';
import { advance, dot, length, scale, subtract, vec, type Vec } from '../../math/vector.ts';
import type { Exercise } from '../exercise.ts';
import { isFresh } from './deck.ts';

export const ALONG_X = vec(1, 0);

interface Start {
  readonly m1: number;
  /** A wall's is infinite. */
  readonly m2: number;
  readonly u1: Vec;
  readonly u2: Vec;
  /** Null when they stick. */
  readonly e: number | null;
  readonly line: Vec;
}

export interface RolledImpact extends Start {
  readonly v1: Vec;
  readonly v2: Vec;
  readonly impulse: number;
  readonly lost: number;
}

/** Null unless they approach along the line. */
export function workedForwards(start: Start): RolledImpact | null {
  const { m1, m2, u1, u2, e, line } = start;
  const [normal, closing] = [scale(line, 1 / length(line)), subtract(u1, u2)];
  if (dot(closing, line) <= 0) return null;
  const reducedMass = 1 / (1 / m1 + 1 / m2);
  const undone = e === null ? closing : scale(normal, dot(closing, normal));
  const push = scale(undone, (1 + (e ?? 0)) * reducedMass);
  return {
    ...start,
    v1: advance(u1, push, -1 / m1),
    v2: advance(u2, push, 1 / m2),
    impulse: length(push),
    lost: (reducedMass * dot(undone, undone) * (1 - (e ?? 0) ** 2)) / 2,
  };
}

/** Unequal, so that swapping or ignoring them shows. */
export function rollMasses(random: Random): { m1: number; m2: number } {
  const [m1 = 1, m2 = 2] = random.shuffled([1, 2, 3, 4, 5, 6, 8]);
  return { m1, m2 };
}

export const rollRestitution = (random: Random): number => random.pick([0.2, 0.25, 0.4, 0.5, 0.6, 0.75, 0.8]);

/** Adding 0 turns −0 into 0. */
const rounded = (value: number) => Math.round(value * 1e6) / 1e6 + 0;

function givenOf(key: string, number: number, hasLetters: boolean): Given {
  const value = rounded(number);
  if (!hasLetters || value === 0 || key === 'e') return plainGiven(value);
  const letter = key.startsWith('m') ? 'm' : 'u';
  return { text: String(value).replace(/^(-?)1$/, '$1') + letter, value: Exact.of(value), letter };
}

export type Known = 'm1' | 'm2' | 'u1' | 'u2' | 'v1' | 'v2' | 'e' | 'impulse' | 'line';

export function setupOf(impact: RolledImpact, known: readonly Known[], hasLetters = false): Setup {
  const { u1, u2, line, e, m2 } = impact;
  const [isWall, isOblique] = [m2 === Infinity, [u1, u2, line].some(({ y }) => y !== 0)];
  const numbers = known.flatMap((name): [string, number][] => {
    const value = impact[name];
    if (value === null) return [];
    if (typeof value === 'number') return [[name, value]];
    // A wall is given by its own direction, which is square to the line.
    const [keys, { x, y }] =
      name !== 'line'
        ? [`${name[0]}?${name[1]}`, value]
        : isWall
          ? ['w?', scale(vec(-line.y, line.x), line.y > 0 || (line.y === 0 && line.x < 0) ? -1 : 1)]
          : ['c?', line];
    const parts: [string, number][] = [[keys.replace('?', 'x'), x]];
    return isOblique ? [...parts, [keys.replace('?', 'y'), y]] : parts;
  });
  const givens: Partial<Record<GivenKey, Given>> = Object.fromEntries(
    numbers.map(([key, value]) => [key, givenOf(key, value, hasLetters)]),
  );
  return { ...BLANK_SETUP, with: isWall ? 'wall' : 'sphere', sticks: e === null, givens };
}

export function impactExercise(
  used: Set<string>,
  setups: [Setup, ...Setup[]],
  asks: string[],
): Exercise | false {
  const texts = setups.map(({ givens }) => Object.entries(givens).map(([key, { text }]) => key + text));
  return (
    isFresh(used, texts) && {
      page: 'impact',
      scene: { setups, facts: [], find: [], shown: 0, units: 'm', angles: 'axis' },
      asks,
    }
  );
}
