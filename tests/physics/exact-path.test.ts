import { expect, test } from 'vitest';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { Exact } from '../../src/math/exact.ts';
import { closestWithin, withinRange } from '../../src/physics/sweep/closeness.ts';
import { exactInputOf } from '../../src/physics/sweep/exact-input.ts';
import { solveExactly } from '../../src/physics/sweep/solve-exactly.ts';
import { board, sceneOf, sphere } from '../support/scenes.ts';

const solved = (scene, duration = 1) =>
  solveExactly({ ...exactInputOf(scene), duration: duration === null ? null : Exact.of(duration) });
const numbers = (values) => values && Object.values(values).map((value) => value?.toNumber() ?? null);

test('thirds graze exactly, at the very end of a third', () => {
  const third = Exact.ratio(1, 3);
  const [first, second] = exactInputOf(sceneOf(sphere(0, 0, 3, 0, 1), sphere(1, 1, 0, 0, 1))).spheres;
  const spheres = [
    { ...first, radius: third },
    { ...second, radius: third.times(2) },
  ];
  const input = { spheres, model: 'impulse', restitution: third, duration: third };
  const solution = solveExactly(input);
  expect(solution).toMatchObject({ ...input, outcome: 'graze' });
  expect(solution.impact.t0.compare(third)).toBe(0);
  expect(solveExactly({ ...input, duration: Exact.of(1 / 3) }).outcome).toBe('too-late');
});

test('with no limit nothing is too late', () => {
  expect(solved(board(1e12, 3, 1e-9), null).impact.t0.toNumber()).toBe(9.99999999996e20);
});

test.each(['mirror', 'impulse'])('two points meet and go straight on, by the rule %s', (model) => {
  const points = (y) => sceneOf(sphere(0, 0, 2, 0, 0), sphere(1, y, 0, 2, 0), { model, dimensions: 3 });
  const { outcome, impact } = solved(points(-1));
  expect([outcome, impact.t0.toNumber()]).toEqual(['graze', 0.5]);
  expect(
    [impact.normal, ...impact.positions, ...impact.velocities].map(({ parts }) => numbers(parts)),
  ).toEqual([
    [0, 0, 0],
    [1, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
    [0, 2, 0],
  ]);
  expect(solved(points(-1.1)).outcome).toBe('miss');
  expect(solved(points(-1), 0.4).outcome).toBe('too-late');
});

test.each([
  ['at the vertex, through the bounce', board(8, 3), 1, [0.8, 3]],
  ['at the end', board(8, 3), 0.4, [0.4, 5]],
  ['at a far vertex, with no limit', board(80, 3), null, [8, 3]],
  ['at the start, when they part', board(-4, 3), 1, [0, 5]],
  ['at the start, when the gap is constant', board(4, 3, 0), null, [0, 5]],
])('the closest approach is %s', (_, scene, duration, expected) => {
  expect(numbers(closestWithin(solved(scene, duration)))).toEqual(expected);
});

test.each([
  ['between the roots', board(8, 3), 2, 5, [0.4, 1.2]],
  ['with no limit', board(8, 3), null, 5, [0.4, 1.2]],
  ['until the end', board(8, 3), 1, 5, [0.4, 1]],
  ['only at the end', board(8, 3), 0.4, 5, [0.4, 0.4]],
  ['too late', board(8, 3), 0.3, 5, null],
  ['from the start', board(1, 3), 1, 5, [0, 0.5]],
  ['only at the start', board(-4, 3), 1, 5, [0, 0]],
  ['in the past', board(-8, 3), 1, 5, null],
  ['for an instant', board(8, 3), 1, 3, [0.8, 0.8]],
  ['never', board(8, 3), 1, 2.9, null],
  ['never, for a negative distance', board(8, 3), 1, -5, null],
  ['throughout', board(4, 3, 0), 2, 5, [0, 2]],
  ['for ever', board(4, 3, 0), null, 5, [0, null]],
  ['never, at a constant gap', board(4, 3, 0), null, 4.9, null],
])('within range %s', (_, scene, duration, distance, expected) => {
  expect(numbers(withinRange(solved(scene, duration), Exact.of(distance)))).toEqual(expected);
});

test('‖u × v‖² is ‖u‖²‖v‖² − (u·v)², in the plane, in space and between them', () => {
  const vectors = [
    { x: 2, y: -7 },
    { x: 0.5, y: 3 },
    { x: 1, y: 4, z: -6 },
    { x: -3, y: 0.2, z: 5 },
  ].map((v) => ExactVec.of(v));
  for (const u of vectors)
    for (const v of vectors)
      expect(u.crossSquared(v).compare(u.dot(u).times(v.dot(v)).minus(u.dot(v).squared()))).toBe(0);
});
