import { abs, log2, powerOfTen } from './integers.ts';

/** units × 10^power. Trailing zeros of `units` are significant digits. */
export interface Decimal {
  readonly units: bigint;
  readonly power: number;
}

export const ZERO: Decimal = { units: 0n, power: 0 };

/** The decimal that a finite number prints as. */
export function decimalOf(value: number): Decimal {
  const [mantissa = '', exponent = ''] = value.toExponential().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { units: BigInt(whole + fraction), power: Number(exponent) - fraction.length };
}

/** To so many significant digits, halves away from zero as at school. */
export function roundDecimal({ units, power }: Decimal, digits: number): Decimal {
  if (units === 0n) return ZERO;
  const text = abs(units).toString();
  const kept = BigInt(text.slice(0, digits).padEnd(digits, '0')) + (text.charAt(digits) >= '5' ? 1n : 0n);
  const carry = kept === powerOfTen(digits) ? 1 : 0;
  const size = carry ? kept / 10n : kept;
  return { units: units < 0n ? -size : size, power: power + text.length - digits + carry };
}

/** Every digit of a fraction in lowest terms, or null when they never end. */
export function decimalOfFraction(numerator: bigint, divisor: bigint): Decimal | null {
  if (numerator === 0n) return ZERO;
  // A divisor 2^i 5^j divides 10^max(i, j), and is at least 2^max(i, j).
  const places = Math.ceil(log2(divisor));
  const scale = powerOfTen(places);
  if (scale % divisor !== 0n) return null;
  const text = (numerator * (scale / divisor)).toString();
  let end = text.length;
  while (text[end - 1] === '0') end--;
  return { units: BigInt(text.slice(0, end)), power: text.length - end - places };
}
