import Big from 'big.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounceSteps, conservationSteps } from '../../src/explain/bounce-steps.ts';
import { latexOfRow } from '../../src/explain/latex.ts';
import { tunnellingSteps } from '../../src/explain/tunnelling-steps.ts';
import { whenSteps } from '../../src/explain/when-steps.ts';
import { LOCALES } from '../../src/language/locale.ts';
import { exactOf, solutionOf } from '../../src/scene/solution.ts';
import { calculate, partsOf, symbolsOf } from '../support/calculator.ts';
import { boundaryScenes, holds, ordinaryScenes } from '../support/scenes.ts';

function sidesOf(row) {
  const sides = [{ row: [] }];
  for (const token of row) {
    if (token.kind === 'relation') sides.push({ relation: token.text, row: [] });
    else sides.at(-1).row.push(token);
  }
  return sides;
}

const isSame = (one, other) =>
  partsOf(one).every((part, index) => part.minus(partsOf(other)[index]).abs().lt('1e-32'));

/** The numbers of a result such as "−0.4618" or "(310.8, 320)". */
const literalsOf = (row) =>
  row.flatMap((token) =>
    token.kind === 'pair'
      ? [...literalsOf(token.first), ...literalsOf(token.second)]
      : token.kind === 'number'
        ? [token.size]
        : [],
  );

function roundsTo(value, result, symbols) {
  const printed = partsOf(calculate(result, symbols));
  return literalsOf(result).every(({ units }, index) =>
    isSame(
      partsOf(value)
        [index].round(45)
        .prec(Math.max(4, String(units).length), Big.roundHalfUp),
      printed[index],
    ),
  );
}

function checkLine({ row, isCondition }, symbols) {
  const sides = sidesOf(row);
  const written = latexOfRow(row, 'en');
  expect(written).not.toMatch(/[+-] -|(^|[ (])1 \{?t/);
  const values = sides.map((side) => calculate(side.row, symbols));
  if (isCondition)
    return expect(isSame(values[0].minus(values[1]), symbols.f(symbols.t)), written).toBe(true);

  const result = sides.findLast(({ relation }) => relation === '≈')?.row;
  sides.forEach(({ relation }, index) => {
    if (relation === '=') expect(isSame(values[0], values[index]), written).toBe(true);
    // The true value and a calculator's, from the rounded numbers shown, both round to the result.
    if (relation === '≈')
      expect(
        [0, index].every((side) => roundsTo(values[side], result, symbols)),
        written,
      ).toBe(true);
    if (relation === '<' || relation === '>') {
      for (const side of [0, index - 1])
        expect(values[side].cmp(values[index]), written).toBe(relation === '<' ? -1 : 1);
    }
  });
}

test.each([
  ['any', ordinaryScenes, 300],
  ['colliding', ordinaryScenes.filter((scene) => solutionOf(scene).impact !== null), 200],
  ['borderline', boundaryScenes, 120],
])('in %s scenes each "=" is true and each "≈" correctly rounded', (_, scenes, runs) => {
  holds(
    fc.tuple(scenes, fc.integer({ min: 1, max: 64 })),
    ([scene, substeps]) => {
      const { en } = LOCALES;
      const steps = [
        ...whenSteps(exactOf(scene), en),
        ...bounceSteps(scene, en),
        ...conservationSteps(scene, en),
        ...tunnellingSteps(exactOf(scene), substeps, en),
      ];
      const symbols = symbolsOf(scene, substeps);
      for (const line of steps.flatMap(({ lines }) => lines)) checkLine(line, symbols);
    },
    runs,
  );
});
