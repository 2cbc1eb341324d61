// Version 3: a problem is rolled as the keys of its link. The rolls never ask the solver, which may change.
import { impactFrom } from '../../impact/keys.ts';
import type { Random } from '../../math/random.ts';
import type { LinkValues } from '../../scene/keys.ts';
import { isFresh, type Draw } from './deck.ts';

/** Top and bottom, both whole. */
export type Fraction = readonly [number, number];

export const RESTITUTIONS: readonly Fraction[] = [
  [1, 2],
  [1, 3],
  [2, 3],
  [1, 4],
  [3, 4],
  [1, 5],
  [2, 5],
  [3, 5],
  [4, 5],
  [1, 6],
  [5, 6],
];

const divisor = (one: number, other: number): number =>
  other === 0 ? Math.abs(one) : divisor(other, one % other);

export function lowest([top, bottom]: Fraction): Fraction {
  const common = divisor(top, bottom) * Math.sign(bottom);
  return [top / common, bottom / common];
}

/** In lowest terms, it is one that a book would print. */
export const isSimple = (fraction: Fraction, most = 12): boolean => lowest(fraction)[1] <= most;

export const fractionText = (fraction: Fraction): string => lowest(fraction).join('/').replace(/\/1$/, '');

export const multiple = (count: number, letter: string): string =>
  count === 0 ? '0' : String(count).replace(/^(-?)1$/, '$1') + letter;

/** Without the noise of floating point. */
export const decimal = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

/** Unequal, and with no common factor. */
export function rollRatio(random: Random, most: number): Fraction {
  const [first = 1, second = 2] = random.shuffled(Array.from({ length: most }, (_, place) => place + 1));
  return lowest([first, second]);
}

export type StoryRoll = (random: Random) => LinkValues | false;

/** The spheres are A and B. What is asked is also what the scene finds, so "Show me" opens on those answers. */
export const storyCard =
  (roll: StoryRoll, find: string): Draw =>
  (random, used) => {
    const keys = roll(random);
    if (!keys || !isFresh(used, keys)) return null;
    const scene = impactFrom({ name1: 'A', ...(keys.with !== 'wall' && { name2: 'B' }), ...keys, find });
    if (!scene) throw new SyntaxError('A rolled problem cannot be read.');
    return { page: 'impact', scene, asks: find.split(',') };
  };
