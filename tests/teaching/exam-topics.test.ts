// The topics of version 3. Their answers come from the solver, and are checked here by a textbook's formulas.

import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { evaluateFormula } from '../../src/algebra/tree.ts';
import { generateSheet, readSheetNumber, writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { formulaOfGiven } from '../../src/language/read-letters.ts';
import { Exact } from '../../src/math/exact.ts';
import { askingFor } from '../../src/teaching/exercise.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import { COURSES, SHEET_TOPICS, THIRD_TOPICS } from '../../src/teaching/sheet-plan.ts';

const rowOf = (exercise) => {
  const keys = Object.entries(askingFor(exercise).settings(exercise)).map((pair) => pair.join('='));
  return `${exercise.topic} ${keys.toSorted().join('&')} ${exercise.asks.join()}`;
};

const RADIANS = Math.PI / 180;
const G = 9.8;

/** Runs an impact forwards in floating point, with these values for its letters. */
function runImpact({ setups: [{ givens, with: obstacle, sticks, bursts }, next] }, letters, found) {
  const values = Object.fromEntries(Object.entries(letters).map(([name, value]) => [name, Exact.of(value)]));
  const read = (given) => given && evaluateFormula(formulaOfGiven(given), values).toNumber();
  const {
    m1 = 1,
    m2,
    m3,
    ux1,
    ux2 = 0,
    uspeed1,
    uslant1,
    drop1,
    mu,
    ...rest
  } = Object.fromEntries(Object.entries(givens).map(([key, given]) => [key, read(given)]));
  if (m3) {
    const [x, y] = [
      ((m1 + m2 + m3) * ux1 - m1 * rest.vx1 - m2 * rest.vx2) / m3,
      -(m1 * rest.vy1 + m2 * rest.vy2) / m3,
    ];
    return { 'v3.x': x, 'v3.y': y, 'v3.speed': Math.hypot(x, y) };
  }
  if (bursts) {
    const v2 = rest.vx2 ?? found['v2.speed'];
    const v1 = ux1 - (m2 * (v2 - ux1)) / m1;
    const released = (m1 * v1 ** 2 + m2 * v2 ** 2 - (m1 + m2) * ux1 ** 2) / 2;
    expect(released).toBeCloseTo(rest.released ?? released, 6);
    return { 'v1.x': v1, 'v1.speed': -v1, 'v2.speed': v2, impulse: m2 * (v2 - ux1), released };
  }
  const isWall = obstacle === 'wall';
  const slant = uspeed1 && (isWall ? 90 - uslant1 : uslant1) * RADIANS;
  const u = uspeed1
    ? uspeed1 * Math.cos(slant)
    : drop1
      ? Math.sqrt(2 * G * drop1)
      : (ux1 ?? found['u1.speed']);
  const [across, e] = [uspeed1 ? uspeed1 * Math.sin(slant) : 0, sticks ? 0 : (rest.e ?? found.e)];
  const impulse = ((1 + e) * (u - ux2)) / (1 / m1 + (isWall ? 0 : 1 / m2));
  const [v1, v2] = [u - impulse / m1, isWall ? 0 : ux2 + impulse / m2];
  const own = (velocity) => (m1 * (velocity ** 2 + across ** 2)) / 2;
  const [before, after] = [own(u) + ((m2 ?? 0) * ux2 ** 2) / 2, own(v1) + ((m2 ?? 0) * v2 ** 2) / 2];
  expect(v1 ** 2 / (2 * G)).toBeCloseTo(rest.rise1 ?? v1 ** 2 / (2 * G), 6);
  const closes = next && v1 > -read(next.givens.e) * v2;
  return {
    e,
    impulse,
    'u1.speed': u,
    'v1.x': v1,
    'v2.x': v2,
    'v1.speed': Math.hypot(v1, across),
    'v2.speed': Math.abs(v2),
    rise1: v1 ** 2 / (2 * G),
    rise2: v2 ** 2 / (2 * G),
    slide2: v2 ** 2 / (2 * G * mu),
    'energy.before': before,
    'energy.after': after,
    'energy.lost': before - after,
    'energy1.before': own(u),
    'energy1.after': own(v1),
    'energy.lost/energy.before': 1 - after / before,
    'v1.slant.tan': -v1 / across,
    'letter.k': letters.k,
    'letter.θ': letters.θ,
    'letter.θ.tan': Math.tan(letters.θ * RADIANS),
    turns1: v1 < 0,
    keeps1: v1 > 0,
    'i2.again': closes,
    'i2.notagain': !closes,
    deflection1: (Math.atan2(across, v1) - Math.atan2(across, u)) / RADIANS,
  };
}

function checkImpact(exercise) {
  const [{ scene }, questions] = [exercise, questionsOf(exercise)];
  const found = Object.fromEntries(
    questions.flatMap(({ id, answer }) => (answer ? [[id, answer.toNumber()]] : [])),
  );
  const range = questions.find(({ stretches }) => stretches);
  const usual = { m: 1, u: 1, e: found.e ?? 0.37, k: found['letter.k'] ?? 2.3, θ: found['letter.θ'] ?? 0 };
  const factsHold = (run) =>
    scene.facts.every(({ word, impact, quantity, value, times }) =>
      word
        ? run[(impact ? 'i2.' : '') + word]
        : Math.abs(run[quantity.id] - value.value.toNumber() * (times ? run[times.id] : 1)) < 1e-7,
    );
  const [{ from, to } = {}] = range?.stretches ?? [];
  const runAt = (value) => runImpact(scene, { ...usual, ...(range && { [range.letter]: value }) }, found);
  const inside = range && from.toNumber() + 1e-3;
  if (range) {
    const edge = from.sign > 0 ? from.toNumber() : to.toNumber();
    expect([-1e-6, 1e-6].map((by) => factsHold(runAt(edge + by)))).toEqual([from.sign === 0, from.sign > 0]);
  }
  const run = runAt(inside);
  expect(factsHold(run)).toBe(true);
  const letters = Object.entries({ ...usual, ...(range && { [range.letter]: inside }) }).map(
    ([name, value]) => [name, Exact.of(value)],
  );
  for (const { id, answer, formula } of questions.filter((each) => each !== range))
    expect((answer ?? evaluateFormula(formula, Object.fromEntries(letters))).toNumber(), id).toBeCloseTo(
      run[id],
      6,
    );
}

/** Sails each course, and finds how near it comes. */
function checkCourse(exercise) {
  const { range2, bearing2, speed1, speed2, angle2 } = exercise.scene.values;
  const found = Object.fromEntries(questionsOf(exercise).map(({ id, answer }) => [id, answer.toNumber()]));
  function passOn(course) {
    const [d, w] = [Math.sin, Math.cos].reduce(
      ([gap, closing], part) => [
        [...gap, range2 * part(bearing2 * RADIANS)],
        [...closing, speed1 * part(course * RADIANS) - speed2 * part(angle2 * RADIANS)],
      ],
      [[], []],
    );
    const t = (d[0] * w[0] + d[1] * w[1]) / (w[0] ** 2 + w[1] ** 2);
    return { t, distance: Math.hypot(d[0] - t * w[0], d[1] - t * w[1]) };
  }
  const { t, distance } = passOn(found['course.angle']);
  expect([t, distance, t * speed1]).toEqual(
    [found['course.t'], found['course.distance'] ?? 0, found['course.run'] ?? t * speed1].map((value) =>
      expect.closeTo(value, 6),
    ),
  );
  for (const by of [-1, 1]) expect(passOn(found['course.angle'] + by).distance).toBeGreaterThan(distance);
  if ('later.angle' in found)
    expect(passOn(found['later.angle'])).toSatisfy((later) => later.t > t && later.distance < 1e-6);
}

const LARGEST = { count: 30, variants: 4, seed: 99 };

test.each(THIRD_TOPICS.flatMap((topic) => [1, 2, 3].map((level) => ({ topic, level }))))(
  '$topic at level $level has 120 different problems, in three parts that are right',
  ({ topic, level }) => {
    const exercises = generateSheet({ ...LARGEST, topics: [topic], level }).flat();
    expect(new Set(exercises.map(rowOf)).size).toBe(120);
    for (const exercise of exercises.slice(0, 10)) {
      expect(
        questionsOf(exercise).map(({ id }) => id),
        rowOf(exercise),
      ).toEqual(exercise.asks);
      expect(exercise.asks).toHaveLength(3);
      (topic === 'course' ? checkCourse : checkImpact)(exercise);
    }
  },
);

test('every topic is offered under one course', () => {
  expect(Object.values(COURSES).flat().toSorted()).toEqual(SHEET_TOPICS.toSorted());
});

describe('sheet numbers of version 3', () => {
  test('read back', () => {
    for (const plan of [
      { ...LARGEST, topics: SHEET_TOPICS, level: 3 },
      { topics: ['letters'], level: 1, count: 1, variants: 1, seed: 0 },
    ]) {
      expect(writeSheetNumber(plan)).toMatch(/^3\d{3}-\d{4}-\d{4}$/);
      expect(readSheetNumber(writeSheetNumber(plan)).value).toEqual(plan);
    }
  });

  test('give the same problems for ever', async () => {
    const rows = [1, 2, 3].map((level) =>
      generateSheet({ ...LARGEST, topics: THIRD_TOPICS, level })
        .flat()
        .map(rowOf),
    );
    const number = writeSheetNumber({ topics: THIRD_TOPICS, level: 3, count: 14, variants: 1, seed: 26 });
    const sheet = generateSheet(readSheetNumber(number).value).flat();
    await expect(`${[number, ...sheet.map(rowOf)].join('\n')}\n`).toMatchFileSnapshot(
      '../samples/sheet-version-3.txt',
    );
    expect(createHash('sha256').update(rows.join()).digest('hex')).toMatchInlineSnapshot(
      `"dd4e1214226c868ee8d7b8359a48956e78b5c1ea27bd4ecf6a9c28f10d6a4e5d"`,
    );
  });
});
