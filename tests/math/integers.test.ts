import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gcd } from '../../src/math/gcd.ts';
import { floorRoot } from '../../src/math/integers.ts';
import { holds } from '../support/scenes.ts';

const anyLength = fc
  .integer({ min: 0, max: 1500 })
  .chain((bits) => fc.bigInt({ min: 0n, max: 1n << BigInt(bits) }));

function euclid(m, n) {
  while (n !== 0n) [m, n] = [n, m % n];
  return m;
}

test('the greatest common divisor is Euclid’s, at every length', () => {
  holds(fc.tuple(anyLength, anyLength, anyLength), ([m, n, shared]) => {
    expect(gcd(m * shared, -n * shared)).toBe(euclid(m, n) * shared);
  });
});

test('the whole root is right on each side of a square', () => {
  holds(anyLength, (n) => {
    const next = (n + 1n) ** 2n;
    expect([n * n, next - 1n, next].map(floorRoot)).toEqual([n, n, n + 1n]);
  });
});
