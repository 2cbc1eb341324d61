// Fractions and simplified surds, where they are short enough to help.
import type { Exact } from '../math/exact.ts';
import { abs, digitCount } from '../math/integers.ts';
import { termsOf, type Term } from '../math/terms.ts';
import { NEGATIVE, operator, wholeRow, type Row } from './tokens.ts';

const LONGEST_FRACTION = 7;
const LONGEST_SURD = 13;

const overDivisor = (top: Row, divisor: bigint): Row =>
  divisor === 1n ? top : [{ kind: 'fraction', first: top, second: wholeRow(divisor) }];

export function shortFraction(value: Exact): Row | null {
  const fraction = value.toFraction();
  if (!fraction || fraction.denominator === 1n || value.isMeasured) return null;
  const { numerator, denominator } = fraction;
  if (digitCount(numerator) + digitCount(denominator) > LONGEST_FRACTION) return null;
  return [...(numerator < 0n ? [NEGATIVE] : []), ...overDivisor(wholeRow(abs(numerator)), denominator)];
}

function termRow({ coefficient, radicand }: Term, index: number): Row {
  const sign = index > 0 ? [operator(coefficient < 0n ? '−' : '+')] : coefficient < 0n ? [NEGATIVE] : [];
  const size = wholeRow(abs(coefficient));
  if (radicand === 1n) return [...sign, ...size];
  return [...sign, ...(abs(coefficient) === 1n ? [] : size), { kind: 'root', body: wholeRow(radicand) }];
}

/** 5√3, 3 + 2√2 or (√6 − √2)/4. */
export function shortSurd(value: Exact): Row | null {
  const sum = value.isRational || value.isMeasured ? null : termsOf(value);
  if (!sum) return null;
  const roots = sum.terms.filter(({ radicand }) => radicand !== 1n);
  const wholePart = sum.terms.find(({ radicand }) => radicand === 1n)?.coefficient ?? 0n;
  const numbers = [wholePart, sum.divisor, ...roots.flatMap((term) => [term.coefficient, term.radicand])];
  if (numbers.reduce((length, part) => length + digitCount(part), 0) > LONGEST_SURD) return null;
  return overDivisor(sum.terms.flatMap(termRow), sum.divisor);
}
