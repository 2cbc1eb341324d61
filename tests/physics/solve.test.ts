import Big from 'big.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../../src/index.ts';
import { exactInputOf } from '../../src/physics/sweep/exact-input.ts';
import { checkedGivens } from '../../src/physics/sweep/givens.ts';
import { roundedResult, solveExactly } from '../../src/physics/sweep/solve-exactly.ts';
import { solveQuickly } from '../../src/physics/sweep/solve-quickly.ts';
import cases from '../samples/sweep.json';
import {
  board,
  boundaryScenes,
  extremeScenes,
  holds,
  numbersIn,
  ordinaryScenes,
  sceneOf,
  sphere,
} from '../support/scenes.ts';
import { expectResult, expectWithin } from './accuracy.ts';

test.each(cases)('$family: $name', ({ scene, expected }) => {
  expectResult(scene, solve(scene), expected);
  expectResult(scene, roundedResult(solveExactly(exactInputOf(scene))), expected);
});

test('the working holds the figures of the check scene', () => {
  expect(solve(board()).working).toEqual({
    d: { x: -8, y: -3 },
    w: { x: 10, y: 0 },
    R: 5,
    a: 100,
    b: -160,
    c: 48,
    discriminant: 6400,
    roots: [0.4, 1.2],
    closest: { t: 0.8, distance: 3 },
  });
});

test('the working belongs to the scene as it was when solved', () => {
  const scene = board();
  const solution = solve(scene);
  scene.spheres[0].velocity.x = 1;
  expect(solution.working.a).toBe(100);
});

test('mass, model and restitution are optional', () => {
  const spheres = board().spheres.map(({ position, velocity, radius }) => ({ position, velocity, radius }));
  expectWithin(solve({ spheres }).impact.velocities, [-2.8, -9.6, 0, 0], 1e-12);
  expectWithin(solve({ spheres, model: 'impulse' }).impact.velocities, [3.6, -4.8, 6.4, 4.8], 1e-12);
});

const still = sphere(5, 0, 0, 0, 1);
test.each([
  [
    sceneOf(sphere(NaN, 0, 0, 0, 1), still),
    'spheres[0].position.x must be a number from -1e12 to 1e12, but is NaN',
  ],
  [sceneOf(still, sphere(0, 0, 0, 2e12, 1)), 'spheres[1].velocity.y must be a number from -1e12 to 1e12'],
  [sceneOf(sphere(0, 0, 0, 0, -1), still), 'spheres[0].radius must be a number from 0 to 1e12'],
  [sceneOf(sphere(0, 0, 0, 0, '1'), still), 'but is "1"'],
  [sceneOf(sphere(0, 0, 0, 0, 1, 0), still), 'spheres[0].mass must be a number from 1e-30 to 1e30'],
  [sceneOf(sphere(0, 0, 0, 0, 0), sphere(1, 0, 0, 0, 0)), 'not both 0'],
  [sceneOf(still, null), 'spheres[1].position.x'],
  [board(8, 3, 10, { restitution: 1.1 }), 'restitution must be a number from 0 to 1'],
  [board(8, 3, 10, { model: 'sticky' }), 'model must be "mirror" or "impulse"'],
  [{ spheres: [still] }, 'exactly 2'],
  [undefined, 'exactly 2'],
])('refusal %# names the field and the range', (scene, message) => {
  expect(() => solve(scene)).toThrow(message);
});

test('every number of either sphere is checked', () => {
  const fields = ['position.x', 'position.y', 'velocity.x', 'velocity.y', 'radius', 'mass'];
  for (const index of [0, 1])
    for (const field of fields)
      for (const value of [NaN, Infinity, 2e30, -2e12, '1', null, true, 1n, [1]]) {
        const scene = board();
        const [name, axis] = field.split('.');
        if (axis) scene.spheres[index][name][axis] = value;
        else scene.spheres[index][name] = value;
        expect(() => solve(scene)).toThrow(`spheres[${index}].${field} must be a number from`);
      }
});

test('a scene at every limit at once is solved', () => {
  const spheres = [sphere(-1e12, 1e12, 1e12, -1e12, 1e12, 1e30), sphere(1e12, -1e12, -1e12, 1e12, 0, 1e30)];
  expect(solve({ spheres, model: 'impulse' }).impact.t0).toBeCloseTo(1 - Math.SQRT1_2 / 2, 12);
});

describe('properties', () => {
  const gapAt = ({ spheres: [one, two] }, t) =>
    Math.hypot(
      one.position.x - two.position.x + t * (one.velocity.x - two.velocity.x),
      one.position.y - two.position.y + t * (one.velocity.y - two.velocity.y),
    ) -
    one.radius -
    two.radius;

  test('the spheres touch at t₀ and not before', () => {
    holds(
      ordinaryScenes,
      (scene) => {
        const { outcome, impact } = solve(scene);
        if (outcome === 'overlap') return expect(gapAt(scene, 0)).toBeLessThan(0);
        if (impact) expect(gapAt(scene, impact.t0)).toBeCloseTo(0, 8);
        const end = impact?.t0 ?? 1;
        for (let part = 0; part <= 10; part++) expect(gapAt(scene, (end * part) / 10)).toBeGreaterThan(-1e-9);
      },
      1500,
    );
  });

  const shifted = (value) => Big(value).plus('123.7').toNumber();
  const tenfold = (value) => Big(value).times(10).toNumber();
  const each = (change) => (spheres) =>
    spheres.map(({ position: p, velocity: v, radius }) => sphere(...change(p.x, p.y, v.x, v.y, radius)));

  test.each([
    ['shifting', each((x, y, ...rest) => [shifted(x), shifted(y), ...rest])],
    ['mirroring', each((x, y, vx, vy, radius) => [-x, y, -vx, vy, radius])],
    ['scaling by ten', each((...values) => values.map(tenfold))],
    ['swapping the spheres', (spheres) => spheres.toReversed()],
  ])('%s leaves the outcome unchanged', (_, change) => {
    holds(
      ordinaryScenes,
      (scene) => {
        expect(solve({ spheres: change(scene.spheres) }).outcome).toBe(solve(scene).outcome);
      },
      1500,
    );
  });

  test('an impulse keeps momentum, and energy when e = 1', () => {
    holds(
      ordinaryScenes.filter((scene) => solve(scene).impact !== null),
      (scene) => {
        const before = scene.spheres.map(({ velocity }) => velocity);
        const after = solve({ ...scene, model: 'impulse' }).impact.velocities;
        const total = (velocities, part) =>
          scene.spheres.reduce((sum, { mass }, index) => sum + mass * part(velocities[index]), 0);
        for (const part of [(v) => v.x, (v) => v.y])
          expect(total(after, part)).toBeCloseTo(total(before, part), 8);
        const square = (v) => v.x ** 2 + v.y ** 2;
        const lost = total(before, square) - total(after, square);
        expect(scene.restitution === 1 ? -Math.abs(lost) : lost).toBeGreaterThan(-1e-7);
      },
    );
  });

  test('no accepted scene gives NaN, an infinity or −0', () => {
    holds(fc.oneof(extremeScenes, ordinaryScenes), (scene) => {
      const { impact, final, working } = solve(scene);
      const odd = numbersIn([impact, final, working]).filter((n) => !Number.isFinite(n) || Object.is(n, -0));
      expect(odd).toEqual([]);
    });
  });

  test('floating point and exact arithmetic agree, near every boundary too', () => {
    const seen = new Set();
    holds(
      fc.oneof(
        { arbitrary: boundaryScenes, weight: 20 },
        { arbitrary: ordinaryScenes, weight: 4 },
        extremeScenes,
      ),
      (scene) => {
        const quick = solveQuickly(scene, checkedGivens(scene));
        seen.add(quick?.outcome ?? 'undecided');
        if (quick) expectResult(scene, quick, roundedResult(solveExactly(exactInputOf(scene))));
      },
      6000,
    );
    // Every outcome but the graze, which only exact arithmetic can prove, and the refusal to decide.
    expect(seen.size).toBe(7);
  });
});
