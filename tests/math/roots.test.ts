import BigNumber from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Exact } from '../../src/math/exact.ts';
import { MOST_ROOTS } from '../../src/math/roots.ts';
import { termsOf } from '../../src/math/terms.ts';
import { holds } from '../support/scenes.ts';

const Big = BigNumber();
Big.DP = 70;

const root = (value) => Exact.of(value).sqrt();
const sumOfRoots = (radicands) => radicands.map(root).reduce((sum, term) => sum.plus(term));
const bigOf = ({ units, power }) => Big(`${units}e${power}`);

function expectExactlyEqual(one, other) {
  expect(one.minus(other).toFraction()?.numerator).toBe(0n);
  expect([one.compare(other), other.compare(one)]).toEqual([0, 0]);
}

test.each([
  ['(√2 + √3)² = 5 + 2√6', sumOfRoots([2, 3]).squared(), root(6).times(2).plus(5)],
  ['√8 = 2√2', root(8), root(2).times(2)],
  ['√(3 + 2√2) = 1 + √2', root(root(2).times(2).plus(3)), root(2).plus(1)],
  ['√(3 − 2√2) = √2 − 1', root(root(2).times(-2).plus(3)), root(2).minus(1)],
  ['√(2 + √3) = (√2 + √6)/2', root(root(3).plus(2)), sumOfRoots([2, 6]).over(2)],
  ['√(2 + √2) √(2 − √2) = √2', root(root(2).plus(2)).times(root(root(2).negated().plus(2))), root(2)],
  ['1/(√3 + √2) = √3 − √2', Exact.of(1).over(sumOfRoots([3, 2])), root(3).minus(root(2))],
  // Shanks's identity.
  [
    '√5 + √(22 + 2√5) = √(11 + 2√29) + √(16 − 2√29 + 2√(55 − 10√29))',
    root(5).plus(root(root(20).plus(22))),
    root(root(116).plus(11)).plus(
      root(root(root(29).times(-10).plus(55)).times(2).plus(16).minus(root(116))),
    ),
  ],
])('%s', (_, one, other) => expectExactlyEqual(one, other));

/** One formula, worked out by Exact and by big.js. */
const formulas = (depth) => {
  const leaf = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.constantFrom(1, 2, 3, 6, 8, 0.5, 5, 12));
  if (depth === 0) return leaf.map(([k, n]) => [root(n).times(k), Big(n).sqrt().times(k)]);
  const operation = fc.constantFrom('plus', 'minus', 'times', 'over', 'root');
  return fc.tuple(operation, formulas(depth - 1), formulas(depth - 1)).map(([name, [x, bigX], [y, bigY]]) => {
    if (name === 'root') return [root(x.abs().plus(1)), bigX.abs().plus(1).sqrt()];
    if (name !== 'over') return [x[name](y), bigX[name](bigY).round(70)];
    return [x.over(y.abs().plus(1)), bigX.div(bigY.abs().plus(1))];
  });
};

test('formulas with roots have the sign, digits and floor that big.js gives', () => {
  holds(
    formulas(3),
    ([value, unrounded]) => {
      const reference = unrounded.round(58);
      expect(value.sign).toBe(reference.cmp(0));
      expect(bigOf(value.round(45)).toString()).toBe(reference.prec(45).toString());
      expect(value.toNumber()).toBe(reference.toNumber() + 0);
      const down = reference.lt(0) ? Big.roundUp : Big.roundDown;
      expect(value.floor(3)).toBe(BigInt(reference.times(1000).round(0, down).toFixed()));
    },
    80,
  );
});

test('a value is the same however it is reached', () => {
  holds(
    fc.tuple(formulas(1), formulas(1), formulas(1)),
    ([[x], [y], [z]]) => {
      expectExactlyEqual(x.plus(y).times(z), z.times(y).plus(x.times(z)));
      expectExactlyEqual(root(x.minus(y).squared()), y.minus(x).abs());
      if (z.sign !== 0) expectExactlyEqual(x.over(z).times(z), x);
    },
    200,
  );
});

test('an exact value is told from one that agrees to hundreds of digits', () => {
  const value = sumOfRoots([2, 3, 5]);
  const rest = value.minus(Exact.of({ units: value.floor(300), power: -300 }));
  expect([rest.sign, rest.compare(1e-300)]).toEqual([1, -1]);
});

test('one root past the limit makes a value approximate, and still right', () => {
  const primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29].slice(0, MOST_ROOTS + 1);
  const full = sumOfRoots(primes.slice(0, -1));
  const value = sumOfRoots(primes);
  expect([full, full.plus(root(30)), value, root(full)].map((x) => x.isApproximate)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  const reference = primes.reduce((sum, prime) => sum.plus(Big(prime).sqrt()), Big(0));
  expect(bigOf(value.round(60)).toString()).toBe(reference.prec(60).toString());
  expect(value.compare(sumOfRoots(primes.toReversed()))).toBe(0);
});

test('several roots with enormous coefficients become approximate, where one root never does', () => {
  const huge = Exact.ratio(7n ** 9000n);
  expect(sumOfRoots([2, 3]).times(huge).isApproximate).toBe(true);
  expect(root(2).times(huge).times(huge).times(huge).isApproximate).toBe(false);
});

test.each([
  [root(75), '5√3 / 1'],
  [root(root(3).negated().plus(2)), '1√6 -1√2 / 2'],
  [root(2).plus(1).squared(), '3√1 2√2 / 1'],
  [root(6).times(root(10)).over(4), '1√15 / 2'],
  [Exact.ratio(-2, 6), '-1√1 / 3'],
  [root(root(2).plus(2)), null],
  [Exact.approximately(root(2)), null],
])('terms %#', (value, text) => {
  const sum = termsOf(value);
  const terms = sum?.terms.map(({ coefficient, radicand }) => `${coefficient}√${radicand}`);
  expect(sum && `${terms.join(' ')} / ${sum.divisor}`).toBe(text);
});
