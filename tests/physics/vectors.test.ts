import { expect, test } from 'vitest';
import { ExactVec } from '../../src/math/exact-vector.ts';
import {
  add,
  advance,
  direction,
  distance,
  dot,
  isZero,
  scale,
  subtract,
  vec,
} from '../../src/math/vector.ts';

const [flat, tall] = [vec(1, 2), vec(2, 4, 2)];

test.each([
  [flat, flat, vec(2, 4), vec(0, 0), 5, 0],
  [flat, tall, vec(3, 6, 2), vec(-1, -2, -2), 10, 3],
  [tall, flat, vec(3, 6, 2), vec(1, 2, 2), 10, 3],
  [tall, tall, vec(4, 8, 4), vec(0, 0, 0), 24, 0],
])('%j with %j has a z just when one of them has', (u, v, sum, difference, product, apart) => {
  const expected = [sum, difference, product, apart];
  expect([add(u, v), subtract(u, v), dot(u, v), distance(u, v)]).toStrictEqual(expected);
  expect(advance(u, v, -1)).toStrictEqual(difference);
  const [p, q] = [ExactVec.of(u), ExactVec.of(v)];
  expect([
    p.plus(q).toVec(),
    p.minus(q).toVec(),
    p.dot(q).toNumber(),
    p.minus(q).length().toNumber(),
  ]).toStrictEqual(expected);
});

test('a z is scaled, and counts against being zero', () => {
  const up = vec(0, 0, 4);
  expect([scale(up, 2), direction(up), isZero(up), ExactVec.of(up).isZero]).toEqual([
    vec(0, 0, 8),
    vec(0, 0, 1),
    false,
    false,
  ]);
});
