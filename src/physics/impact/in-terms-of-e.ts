// With e as the one thing missing, each unknown is a ratio of short polynomials in e. It is recovered exactly
// from its values at a few numbers, so the solver needs no algebra of its own.
import { Exact } from '../../math/exact.ts';
import { determined, linear } from './linear.ts';

/** Coefficients of 1, e, e²… */
export interface InE {
  readonly top: readonly Exact[];
  readonly bottom: readonly Exact[];
}

/** Of the top and the bottom, simplest first. A velocity is at most (1, 1), and an energy multiplies three. */
const DEGREES = [
  [0, 0],
  [1, 0],
  [2, 0],
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 2],
  [3, 3],
] as const;
/** Two such ratios that agree at seven numbers are the same. */
export const SAMPLES_OF_E = [2, 3, 5, 7, 11, 13, 17, 19, 23].map((top) => Exact.ratio(top, 29));

const valueAt = (coefficients: readonly Exact[], e: Exact) =>
  coefficients.reduceRight((sum, coefficient) => sum.times(e).plus(coefficient), Exact.of(0));

/** Undefined where the bottom is 0. */
export function evaluateAt({ top, bottom }: InE, e: Exact): Exact | undefined {
  const divisor = valueAt(bottom, e);
  return divisor.sign === 0 ? undefined : valueAt(top, e).over(divisor);
}

export function fitted(samples: readonly (readonly [e: Exact, value: Exact])[]): InE | undefined {
  if (samples.length < 7) return undefined;
  for (const [topDegree, bottomDegree] of DEGREES) {
    const count = topDegree + 1 + bottomDegree;
    // top(e) − value × bottom(e) = 0, with the bottom's leading coefficient 1.
    const equations = samples.slice(0, count).map(([e, value]) => {
      const power = (exponent: number) =>
        Array.from({ length: exponent }).reduce<Exact>((product) => product.times(e), Exact.of(1));
      const terms = Array.from({ length: count }, (_, place): [number, Exact] => [
        place,
        place <= topDegree
          ? power(place)
          : power(place - topDegree - 1)
              .times(value)
              .negated(),
      ]);
      return linear(terms, power(bottomDegree).times(value));
    });
    const found = determined(equations);
    if (found?.size !== count) continue;
    const all = [...found].toSorted(([one], [other]) => one - other).map(([, coefficient]) => coefficient);
    const ratio = { top: all.slice(0, topDegree + 1), bottom: [...all.slice(topDegree + 1), Exact.of(1)] };
    if (samples.slice(count).every(([e, value]) => evaluateAt(ratio, e)?.compare(value) === 0)) return ratio;
  }
  return undefined;
}
