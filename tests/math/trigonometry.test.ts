import BigNumber from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { show } from '../../src/language/rounding.ts';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { Exact } from '../../src/math/exact.ts';
import { acos, asin, atan, atan2, cos, PI, sin, unitVectorAt } from '../../src/math/trigonometry.ts';
import { solveExactly } from '../../src/physics/sweep/solve-exactly.ts';
import { holds } from '../support/scenes.ts';

const Big = BigNumber();
Big.DP = 75;
const BIG_PI = Big('3.141592653589793238462643383279502884197169399375105820974944592307816406286');

const of = (value) => Exact.of(value);
const bigOf = ({ units, power }) => Big(`${units}e${power}`);
const fractionOf = (value) => Object.values(value.toFraction() ?? {}).join('/');

/** The plain Taylor series, with no reduction of the angle. */
function bigSine(degrees) {
  const x = BIG_PI.times(degrees).div(180);
  const square = x.times(x).round(75);
  let sum = Big(0);
  for (let term = x, n = 2; !term.eq(0); n += 2) {
    sum = sum.plus(term);
    term = term.times(square).div(-n * (n + 1));
  }
  return sum;
}

test('π has its published digits, and is never shown as exact', () => {
  expect(bigOf(PI.round(70)).toString()).toBe(BIG_PI.prec(70).toString());
  expect([PI.isApproximate, PI.isRational, PI.toDecimal()]).toEqual([true, false, null]);
  expect(show(PI).exact).toBe(false);
  expect(show(PI.over(PI))).toEqual({ units: 1n, power: 0, exact: true });
});

test('sines agree with big.js to 60 places, and atan2 undoes them', () => {
  holds(
    fc.integer({ min: -17999, max: 18000 }).map((units) => units / 100),
    (degrees) => {
      const { x, y } = unitVectorAt(of(degrees));
      expect(bigOf(y.round(70)).minus(bigSine(degrees)).abs().toNumber()).toBeLessThan(1e-60);
      expect(x.toNumber()).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
      expect(bigOf(atan2(y, x).round(70)).toString()).toBe(Big(degrees).toString());
    },
    60,
  );
});

test('multiples of 15° are exact in both directions', () => {
  for (let degrees = -165; degrees <= 180; degrees += 15) {
    const { x, y } = unitVectorAt(of(degrees + 720));
    expect(y.toNumber()).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
    expect(fractionOf(atan2(y.times(7), x.times(7)))).toBe(`${degrees}/1`);
  }
  expect(
    [asin(of(-0.5)), acos(of(-1)), atan(of(3).sqrt()), sin(of(135)).over(cos(of(135)))].map(fractionOf),
  ).toEqual(['-30/1', '180/1', '60/1', '-1/1']);
  expect(atan(of(1).plus(1e-60)).isApproximate).toBe(true);
});

test('an angle given by a ratio keeps its exact cosine and sine', () => {
  const angle = atan(Exact.ratio(3, 4));
  const parts = (degrees) => `${fractionOf(cos(degrees))} ${fractionOf(sin(degrees))}`;
  expect(angle.toNumber()).toBeCloseTo(36.86989764584402, 13);
  expect(parts(angle)).toBe('4/5 3/5');
  expect(parts(of(180).minus(angle))).toBe('-4/5 3/5');
  expect(parts(angle.plus(90))).toBe('-3/5 4/5');
  expect(parts(angle.negated())).toBe('4/5 -3/5');
  expect(parts(angle.plus(45).times(2))).toBe('-24/25 7/25');
  expect(parts(asin(of(0.8)))).toBe('3/5 4/5');
  expect(fractionOf(sin(acos(Exact.ratio(-1, 3))).squared())).toBe('8/9');
  expect(cos(angle.over(2)).compare(of(0.9).sqrt())).toBe(0);
  expect(cos(angle.plus(1)).toNumber()).toBeCloseTo(Math.cos(Math.atan(0.75) + Math.PI / 180), 14);
});

test('approximate values are equal when they agree to 40 digits, and no sooner', () => {
  const one = sin(of(40))
    .squared()
    .plus(cos(of(40)).squared());
  expect([one.minus(1).sign, one.minus(1).isApproximate]).toEqual([0, true]);
  expect([one.compare(of(1).plus(1e-39)), one.compare(of(1).plus(1e-41))]).toEqual([-1, 0]);
  expect([one.floor(), one.ceiling(), one.over(4).round(1).units]).toEqual([1n, 1n, 3n]);
});

test('tiny and huge angles keep their digits', () => {
  expect(sin(of(1e-300)).compare(PI.over(180).times(1e-300))).toBe(0);
  expect(asin(sin(of(1e-300))).compare(1e-300)).toBe(0);
  expect(sin(of(1e300)).compare(sin(of(280)))).toBe(0);
});

test('what has no value throws', () => {
  expect(() => asin(of(1.1))).toThrow(RangeError);
});

test('a graze along a slanting line stays a graze at every scale', () => {
  const cases = fc.tuple(fc.integer({ min: 1, max: 359 }), fc.integer({ min: -30, max: 11 }));
  holds(
    cases,
    ([degrees, power]) => {
      const size = of({ units: 1n, power });
      const along = unitVectorAt(of(degrees)).times(size);
      const { x, y } = along;
      const [zero, beside] = [along.times(0), along.times(4).plus(new ExactVec(y.negated(), x).times(3))];
      const outcome = (radius) =>
        solveExactly({
          spheres: [
            { position: zero, velocity: along.times(10), radius: size.times(radius), mass: of(1) },
            { position: beside, velocity: zero, radius: size, mass: of(1) },
          ],
          model: 'mirror',
          restitution: of(1),
          duration: of(1),
        }).outcome;
      expect([of(2), of(2).plus(1e-35), of(2).minus(1e-35)].map(outcome)).toEqual(['graze', 'hit', 'miss']);
    },
    100,
  );
});
