import { expect, test } from 'vitest';
import { runListing } from '../../src/explore/code/run.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { solve } from '../../src/index.ts';
import { bookProblems } from '../support/book-problems.ts';
import { holds } from '../support/scenes.ts';
import { symbolsOf } from '../support/symbols.ts';
import { inputOf, sceneAt } from '../support/views.ts';

/** Away from the boundaries between outcomes, which rounding a surd can cross. */
const clearProblems = bookProblems.filter(({ givens }) => {
  const { b, c, Δ, t1, T } = symbolsOf(givens);
  return [b, c, Δ, ...(t1 && T ? [t1.minus(T)] : [])].every((value) => value.abs().gt(1e-3));
});

const near = (vectors) =>
  vectors.map(({ parts }) =>
    Object.fromEntries(parts.map((part, axis) => ['xyz'[axis], expect.closeTo(part.toNumber(), 7)])),
  );

test('the library agrees with the exact solution of a book’s problem', () => {
  let impacts = 0;
  holds(
    clearProblems.filter(({ givens }) => givens.spheres[0].r.gt(0)),
    ({ link }) => {
      const scene = sceneAt(link);
      const { outcome, impact, final, duration } = solveScene(scene);
      impacts += Number(impact !== null);
      expect(solve(inputOf(scene))).toMatchObject({
        outcome,
        impact: impact && {
          t0: expect.closeTo(impact.t0.toNumber(), 9),
          positions: near(impact.positions),
          velocities: near(impact.velocities),
        },
        ...(duration && { final: near(final) }),
      });
    },
    200,
  );
  expect(impacts).toBeGreaterThan(40);
});

test('so does the listing', () => {
  holds(
    clearProblems,
    ({ link }) => {
      const solution = solveScene(sceneAt(link));
      const { outcome, impact } = solution;
      const result = impact && expect.closeTo(impact.t0.toNumber(), 9);
      expect(runListing(solution)).toMatchObject({ outcome, result, error: null });
    },
    200,
  );
});

test('with no limit, the time shown takes in all that happens', () => {
  holds(
    bookProblems.filter(({ givens }) => !givens.T),
    ({ link }) => {
      const { span, impact, closest, within } = solveScene(sceneAt(link));
      for (const t of [impact?.t0 ?? closest().t, within?.times?.to ?? 0]) expect(span.compare(t)).toBe(1);
    },
    100,
  );
});
