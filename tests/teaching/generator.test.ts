// The topics of version 2. The checks use neither the solvers' formulas nor the generator's.
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { DEFAULTS } from '../../src/explore/fields.ts';
import { generateSheet, readSheetNumber, writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { impactFrom, impactValues } from '../../src/impact/keys.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import { FIRST_TOPICS, SECOND_TOPICS } from '../../src/teaching/sheet-plan.ts';
import { partsOfAnswer } from '../../src/working/question.ts';

const keysOf = ({ page, scene }) =>
  page === 'impact'
    ? impactValues(scene)
    : Object.fromEntries(Object.entries(scene.values).filter(([key, value]) => value !== DEFAULTS[key]));
const RELEASED = [...FIRST_TOPICS, ...SECOND_TOPICS];

const rowOf = (exercise) =>
  [
    exercise.topic,
    new URLSearchParams(keysOf(exercise)).toString().split('&').toSorted().join('&'),
    exercise.asks.join(),
  ]
    .join(' ')
    .replace('null', 'any');

const numbersOf = (answer) => partsOfAnswer(answer).map((part) => part.toNumber());
const answersOf = (exercise) =>
  Object.fromEntries(questionsOf(exercise).map(({ id, right, answer }) => [id, right ?? numbersOf(answer)]));

const minus = (u, v) => u.map((part, axis) => part - v[axis]);
const dot = (u, v) => u.reduce((sum, part, axis) => sum + part * v[axis], 0);
const near = (values) => values.map((value) => expect.closeTo(value, 6));

/** Where `isPast` turns true, between two times. */
function bisected(low, high, isPast) {
  for (let round = 0; round < 60; round++) {
    const middle = (low + high) / 2;
    [low, high] = isPast(middle) ? [low, middle] : [middle, high];
  }
  return low;
}

/** Follows the two points through time. */
function checkPoints({ scene: { values } }, answers) {
  const at = (point, t) =>
    ['x', 'y', 'z']
      .slice(0, values.dims)
      .map((axis) => values[axis + point] + t * values[`v${axis}${point}`]);
  const gap = (t) => Math.hypot(...minus(at(1, t), at(2, t)));
  const t = bisected(0, 100, (time) => gap(time + 0.01) > gap(time - 0.01));
  const w = minus(minus(at(1, 1), at(1, 0)), minus(at(2, 1), at(2, 0)));
  const truth = {
    outcome: gap(t) < 1e-6 ? 'graze' : 'miss',
    t0: near([t]),
    p1: near(at(1, t)),
    w: near(w),
    'w.speed': near([Math.hypot(...w)]),
    'closest.t': near([t]),
    'closest.distance': near([gap(t)]),
    'within.from': near([bisected(0, t, (time) => gap(time) < values.within)]),
    'within.to': near([bisected(t, 100, (time) => gap(time) > values.within)]),
  };
  expect(truth).toHaveProperty('outcome', answers.outcome ?? 'miss');
  expect(answers).toEqual(Object.fromEntries(Object.keys(answers).map((id) => [id, truth[id]])));
}

/** Puts the givens and the answers back into the laws of an impact. */
function checkImpact({ scene }, answers) {
  const [{ givens, sticks, with: obstacle }, next] = scene.setups;
  const given = (key) => givens[key]?.value.toNumber();
  const number = (key) => given(key) ?? answers[key]?.[0];
  const vector = (name) => {
    const [x, y = 0] = answers[name] ?? [given(`${name[0]}x${name[1]}`), given(`${name[0]}y${name[1]}`)];
    return [x, y];
  };
  const isWall = obstacle === 'wall';
  const [m1, m2, u1, v1] = [number('m1'), isWall ? 0 : number('m2'), vector('u1'), vector('v1')];
  const [u2, v2] = isWall
    ? [
        [0, 0],
        [0, 0],
      ]
    : [vector('u2'), sticks ? v1 : vector('v2')];
  const push = minus(u1, v1).map((part) => m1 * part);
  if (!isWall) expect(minus(v2, u2).map((part) => m2 * part)).toEqual(near(push));
  if (!sticks) {
    const line = givens.cx
      ? [given('cx'), given('cy')]
      : givens.wx
        ? [-given('wy'), given('wx')]
        : givens.vy1
          ? push
          : [1, 0];
    expect(push[0] * line[1] - push[1] * line[0]).toBeCloseTo(0, 6);
    expect(dot(minus(v2, v1), line)).toBeCloseTo(number('e') * dot(minus(u1, u2), line), 6);
    expect([number('e') > 0, number('e') < 1]).toEqual([true, true]);
  }
  const energy = (first, second) => (m1 * dot(first, first) + m2 * dot(second, second)) / 2;
  const truth = {
    impulse: Math.hypot(...push),
    'v1.speed': Math.hypot(...v1),
    'energy.lost': energy(u1, u2) - energy(v1, v2),
    'i2.v1': -next?.givens.e.value.toNumber() * v2[0],
  };
  for (const id of Object.keys(truth).filter((name) => number(name) !== undefined))
    expect(number(id), id).toBeCloseTo(truth[id], 6);
  if (next) expect(answers['i2.again']).toBe(v1[0] > truth['i2.v1'] ? 'yes' : 'no');
}

describe.each(SECOND_TOPICS.flatMap((topic) => [1, 2, 3].map((level) => ({ topic, level }))))(
  '$topic at level $level',
  ({ topic, level }) => {
    const exercises = generateSheet({ topics: [topic], level, count: 30, variants: 4, seed: 7 }).flat();

    test('120 different problems are right, tidy and wholly answered', () => {
      expect(new Set(exercises.map(rowOf)).size).toBe(120);
      for (const exercise of exercises) {
        const answers = answersOf(exercise);
        (exercise.page === 'impact' ? checkImpact : checkPoints)(exercise, answers);
        expect(Object.keys(answers)).toEqual(answers.outcome === 'miss' ? ['outcome'] : exercise.asks);
        const parts = questionsOf(exercise).flatMap(({ answer }) => (answer ? partsOfAnswer(answer) : []));
        expect(
          parts.every((part) => part.times(100).isInteger),
          rowOf(exercise),
        ).toBe(true);
      }
    });

    test('every question has a named slip, and an impact survives its link', () => {
      for (const exercise of exercises.slice(0, 12)) {
        for (const { id, answer, slips } of questionsOf(exercise)) {
          const isWrong = ([, value]) => !answer || numbersOf(value).join() !== numbersOf(answer).join();
          expect((answer ? slips : Object.entries(slips)).some(isWrong), `${id} of ${rowOf(exercise)}`).toBe(
            true,
          );
        }
        const scene = exercise.page === 'impact' ? impactFrom(keysOf(exercise)) : exercise.scene;
        expect(answersOf({ ...exercise, scene })).toEqual(answersOf(exercise));
      }
    });
  },
);

describe('sheet numbers of version 2', () => {
  const largest = { topics: RELEASED, level: 3, count: 30, variants: 4, seed: 9999 };

  test('are written only for a new topic, and read back', () => {
    for (const topics of [FIRST_TOPICS, ['closest'], ['when', 'unknown'], RELEASED])
      for (const plan of [
        { ...largest, topics },
        { topics, level: 1, count: 1, variants: 1, seed: 0 },
      ]) {
        const number = writeSheetNumber(plan);
        expect(number).toMatch(topics === FIRST_TOPICS ? /^1\d{3}-\d{4}-\d{4}$/ : /^2\d{3}-\d{4}-\d{4}$/);
        expect(readSheetNumber(number).value).toEqual(plan);
      }
  });

  test.each([
    ['4000-0000-0002', 'newerSheet'],
    ['3000-0000-0004', 'badSheet'],
    ['2000-0000-0006', 'badSheet'],
    ['2999-9990-0002', 'badSheet'],
  ])('%s is refused as %s', (number, kind) => expect(readSheetNumber(number).refusal.kind).toBe(kind));

  test('one gives the same problems for ever', async () => {
    const sheet = generateSheet(readSheetNumber('2731-4530-0821').value);
    await expect(`${sheet.flat().map(rowOf).join('\n')}\n`).toMatchFileSnapshot(
      '../samples/sheet-version-2.txt',
    );
  });

  test('so do the largest of every level', () => {
    const rows = [1, 2, 3].flatMap((level) =>
      generateSheet({ ...largest, level })
        .flat()
        .map(rowOf),
    );
    expect(createHash('sha256').update(rows.join()).digest('hex')).toMatchInlineSnapshot(
      `"9a41fd5e5f4615886ab616b68c63bb3f50b16e62da7c7e0178598824af108ba9"`,
    );
  });
});
