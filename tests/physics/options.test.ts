// `solve` with a duration, and in three dimensions.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solve } from '../../src/index.ts';
import { checkedGivens } from '../../src/physics/sweep/givens.ts';
import { solveQuickly } from '../../src/physics/sweep/solve-quickly.ts';
import { board, extremeScenes, holds, numbersIn, ordinaryScenes } from '../support/scenes.ts';
import { expectResult, expectWithin } from './accuracy.ts';
import { nearTies } from './near-ties.ts';
import { oracle, oracleOutcome } from './oracle.ts';

/** The scene with z1, vz1, z2 and vz2. */
const withZ = (scene, zs, options = {}) => ({
  ...scene,
  ...options,
  spheres: scene.spheres.map(({ position, velocity, ...rest }, index) => ({
    ...rest,
    position: { ...position, z: zs[2 * index] },
    velocity: { ...velocity, z: zs[2 * index + 1] },
  })),
});

const vectorsOf = ({ impact, final, working }) => [
  impact.normal,
  ...impact.positions,
  ...impact.velocities,
  ...final,
  working.d,
  working.w,
];

test.each([2, 3])('near ties in %i dimensions agree with the oracle', (dimensions) => {
  const [outcomes, quickOutcomes] = [new Set(), new Set()];
  holds(
    nearTies(dimensions),
    (scene) => {
      const expected = oracle(scene);
      expectResult(scene, solve(scene), expected);
      outcomes.add(expected.outcome);
      const quick = solveQuickly(scene, checkedGivens(scene));
      quickOutcomes.add(quick?.outcome ?? 'undecided');
      if (!quick?.impact) return;
      // What the derivation claims for t₀ and n, which is tighter than what `solve` promises.
      expectWithin(quick.impact.t0 / expected.impact.t0, 1, 5e-11);
      expectWithin(quick.impact.normal, expected.impact.normal, 5e-11);
    },
    800,
  );
  const both = ['overlap', 'not-approaching', 'miss', 'too-late', 'hit'];
  expect(outcomes).toEqual(new Set([...both, 'graze']));
  expect(quickOutcomes).toEqual(new Set([...both, 'undecided']));
});

test('ordinary scenes in space agree with the oracle, whichever z is missing', () => {
  const z = fc.constantFrom(undefined, 0, 0.1, -0.3, 1, -2);
  holds(
    fc.tuple(ordinaryScenes, fc.tuple(z, z, z, z), fc.constantFrom(0.3, 1, 20)),
    ([plane, zs, duration]) => {
      const scene = withZ(plane, zs, { duration, dimensions: 3 });
      expectResult(scene, solve(scene), oracle(scene));
    },
  );
});

test('extreme scenes and durations give finite numbers, and the right outcome', () => {
  const z = fc.constantFrom(0, 5e-324, -1e-200, 1, -1e12);
  const durations = fc.constantFrom(5e-324, 1e-200, 1e-12, 1e12);
  holds(
    fc.tuple(extremeScenes, fc.tuple(z, z, z, z), durations),
    ([plane, zs, duration]) => {
      const scene = withZ(plane, zs, { duration, dimensions: 3 });
      const { outcome, impact, final } = solve(scene);
      expect(numbersIn([impact, final]).filter((n) => !Number.isFinite(n) || Object.is(n, -0))).toEqual([]);
      expect(outcome).toBe(oracleOutcome(scene));
    },
    100,
  );
});

test('contact at the very end counts, and t₀ is then the duration itself', () => {
  expect(solve(board(7, 3, 10, { duration: 0.3 })).impact.t0).toBe(0.3);
  expect(solve(board(7, 3, 10, { duration: 0.29999999999999993 })).outcome).toBe('too-late');
  expect(solve(board(20, 3, 10, { duration: 2 })).outcome).toBe('hit');
});

// A hit is settled in floating point, and a graze exactly.
test.each([
  ['hit', board(8, 3)],
  ['graze', board(8, 5)],
])('a %s has a z with dimensions: 3, and only then', (outcome, scene) => {
  const plane = solve(scene);
  expect(plane.outcome).toBe(outcome);
  for (const dimensions of [undefined, 2]) {
    const ignoring = solve(withZ(scene, [50, NaN, 'far', 1], { dimensions }));
    expect(vectorsOf(ignoring)).toStrictEqual(vectorsOf(plane));
    expect(vectorsOf(ignoring).filter((vector) => 'z' in vector)).toEqual([]);
  }
  expect(vectorsOf(solve({ ...scene, dimensions: 3 }))).toEqual(
    vectorsOf(plane).map((vector) => ({ ...vector, z: 0 })),
  );
});

test('the working is in space too', () => {
  expect(solve(withZ(board(8, 0), [1, 2, 4, 2], { dimensions: 3 })).working).toMatchObject({
    d: { x: -8, y: 0, z: -3 },
    w: { x: 10, y: 0, z: 0 },
    roots: [0.4, 1.2],
  });
});

test.each([
  ...[0, -1, 2e12, Infinity, NaN, null, '2'].map((duration) => [
    { ...board(), duration },
    'duration must be a number over 0 and at most 1e12',
  ]),
  ...[1, 4, '3', null].map((dimensions) => [{ ...board(), dimensions }, 'dimensions must be 2 or 3']),
  [withZ(board(), [NaN], { dimensions: 3 }), 'spheres[0].position.z must be a number from -1e12 to 1e12'],
  [
    withZ(board(), [0, 0, 0, 2e12], { dimensions: 3 }),
    'spheres[1].velocity.z must be a number from -1e12 to 1e12',
  ],
])('refusal %# names the field and the range', (scene, message) => {
  expect(() => solve(scene)).toThrow(message);
});

// Here w comes from a subtraction that cancels, and a long duration multiplies its error.
test.each(['x', 'y', 'z'])('a slow chase along %s that ends in contact is not too late', (axis) => {
  const along = (value) => ({ x: 0, y: 0, [axis]: value });
  for (let tenths = 1; tenths <= 9; tenths++) {
    const spheres = [
      { position: along(0), velocity: along(Number(`1000.000${tenths}`)), radius: 1 },
      { position: along(100 * tenths + 2), velocity: along(1000), radius: 1 },
    ];
    expect(solve({ spheres, duration: 1e6, dimensions: 3 }).impact?.t0).toBe(1e6);
  }
});
