// Floating-point decimals, for the values that fractions and square roots cannot spell.
import { roundDecimal, ZERO, type Decimal } from './decimal.ts';
import { abs, floorRoot, floorScaled, log10, powerOfTen } from './integers.ts';

/** Approximate values that agree to this many digits count as equal. */
const AGREEING_DIGITS = 40;

/** A subtraction may lose almost 40 digits, and a discriminant is three subtractions deep. */
export const CARRIED_DIGITS = 4 * AGREEING_DIGITS + 10;

/** More digits than are compared, and far fewer than are carried, so that the noise is rounded away. */
const TRUSTED_DIGITS = 60;

export const magnitudeOf = ({ units, power }: Decimal): number => log10(units) + power;

/** With about the carried number of digits, by cutting or padding. */
export function carried({ units, power }: Decimal): Decimal {
  if (units === 0n) return ZERO;
  const excess = Math.floor(log10(units)) - CARRIED_DIGITS;
  return {
    units: excess > 0 ? units / powerOfTen(excess) : units * powerOfTen(-excess),
    power: power + excess,
  };
}

/** Zero when the terms cancel to 40 digits: this one rule makes nearly equal values equal. */
export function add(x: Decimal, y: Decimal): Decimal {
  if (x.units === 0n) return y;
  if (y.units === 0n) return x;
  if (x.power < y.power) return add(y, x);
  if (x.power - y.power > 2 * CARRIED_DIGITS) return x;
  const first = x.units * powerOfTen(x.power - y.power);
  const units = first + y.units;
  return abs(units) * powerOfTen(AGREEING_DIGITS) < abs(first) ? ZERO : carried({ units, power: y.power });
}

export const multiply = (x: Decimal, y: Decimal): Decimal =>
  carried({ units: x.units * y.units, power: x.power + y.power });

export function divide(x: Decimal, y: Decimal): Decimal {
  if (y.units === 0n) throw new RangeError('Division by zero.');
  const units = (x.units * powerOfTen(CARRIED_DIGITS)) / y.units;
  return carried({ units, power: x.power - y.power - CARRIED_DIGITS });
}

export function squareRoot({ units, power }: Decimal): Decimal {
  const places = CARRIED_DIGITS + ((CARRIED_DIGITS + power) & 1);
  return carried({ units: floorRoot(units * powerOfTen(places)), power: (power - places) / 2 });
}

/** For keeping so many digits: 0.24999…9, which stands for 0.25, must round and floor as 0.25 does. */
export const withoutNoise = (x: Decimal, digits: number): Decimal =>
  digits < TRUSTED_DIGITS ? roundDecimal(x, TRUSTED_DIGITS) : x;

export function floor(x: Decimal, places: number): bigint {
  const { units, power } = withoutNoise(x, magnitudeOf(x) + places);
  return floorScaled(units, 1n, power + places);
}
