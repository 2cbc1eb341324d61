// Fractions and simplified surds, where they are short enough to help.
import type { Exact } from '../math/exact.ts';
import { abs, digitCount, floorRoot, gcd } from '../math/integers.ts';
import { NEGATIVE, operator, wholeRow, type Row } from './tokens.ts';

const LONGEST_FRACTION = 7;
const LONGEST_SURD = 13;
const LARGEST_TRIAL = 300n;

/** n = outside² × inside with a square-free inside; null when that inside would be too long to print. */
function splitSquare(n: bigint): { outside: bigint; inside: bigint } | null {
  let [outside, inside, rest] = [1n, 1n, n];
  for (
    let factor = 2n;
    factor <= LARGEST_TRIAL && factor * factor <= rest;
    factor += factor === 2n ? 1n : 2n
  ) {
    for (; rest % (factor * factor) === 0n; rest /= factor * factor) outside *= factor;
    if (rest % factor === 0n) [inside, rest] = [inside * factor, rest / factor];
  }
  const root = floorRoot(rest);
  if (root * root === rest) return { outside: outside * root, inside };
  return rest < LARGEST_TRIAL ** 2n ? { outside, inside: inside * rest } : null;
}

const overDivisor = (top: Row, divisor: bigint): Row =>
  divisor === 1n ? top : [{ kind: 'fraction', first: top, second: wholeRow(divisor) }];

export function shortFraction(value: Exact): Row | null {
  const { p, divisor } = value;
  if (!value.isRational || value.isInteger || digitCount(p) + digitCount(divisor) > LONGEST_FRACTION)
    return null;
  return [...(p < 0n ? [NEGATIVE] : []), ...overDivisor(wholeRow(abs(p)), divisor)];
}

export function shortSurd(value: Exact): Row | null {
  const split = value.isRational || digitCount(value.radicand) > 30 ? null : splitSquare(value.radicand);
  if (!split) return null;
  const common = gcd(gcd(value.p, value.q * split.outside), value.divisor);
  const [p, q, divisor] = [value.p / common, (value.q * split.outside) / common, value.divisor / common];
  if ([p, q, split.inside, divisor].reduce((sum, part) => sum + digitCount(part), 0) > LONGEST_SURD)
    return null;

  const radical: Row = [
    ...(abs(q) === 1n ? [] : wholeRow(abs(q))),
    { kind: 'root', body: wholeRow(split.inside) },
  ];
  const lead = p === 0n ? (q < 0n ? [NEGATIVE] : []) : [...wholeRow(p), operator(q < 0n ? '−' : '+')];
  return overDivisor([...lead, ...radical], divisor);
}
