// Chains in which friction or gravity acts between the impacts, against the same story worked forwards in floating point.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { impactAnswers } from '../../src/impact/answers.ts';
import { LOCALES } from '../../src/locales.ts';
import { impactOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const G = 9.8;
const tenths = (min, max) => fc.integer({ min, max }).map((count) => count / 10);
const restitution = tenths(1, 10);

function expectFound(givens, expected) {
  const impact = impactOf(`${givens}&find=${Object.keys(expected).join()}`);
  expect(impactAnswers(impact, LOCALES.en).map(({ id, data }) => [id, data.value])).toEqual(
    Object.entries(expected).map(([id, value]) => [id, expect.closeTo(value, 9)]),
  );
}

test('a ball bounces on a floor again and again', () => {
  holds(
    fc.tuple(tenths(1, 90), fc.array(restitution, { minLength: 2, maxLength: 4 })),
    ([height, [first, ...later]]) => {
      let [speed, time] = [first * Math.sqrt(2 * G * height), 0];
      let givens = `with=wall&drop1=${height}&e=${first}`;
      for (const [place, e] of later.entries()) {
        givens += `&i${place + 2}with=wall&i${place + 2}e=${e}`;
        [speed, time] = [e * speed, time + (2 * speed) / G];
      }
      const last = `i${later.length + 1}`;
      expectFound(givens, { [`${last}.rise1`]: speed ** 2 / (2 * G), [`${last}.time`]: time });
    },
    40,
  );
});

test('a struck block slides to a wall, or stops short of it', () => {
  const outcomes = new Set();
  holds(
    fc.tuple(tenths(5, 50), tenths(10, 150), restitution, tenths(1, 9), tenths(1, 60), restitution),
    ([mass, u, e, mu, distance, wall]) => {
      const givens = `m1=${mass}&m2=1&ux1=${u}&ux2=0&e=${e}&legs=slide2&mu=${mu}&i2carry=2&i2with=wall&i2e=${wall}&i2travel=${distance}`;
      const struck = (mass * u * (1 + e)) / (mass + 1);
      const arrival = Math.sqrt(struck ** 2 - 2 * mu * G * distance);
      outcomes.add(arrival > 0);
      if (arrival > 0)
        expectFound(givens, { 'i2.v1.x': -wall * arrival, 'i2.time': (struck - arrival) / (mu * G) });
      else expect(impactOf(`${givens}&find=i2.time`).status.kind).toMatch(/conflict|unposed/);
    },
    60,
  );
  expect(outcomes.size).toBe(2);
});
