import { EXPLORE_ASKING } from '../../src/explore/questions/asking.ts';
import { describe, expect, test } from 'vitest';
import { conservationTable } from '../../src/explore/conservation-table.ts';
import { DEMO_SCENE } from '../../src/explore/examples.ts';
import { solveScene } from '../../src/explore/solution.ts';
import { bounceSteps } from '../../src/explore/steps/bounce.ts';
import { samplingVerdict, tunnellingSteps } from '../../src/explore/steps/tunnelling.ts';
import { whenSteps } from '../../src/explore/steps/when.ts';
import { distanceReadout, wordVerdict } from '../../src/explore/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { totalsOf } from '../../src/physics/conservation.ts';
import { latexOfRow, latexOfSteps } from '../../src/working/latex.ts';
import { plain } from '../support/text.ts';
import { boardWith, revealedOf, sceneAt } from '../support/views.ts';

const { en, fr } = LOCALES;
const board = (x = 8, y = 3, speed = 10) => boardWith(`x2=${x}&y2=${y}&vx1=${speed}`);
const compact = (latex) => latex.replace(/\\(left|right|mathrm|mathbf|,| )| /g, '');
const linesOf = (steps, id) =>
  steps
    .find((step) => step.id === id)
    .lines()
    .map(({ row }) => compact(latexOfRow(row, 'en')));
const when = (scene) => whenSteps(revealedOf(scene), en);

test('the check scene reads as on a board', () => {
  const steps = when(board());
  expect(linesOf(steps, 'coefficients').at(-1)).toBe('100{t}^{2}-160t+48=0');
  expect(linesOf(steps, 'discriminant')[0]).toMatch(/=\{\(-160\)\}\^\{2\}-4\\times100\\times48=6400>0$/);
  expect(linesOf(steps, 'roots').map((line) => line.split('=').slice(-2).join('='))).toEqual([
    '\\frac{2}{5}=0.4',
    '\\frac{6}{5}=1.2',
  ]);
});

test('a whole-number scene gets a simplified surd', () => {
  expect(linesOf(when(DEMO_SCENE), 'roots')[0]).toContain('=\\frac{84-\\sqrt{217}}{150}\\approx0.4618');
});

test('coefficients of 1 and 0 are not written', () => {
  expect(linesOf(when(sceneAt('#vx1=1&y2=3')), 'coefficients').at(-1)).toBe('{t}^{2}+5=0');
});

test.each([
  [board(), 'They touch at t₀ = 0.4,', ['discriminant', 'roots', 'outcome', 'positions']],
  [board(8, 5), 'They graze at t₀ = 0.8:', ['discriminant', 'roots', 'outcome', 'positions']],
  [
    board(8, 6),
    'no closer than 6, which is more than R = 5.',
    ['discriminant', 'outcome', 'square', 'nearest'],
  ],
  [board(20, 3), 'would touch at t = 1.6,', ['discriminant', 'roots', 'outcome']],
  [board(-8, 3), 'not approaching', ['discriminant', 'roots', 'outcome']],
  [board(3, 0), 'are 3 apart, less than R = 5.', ['discriminant', 'roots', 'outcome']],
  [board(8, 3, 0), 'the gap never changes', ['outcome']],
  [board(8, 3, 3.99992), 'would touch at t ≈ 1.00002,', ['discriminant', 'roots', 'outcome']],
])('verdict %# gives its reason, and the chain ends where it is decided', (scene, words, ids) => {
  expect(plain(wordVerdict(revealedOf(scene), en).join(''))).toContain(words);
  expect(
    when(scene)
      .slice(4)
      .map(({ id }) => id),
  ).toEqual(ids);
});

test('the readout is exactly R at an irrational t₀', () => {
  expect(plain(distanceReadout(revealedOf(DEMO_SCENE), 'impact', false, en))).toBe('distance = R = 38 px');
  expect(plain(distanceReadout(revealedOf(board()), 0.8, true, en))).toBe('distance = 3 < R = 5');
});

function ledger(keys) {
  const solution = solveScene(boardWith(keys));
  const groups = conservationTable(
    [totalsOf(solution), totalsOf(solution, solution.impact.velocities)],
    solution.impact.normal,
    solution.scene.values,
    en,
  );
  return Object.fromEntries(
    groups.flatMap(({ title, rows }) =>
      rows.map(([name, ...cells]) => [`${title}: ${name}`, cells.map(plain)]),
    ),
  );
}

test('equal masses leave at a right angle', () => {
  expect(ledger('model=impulse')).toMatchObject({
    'Velocity: Sphere 1': ['(10, 0)', '(3.6, −4.8)'],
    'Velocity: Sphere 2': ['(0, 0)', '(6.4, 4.8)'],
    'Speed: Sphere 1': ['10', '6'],
    'Direction from the x axis: Sphere 1': ['0°', '≈ −53.13°'],
    'Direction from the x axis: Angle between': ['–', '90°'],
  });
});

test.each([
  [1, '50'],
  [0.5, '38'],
  [0, '34'],
])('with e = %d the energy is %s and the momentum stays', (restitution, energy) => {
  expect(ledger(`model=impulse&e=${restitution}`)).toMatchObject({
    'Kinetic energy: Total': ['50', energy],
    'Momentum: Total': ['(10, 0)', '(10, 0)'],
  });
});

test('the mirror has equal angles in and out', () => {
  expect(ledger('')).toMatchObject({
    'Velocity: Sphere 1': ['(10, 0)', '(−2.8, −9.6)'],
    'Angle to the normal: Sphere 1': ['≈ 36.87°', '≈ 36.87°'],
  });
});

test('sampling says how late and how deep', () => {
  expect(plain(samplingVerdict(solveScene(board(20, 3, 40)), 2, en).join(''))).toBe(
    'Caught with 2 substeps at t = 0.5, late by 0.1 and at a depth of 2.',
  );
});

test('LaTeX holds nothing that pdfLaTeX cannot set', () => {
  for (const scene of [board(), board(-8, 3), board(8, 3, 1e12), board(3, 0, 0)]) {
    const steps = [
      ...whenSteps(revealedOf(scene), fr),
      ...bounceSteps(revealedOf(scene), fr),
      ...tunnellingSteps(revealedOf(scene), 3, fr),
    ];
    expect(latexOfSteps(steps, 'fr')).toMatch(/^[\n -~À-ÖØ-öø-ÿœ’]+$/);
  }
});

describe('two ships that pass 3 km apart', () => {
  const ships = '#units=km&duration=any&r1=0&r2=0&vx1=4&x2=8&y2=3';
  test.each([
    ['&within=5', 'In range from t = 1 h to t = 3 h, for 2 h.'],
    ['&within=5&clock=12:00', 'In range from 13:00 to 15:00, for 2 h.'],
    ['&within=2', 'never in range'],
  ])('have a range of %s in their verdict', (range, words) =>
    expect(plain(wordVerdict(revealedOf(sceneAt(ships + range)), en).join(''))).toContain(words),
  );

  test.each([
    ['', 90],
    ['&angles=bearing', 0],
  ])('have the direction of 2 from 1 then %s', (angles, degrees) => {
    const posed = { page: 'explore', scene: sceneAt(ships + angles), substeps: 1 };
    expect(EXPLORE_ASKING.question(posed, 'closest.angle').answer.toNumber()).toBe(degrees);
    expect(
      EXPLORE_ASKING.steps({ ...posed, asks: ['closest.angle'] }, en)
        .at(-1)
        .lines(),
    ).toHaveLength(2);
  });
});
