import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catches, guaranteedSubsteps } from '../../src/physics/sweep/sampling.ts';
import { exactOf } from '../../src/scene/solution.ts';
import { symbolsOf } from '../support/calculator.ts';
import { board, holds, ordinaryScenes } from '../support/scenes.ts';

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
      const { f } = symbolsOf(scene, substeps);
      const isFound = Array.from({ length: substeps }, (_, k) =>
        f(Big(k + 1).div(substeps)).lte('1e-50'),
      ).includes(true);
      expect(catches(solution, substeps)).toBe(isFound);
      const enough = solution.impact && guaranteedSubsteps(solution);
      if (enough) expect(catches(solution, Number(enough) + substeps - 1)).toBe(true);
    },
    300,
  );
});
