import fc from 'fast-check';
import { expect, test } from 'vitest';
import { givenResults } from '../../src/explore/steps/givens.ts';
import { solve } from '../../src/index.ts';
import { LOCALES } from '../../src/locales.ts';
import { bookProblems, valueOfWord } from '../support/book-problems.ts';
import { dot, norm, times } from '../support/by-hand.ts';
import { faultIn } from '../support/check-line.ts';
import { real } from '../support/real.ts';
import { boundaryScenes, holds, ordinaryScenes } from '../support/scenes.ts';
import { clamped, givensOf, symbolsOf } from '../support/symbols.ts';
import { revealedOf, sceneAt, sceneOfInput } from '../support/views.ts';
import { resultsOf, stepsOf } from '../support/working.ts';

const readers = fc.record({
  language: fc.constantFrom('en', 'fr'),
  substeps: fc.integer({ min: 1, max: 64 }),
  method: fc.constantFrom('square', 'dot'),
});

/** What each step's equation in t says is 0. */
const differencesOf = ({ f, gap, w, L }) => ({
  expand: [f],
  coefficients: [f],
  equate: w.map((_, axis) => (t) => gap(t)[axis]),
  perpendicular: [(t) => dot(gap(t), w)],
  within: [(t) => dot(gap(t), gap(t)).minus(times(L, L))],
});

/** Results are in N s and joules, and keep to the duration. */
function resultSymbols(symbols, { speedUnit = real(1) }) {
  const { I, E, 'E′': after, tA = real(0), tB, T } = symbols;
  const lost = E && E.minus(after).times(speedUnit).times(speedUnit);
  return {
    ...symbols,
    I: I?.times(speedUnit),
    Elost: lost,
    Ediss: lost,
    tA: clamped(tA),
    tB: tB ? clamped(tB) : T,
    tAB: (tB ? clamped(tB) : T)?.minus(clamped(tA)),
  };
}

/** Returns the ids of the steps that it has checked. */
function checkWorking(scene, givens, { language, substeps, method }) {
  const revealed = revealedOf(scene);
  const span = givens.T ?? real(revealed.when.span.toNumber());
  const symbols = {
    ...symbolsOf(givens),
    N: real(substeps),
    spelt: valueOfWord,
    sample: (k) => span.times(k).div(substeps),
  };
  expect(revealed.when.outcome).toBe(symbols.outcome);
  const symbolsAt = ['0.37', '0', '11'].map((t) => ({ ...symbols, t: real(t), D: norm(symbols.gap(t)) }));
  const differences = differencesOf(symbols);
  const steps = stepsOf(revealed, language, substeps, method);
  const results = [
    ...resultsOf(revealed, language),
    ...givenResults(revealed, true, LOCALES[language]).flat(),
  ];
  const faults = [
    ...steps.flatMap(({ id, lines }) => {
      // Points that would meet too late do so at a plain t.
      const at = id === 'outcome' ? [{ ...symbols, t: symbols.t1 }] : symbolsAt;
      return lines().flatMap((line) => faultIn(line, at, differences[id]));
    }),
    ...results.flatMap((result) =>
      result.row.length > 0 ? faultIn(result, [resultSymbols(symbols, givens)]) : [],
    ),
  ];
  expect(faults).toEqual([]);
  return steps.map(({ id }) => id);
}

test.each([
  ['any', ordinaryScenes, 150],
  ['colliding', ordinaryScenes.filter((input) => solve(input).impact !== null), 100],
  ['borderline', boundaryScenes, 80],
])('in %s scenes each "=" is true and each "≈" correctly rounded', (_, inputs, runs) => {
  holds(
    fc.tuple(inputs, readers),
    ([input, reader]) => checkWorking(sceneOfInput(input), givensOf(input), reader),
    runs,
  );
});

test('so it is in a book’s problems, in every kind of step', () => {
  const seen = new Set();
  holds(
    fc.tuple(bookProblems, readers),
    ([{ link, givens }, reader]) => checkWorking(sceneAt(link), givens, reader).forEach((id) => seen.add(id)),
    300,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(
      'resolve motion equate vertexForm roots relativeVelocity square perpendicular nearest within mirror pushed final caught missed'.split(
        ' ',
      ),
    ),
  );
});
