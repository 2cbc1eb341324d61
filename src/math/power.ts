import { magnitudeOf } from './approximate.ts';
import { Exact } from './exact.ts';
import { abs } from './integers.ts';
import { exponentialSeries, logarithmSeries } from './series.ts';
import { bitsOf } from './surd.ts';

export const MOST_POWER_DIGITS = 1000;
/** Only a base within a millionth of 0 or ±1 could bear a larger exponent. */
const LARGEST_EXPONENT = 1e9;
/** Roots of these orders are square roots of square roots, which stay exact. */
const SQUARE_ROOT_ORDERS = [1n, 2n, 4n, 8n];

/** Whether writing the value out takes a whole number of over so many digits, or so many zeros. */
export function isLongerThan({ form }: Exact, digits: number): boolean {
  const size = 'top' in form ? bitsOf(form) * Math.log10(2) : form.units && Math.abs(magnitudeOf(form));
  // 10^digits itself is too long, whichever way its logarithm was rounded.
  return size > digits - 1e-9;
}

/** By repeated squaring, which gives up as soon as a step is too long. */
function wholePower(base: Exact, exponent: bigint): Exact | null {
  let result = Exact.of(1);
  for (const bit of abs(exponent).toString(2)) {
    result = bit === '1' ? result.squared().times(base) : result.squared();
    if (isLongerThan(result, MOST_POWER_DIGITS)) return null;
  }
  return exponent < 0n ? Exact.of(1).over(result) : result;
}

function exponential(x: Exact): Exact {
  return x.abs().compare(1) > 0 ? exponential(x.over(2)).squared() : exponentialSeries(x);
}

/** The root of a fraction such as 8/27, when that is a fraction too. */
function rationalRoot(base: Exact, order: bigint): Exact | null {
  const fraction = base.toFraction();
  if (!fraction || order > MOST_POWER_DIGITS) return null;
  const rootOf = (n: bigint) =>
    exponential(logarithmSeries(Exact.ratio(n)).over(Number(order)))
      .plus(0.5)
      .floor();
  const root = Exact.ratio(rootOf(fraction.numerator), rootOf(fraction.denominator));
  return wholePower(root, order)?.compare(base) === 0 ? root : null;
}

/** Whether the power is a real number: 0⁰, 0⁻¹ and (−4)^(1/2) are not, and (−8)^(1/3) is. */
export function hasPower(base: Exact, exponent: Exact): boolean {
  if (base.sign === 0) return exponent.sign > 0;
  return base.sign > 0 || (exponent.toFraction()?.denominator ?? 0n) % 2n === 1n;
}

/** For operands that pass `hasPower`. Null when the result would have over 1,000 digits. */
export function power(base: Exact, exponent: Exact): Exact | null {
  if (base.sign === 0) return base;
  if (exponent.abs().compare(LARGEST_EXPONENT) > 0) return null;
  const fraction = exponent.toFraction();
  if (base.sign < 0) {
    const isOdd = fraction !== null && fraction.numerator % 2n !== 0n;
    return power(base.negated(), exponent)?.times(isOdd ? -1 : 1) ?? null;
  }
  if (fraction) {
    const { numerator, denominator } = fraction;
    const roots = SQUARE_ROOT_ORDERS.indexOf(denominator);
    let root = roots < 0 ? rationalRoot(base, denominator) : base;
    for (let count = 0; root && count < roots; count++) root = root.sqrt();
    if (root) return wholePower(root, numerator);
  }
  const logarithm = logarithmSeries(base).times(exponent);
  return Math.abs(logarithm.toNumber()) < MOST_POWER_DIGITS * Math.LN10 ? exponential(logarithm) : null;
}
