import { decimalOf, Exact } from './exact.ts';
import { vec, type Vec } from './vector.ts';

/** The smallest of 1, 2 or 5 times a power of ten that is at least `size`. */
export function roundStep(size: number, leading: readonly number[] = [1, 2, 5]): number {
  const power = Math.floor(Math.log10(size));
  return (
    leading.map((digit) => Number(`${digit}e${power}`)).find((step) => step >= size) ??
    Number(`1e${power + 1}`)
  );
}

/** The nearest multiple of a round step, as its decimal: 0.2 and never 0.19999999999999998. */
export function snap(value: number, step: number): number {
  const { units, power } = decimalOf(step);
  return Exact.of({ units: BigInt(Math.round(value / step)) * units, power }).toNumber();
}

export const snapPoint = ({ x, y, z }: Vec, step: number): Vec =>
  vec(snap(x, step), snap(y, step), z === undefined ? z : snap(z, step));

/** A value some whole steps on, as on paper. */
export const stepped = (value: number, step: number, count: number): number =>
  Exact.of(step).times(count).plus(value).toNumber();
