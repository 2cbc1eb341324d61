// How the Impact page rounds, and what its working lights.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeBox } from '../../src/impact/boxes.ts';
import { drawDiagram } from '../../src/impact/figure/whole-diagram.ts';
import { impactResults } from '../../src/impact/results.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { LOCALES } from '../../src/locales.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { partsOf } from '../support/by-hand.ts';
import { calculate } from '../support/calculator.ts';
import { impactOf } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';

const { en } = LOCALES;
const SIZE = { width: 600, height: 420, textSize: 15 };
const plain = (text) => text.replace(/\s+/g, ' ');
const written = (row) => plain(textOfRow(row, 'en'));
const rowsOf = (impact) => impactSteps(impact, en).flatMap((step) => step.lines().map(({ row }) => row));
const labelsOf = (impact) =>
  drawDiagram(impact, SIZE, en).marks.flatMap(({ text }) => (text ? plain(text) : []));

/** The sides of a line that hold numbers alone. */
function sumsIn(row) {
  const sides = [[]];
  for (const token of row)
    if (token.kind === 'relation') sides.push([]);
    else sides.at(-1).push(token);
  return sides.filter((side) => !/[a-zA-Zφθ°]|\(\d\)$|\s\s/.test(textOfRow(side, 'en')));
}

test('a calculator gives each result from the numbers in its line, however nearly they cancel', () => {
  let checked = 0;
  const nearly = fc.record({
    angle: fc.integer({ min: 1, max: 89 }),
    digits: fc.integer({ min: 2, max: 12 }),
  });
  holds(
    nearly,
    ({ angle, digits }) => {
      const ux2 = (5 * Math.cos((angle * Math.PI) / 180) - 10 ** -digits).toFixed(digits + 2);
      for (const link of [
        `m1=2&m2=3&uspeed1=5&uangle1=${angle}&ux2=${ux2}&e=0.3`,
        `m1=2&m2=3&uspeed1=5&uangle1=${angle}&ux2=-1&cx=5&cy=1&e=0.${'9'.repeat(digits)}`,
      ])
        for (const row of rowsOf(impactOf(link))) {
          const [first, ...rest] = sumsIn(row).map((side) =>
            partsOf(calculate(side, {})).map((part) => part.toNumber()),
          );
          for (const side of rest) {
            for (const [axis, part] of first.entries())
              expect(Math.abs(part - side[axis]), written(row)).toBeLessThanOrEqual(5.01e-4 * Math.abs(part));
            checked++;
          }
        }
    },
    25,
  );
  expect(checked).toBeGreaterThan(200);
});

test('two sides that are said to differ are seen to', () => {
  const row = rowsOf(impactOf('with=wall&ux1=5cos40&vx1=-3.8302222&e=1')).at(-1);
  expect(written(row)).toMatch(/^−3\.830 ?222 ?2 ≠ −1 × 3\.830 ?222 ?215/);
});

test('results that differ are not rounded to one number, nor e to 1', () => {
  const impact = impactOf('m1=2&m2=5&ux1=5&ux2=0&e=0.00001');
  const results = impactResults(impact, en).map(({ row }) => written(row).split('≈ ').at(-1));
  expect(results.slice(0, 2)).toEqual(['1.4285', '1.429']);
  expect(labelsOf(impact)).toEqual(expect.arrayContaining(['v₁ ≈ 1.4285 m/s', 'v₂ ≈ 1.429 m/s']));
  expect(describeBox(impactOf('with=wall&ux1=3&vx1=-3.00001'), 'e', en).text).toBe('≈1.000003');
});

test('givens are written as they were typed', () => {
  const impact = impactOf('m1=0.123456789&m2=5/2&ux1=5√3&ux2=0&e=1/4');
  expect(labelsOf(impact)).toEqual(
    expect.arrayContaining(['e = 1/4', 'm₁ = 0.123456789 kg', 'm₂ = 5/2 kg', 'u₁ = 5√3 m/s']),
  );
  expect(rowsOf(impact).map(written).join('\n')).toMatch(/v2 − v1 = \(?1\/4/);
  expect(labelsOf(impactOf('m1=2&m2=3&ux1=5&ux2=0&e=0.25'))).toContain('e = 0.25');
});

test('the energy of typed speeds is exact, at any angle', () => {
  const impact = impactOf('m1=2&m2=3&uspeed1=5&uangle1=40&ux2=-1&uy2=2&e=1/4');
  expect(impactResults(impact, en).map(({ row }) => written(row))).toContain('Ebefore = (65/2) = 32.5');
});

test('an elastic impact loses exactly nothing, and a result is stated once', () => {
  const impact = impactOf('m1=2&m2=3&uspeed1=5&uangle1=40&ux2=0&e=1');
  expect(impactResults(impact, en).map(({ row }) => written(row))).toEqual(
    expect.arrayContaining(['Eafter = 25', 'Elost = 0']),
  );
  expect(
    rowsOf(impact)
      .map(written)
      .filter((line) => line.startsWith('I '))
      .map((line) => line.split(' ').at(-1)),
  ).toEqual(['9.193']);
});

test('each step lights what it speaks of, and each such thing is marked', () => {
  const impact = impactOf('m1=2&m2=3&ux1=5&uy1=1&ux2=0&cx=2&cy=1&e=0.5');
  const steps = impactSteps(impact, en);
  const lit = (id) => steps.find((step) => step.id.endsWith(id)).highlights.toSorted();
  expect(lit('momentum')).toEqual(['m1', 'm2', 'u1', 'u2', 'v1', 'v2']);
  expect(lit('restitution')).toEqual(['e', 'u1', 'u2', 'v1', 'v2']);
  expect(lit('line')).toEqual(['line']);
  const all = new Set(steps.flatMap((step) => step.highlights));
  expect(all.size).toBe(9);
  for (const one of all)
    expect(drawDiagram(impact, SIZE, en, [one]).marks.length, one).toBeGreaterThan(
      drawDiagram(impact, SIZE, en).marks.length,
    );
});
