import type { Random } from '../../math/random.ts';
import { vec, type Vec } from '../../math/vector.ts';
import type { Exercise } from '../exercise.ts';

/** One try at a problem: nothing when its numbers are not fit for a sheet, or are in `used` already. */
export type Draw = (random: Random, used: Set<string>) => Exercise | false | null;

/** A topic's kinds of problem at a level. They are dealt like cards, so that each comes up as often as it is listed. */
export type Deck = (level: number) => readonly Draw[];

/** Notes the numbers as used, too. */
export function isFresh(used: Set<string>, numbers: object): boolean {
  const key = JSON.stringify(numbers);
  return !used.has(key) && Boolean(used.add(key));
}

/** The numbers here are small fractions, so floating point is either this near to a short decimal or far from it. */
export const areTidy = (places: number, ...values: number[]): boolean =>
  values.every((value) => Math.abs(value * 10 ** places - Math.round(value * 10 ** places)) < 1e-7);

/** One of the eight reflections and quarter turns. */
export function turned({ x, y }: Vec, random: Random): Vec {
  const [first, second] = random.pick([
    [x, y],
    [y, x],
  ] as const);
  return vec(first * random.pick([1, -1]), second * random.pick([1, -1]));
}

export const anyVector = (reach: number, random: Random): Vec =>
  vec(random.between(-reach, reach), random.between(-reach, reach));

export const byLevel =
  (...levels: Draw[][]): Deck =>
  (level) =>
    levels[level - 1] ?? [];
