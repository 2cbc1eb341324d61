import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Exact } from '../../src/math/exact.ts';
import { exactInputOf } from '../../src/physics/sweep/exact-input.ts';
import { catches, firstCatch, guaranteedSubsteps } from '../../src/physics/sweep/sampling.ts';
import { solveExactly } from '../../src/physics/sweep/solve-exactly.ts';
import { real } from '../support/real.ts';
import { board, holds, ordinaryScenes } from '../support/scenes.ts';
import { givensOf, symbolsOf } from '../support/symbols.ts';

const exactOf = (scene) => solveExactly(exactInputOf(scene));
const pattern = (scene) => [1, 2, 3, 4].map((substeps) => catches(exactOf(scene), substeps));

test('more substeps can do worse', () => {
  expect(pattern(board(8, 3, 40))).toEqual([false, false, false, true]);
  expect(pattern(board(20, 3, 40))).toEqual([false, true, false, true]);
  expect(guaranteedSubsteps(exactOf(board(20, 3, 40)))).toBe(5n);
});

test('touching counts, but nothing guarantees catching a graze', () => {
  expect(catches(exactOf(board(8, 5)), 5)).toBe(true);
  expect(guaranteedSubsteps(exactOf(board(8, 5)))).toBeNull();
});

test('it agrees with moving and testing, and its guarantee holds', () => {
  holds(
    fc.tuple(ordinaryScenes, fc.integer({ min: 1, max: 12 })),
    ([scene, substeps]) => {
      const solution = exactOf(scene);
      const { f } = symbolsOf(givensOf(scene));
      const isFound = Array.from({ length: substeps }, (_, k) =>
        f(real(k + 1).div(substeps)).lt('1e-50'),
      ).includes(true);
      expect(catches(solution, substeps)).toBe(isFound);
      const enough = solution.impact && guaranteedSubsteps(solution);
      if (enough) expect(catches(solution, Number(enough) + substeps - 1)).toBe(true);
    },
    300,
  );
});

test('samples spread over the duration, or over a given span', () => {
  // In contact from t = 1.6 to 2.4.
  const limited = exactOf(board(20, 3, 10, { duration: 4 }));
  const unlimited = solveExactly({ ...limited, duration: null });
  for (const [solution, span] of [[limited], [unlimited, Exact.of(4)]]) {
    expect([1, 2, 3, 4].map((substeps) => catches(solution, substeps, span))).toEqual([
      false,
      true,
      false,
      true,
    ]);
    const { sample, t, delay, depth } = firstCatch(solution, 4, span);
    expect([sample, t.toNumber(), delay.toNumber(), depth.toNumber()]).toEqual([2, 2, 0.4, 2]);
    expect(guaranteedSubsteps(solution, span)).toBe(5n);
  }
  expect([1.5, 1.6, 2.4, 2.5].map((span) => guaranteedSubsteps(unlimited, Exact.of(span)))).toEqual([
    null,
    1n,
    1n,
    4n,
  ]);
  expect(() => catches(unlimited, 4)).toThrow('a span must be given');
});
