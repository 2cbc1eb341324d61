// The real roots of a polynomial in one variable. They are exact when they are fractions or come from a
// quadratic. Otherwise each lies between two turning points, and Newton's method finds it there.

import { Exact } from '../math/exact.ts';
import { effortWith, simplestForm } from '../math/simplest.ts';
import { spend } from './budget.ts';

/** Of 1, x, x²… */
type Coefficients = readonly Exact[];

const ZERO = Exact.of(0);

function evaluate(coefficients: Coefficients, x: Exact): Exact {
  spend(2 * coefficients.length * effortWith(x));
  return coefficients.reduceRight((sum, coefficient) => sum.times(x).plus(coefficient), ZERO);
}

const differentiate = (coefficients: Coefficients) =>
  coefficients.slice(1).map((coefficient, power) => coefficient.times(power + 1));

function guessBetween(coefficients: Coefficients, from: Exact, to: Exact, rises: boolean): number {
  const numbers = coefficients.map((coefficient) => coefficient.toNumber());
  let [low, high] = [from.toNumber(), to.toNumber()];
  for (let middle = low / 2 + high / 2; low < middle && middle < high; middle = low / 2 + high / 2) {
    const value = numbers.reduceRight((sum, coefficient) => sum * middle + coefficient, 0);
    if (value > 0 === rises) high = middle;
    else low = middle;
  }
  return low;
}

/** The one root between two points at which the signs differ. */
function closeIn(coefficients: Coefficients, low: Exact, high: Exact): Exact {
  const [slope, rises] = [differentiate(coefficients), evaluate(coefficients, high).sign > 0];
  const improve = (x: Exact) => {
    const gradient = evaluate(slope, x);
    return gradient.sign === 0 ? x : x.minus(evaluate(coefficients, x).over(gradient));
  };
  let x = Exact.approximately(Exact.of(guessBetween(coefficients, low, high, rises)));
  for (;;) {
    if (x.compare(low) <= 0 || x.compare(high) >= 0) x = Exact.approximately(low.plus(high).over(2));
    const { sign } = evaluate(coefficients, x);
    // A value cancels to 0 at 40 digits. One more step, from 30, gives 60.
    if (sign === 0 || low.compare(high) === 0) return simplestForm(improve(Exact.approximately(x.round(30))));
    if (sign > 0 === rises) high = x;
    else low = x;
    x = improve(x);
  }
}

function isolate(coefficients: Coefficients, lead: Exact): Exact[] {
  const reach = coefficients.reduce(
    (sum, each) => sum.plus(Exact.ratio(each.over(lead).abs().ceiling())),
    ZERO,
  );
  const stops = [reach.negated(), ...realRoots(differentiate(coefficients)), reach];
  const signs = stops.map((x) => evaluate(coefficients, x).sign);
  return stops.flatMap((x, place) => {
    const [next, sign = 0, nextSign = 0] = [stops[place + 1], signs[place], signs[place + 1]];
    if (sign === 0) return [x];
    return next && sign * nextSign < 0 ? [closeIn(coefficients, x, next)] : [];
  });
}

function deflate(coefficients: Coefficients, root: Exact): Exact[] {
  let carried = ZERO;
  return coefficients
    .slice(1)
    .toReversed()
    .map((coefficient) => (carried = carried.times(root).plus(coefficient)))
    .toReversed();
}

export const sortDistinct = (values: readonly Exact[]): Exact[] =>
  values
    .toSorted((one, other) => one.compare(other))
    .filter((value, place, sorted) => sorted[place - 1]?.compare(value) !== 0);

/** From the least, each once. */
export function realRoots(all: Coefficients): Exact[] {
  const coefficients = all.slice(0, all.findLastIndex(({ sign }) => sign !== 0) + 1);
  const [c, b, a] = coefficients;
  if (!c || !b) return [];
  if (!a) return [c.negated().over(b)];
  if (c.sign === 0) return sortDistinct([ZERO, ...realRoots(coefficients.slice(1))]);
  if (coefficients.length === 3) {
    const discriminant = b.squared().minus(a.times(c).times(4));
    if (discriminant.sign < 0) return [];
    const root = discriminant.sqrt();
    spend(20 * effortWith(root));
    return sortDistinct([root, root.negated()].map((each) => each.minus(b).over(a.times(2))));
  }
  if (coefficients.every(({ sign }, power) => power % 2 === 0 || sign === 0)) {
    const squares = realRoots(coefficients.filter((_, power) => power % 2 === 0));
    return sortDistinct(squares.flatMap((x) => (x.sign < 0 ? [] : [x.sqrt(), x.sqrt().negated()])));
  }
  const roots = isolate(coefficients, coefficients.at(-1) ?? a);
  const exact = roots.find(({ isRational }) => isRational);
  return exact ? sortDistinct([exact, ...realRoots(deflate(coefficients, exact))]) : roots;
}
