import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Exact } from '../../src/math/exact.ts';
import { holds } from '../support/scenes.ts';

Big.DP = 80;

test('decimals add as on paper', () => {
  expect(Exact.of(0.1).plus(0.2).toNumber()).toBe(0.3);
  expect(Exact.of(0.3).plus(-0.1).toNumber()).toBe(0.2);
});

test('every number survives the round trip', () => {
  holds(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
    expect(Exact.of(value).toNumber()).toBe(value + 0);
  });
});

test('halves round away from zero, and a carry keeps the digit count', () => {
  expect(Exact.of(-1.0005).round(4)).toEqual({ units: -1001n, power: -3 });
  expect(Exact.of(9.9996).round(4)).toEqual({ units: 1000n, power: -2 });
});

test('surds and their roots round as big.js does', () => {
  const whole = fc.integer({ min: -9999, max: 9999 });
  holds(
    fc.tuple(whole, whole, fc.nat(9999), fc.integer({ min: 1, max: 999 })),
    ([p, q, radicand, divisor]) => {
      const value = Exact.of(radicand).sqrt().times(q).plus(p).over(divisor);
      const reference = Big(radicand).sqrt().times(q).plus(p).div(divisor);
      expect(Exact.of(value.round(6)).toNumber()).toBe(reference.prec(6).toNumber() + 0);
      expect(Exact.of(value.abs().sqrt().round(6)).toNumber()).toBe(
        reference.abs().sqrt().prec(6).toNumber(),
      );
    },
    150,
  );
});

test('only a fraction over twos and fives has a last digit', () => {
  expect(Exact.ratio(-3, 1280).toDecimal()).toEqual({ units: -234375n, power: -8 });
  expect(Exact.ratio(1, 3).toDecimal()).toBeNull();
  expect(Exact.of(2).sqrt().toDecimal()).toBeNull();
});
