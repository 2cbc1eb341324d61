// Power series in fixed point: a bigint n stands for n / 10^PLACES.
import { CARRIED_DIGITS } from './approximate.ts';
import { Exact } from './exact.ts';
import { powerOfTen } from './integers.ts';

/** The five more absorb the rounding of a few hundred terms. */
const PLACES = CARRIED_DIGITS + 5;
const ONE = powerOfTen(PLACES);

/** 1 + t₁ + t₂ + …, where each term is the one before times x times a fraction. */
function series(x: Exact, ratio: (index: bigint) => [top: bigint, bottom: bigint]): Exact {
  const fixed = x.floor(PLACES);
  let sum = 0n;
  for (let term = ONE, index = 1n; term !== 0n; index++) {
    sum += term;
    const [top, bottom] = ratio(index);
    term = (term * fixed * top) / (ONE * bottom);
  }
  return Exact.approximately({ units: sum, power: -PLACES });
}

// The odd functions are x times a series, so that a tiny x keeps all its digits. Each is quick for |x| < 1.

export const sineSeries = (x: Exact): Exact =>
  series(x.squared(), (n) => [-1n, 2n * n * (2n * n + 1n)]).times(x);

export const cosineSeries = (x: Exact): Exact => series(x.squared(), (n) => [-1n, 2n * n * (2n * n - 1n)]);

export const exponentialSeries = (x: Exact): Exact => series(x, (n) => [1n, n]);

/** In radians. Halves the angle, by tan(θ/2) = x / (1 + √(1 + x²)), until few terms are needed. */
export function arctangentSeries(x: Exact): Exact {
  const square = Exact.approximately(x).squared();
  if (square.compare(0.01) > 0) return arctangentSeries(x.over(square.plus(1).sqrt().plus(1))).times(2);
  return series(square, (n) => [1n - 2n * n, 2n * n + 1n]).times(x);
}

/** ln x = 2 artanh((x − 1) / (x + 1)), after roots have brought x near 1. */
export function logarithmSeries(x: Exact): Exact {
  const ratio = Exact.approximately(x.minus(1)).over(x.plus(1));
  if (ratio.abs().compare(0.1) > 0) return logarithmSeries(Exact.approximately(x).sqrt()).times(2);
  return series(ratio.squared(), (n) => [2n * n - 1n, 2n * n + 1n]).times(ratio.times(2));
}
