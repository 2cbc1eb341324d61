import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartFigure } from '../../src/drawing/chart.ts';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { describeBox } from '../../src/impact/boxes.ts';
import { chartAgainstLetter } from '../../src/impact/cases/letter-chart.ts';
import { ballMarks } from '../../src/impact/figure/balls.ts';
import { diagramMarks } from '../../src/impact/figure/diagram.ts';
import { timeChart } from '../../src/impact/figure/graphs.ts';
import { layOutDiagram } from '../../src/impact/figure/layout.ts';
import { drawStory } from '../../src/impact/motion/story-figure.ts';
import { impactResults } from '../../src/impact/results.ts';
import { GIVEN_KEYS } from '../../src/impact/scene.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { latexOfSteps } from '../../src/working/latex.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { impactOf } from '../support/impacts.ts';
import { holds, numbersIn } from '../support/scenes.ts';
import { storyOf } from '../support/staged.ts';

const SIZE = { width: 600, height: 420, textSize: 15 };
const sometimes = (odds, ...texts) => fc.option(fc.constantFrom(...texts), { nil: undefined, freq: odds });
const rarely = (...texts) =>
  fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, fc.constantFrom(...texts));
const SPEEDS = ['0', '1', '-1', '2', '3', '-4', '√2', '1e12', '1e-25', '5cos40'];

const anyGivens = fc
  .record({
    with: rarely('wall'),
    stick: rarely('1'),
    units: rarely('km'),
    angles: rarely('bearing'),
    e: sometimes(2, '0', '1', '1/2'),
    impulse: rarely('3'),
    lasts: rarely('1e-30'),
    ...Object.fromEntries(['cx', 'cy', 'wx', 'wy'].map((key) => [key, rarely('0', '1', '-2')])),
    ...Object.fromEntries(
      [1, 2].flatMap((n) => [
        [`m${n}`, sometimes(4, '1', '1', '2', '1e30', '1e-30')],
        [`ux${n}`, sometimes(4, ...SPEEDS)],
        ...['vx', 'uy', 'vy'].map((key) => [key + n, rarely(...SPEEDS)]),
        ...['u', 'v'].flatMap((when) => [
          [`${when}speed${n}`, rarely('0', '5', undefined, undefined)],
          [`${when}angle${n}`, rarely('0', '90', '40', undefined, undefined, undefined)],
        ]),
      ]),
    ),
    i2with: rarely('wall', 'sphere', 'partner'),
  })
  .map((keys) =>
    Object.fromEntries(
      Object.entries({ m1: '1', ...keys, shown: keys.i2with && '2' }).filter(([, text]) => text),
    ),
  );

test('any givens at all give a verdict, and a page with no undefined or infinite number', () => {
  holds(
    fc.tuple(
      anyGivens,
      fc.constantFrom(0, 2, 3, 3, 3),
      fc.constantFrom('en', 'fr'),
      fc.constantFrom('velocity', 'momentum', 'energy'),
    ),
    ([keys, level, language, plot]) => {
      const [impact, locale] = [impactOf(keys, level), LOCALES[language]];
      const layout = layOutDiagram(impact, SIZE);
      const story = storyOf(keys, '', { level });
      const [letter] = story.tried.letters;
      const charts = [
        letter && chartAgainstLetter(story, letter, undefined, locale),
        timeChart(impact, { plot, fromCentre: level === 3 }, locale),
      ];
      const marks = [
        ...diagramMarks(impact, layout, locale),
        ...ballMarks(impact, layout, 0),
        ...drawStory(story, SIZE, locale, story.motion.horizon).marks,
        ...charts.flatMap((chart) => (chart ? chartFigure(chart, SIZE, locale).marks : [])),
      ];
      const verdict = impactVerdict(impact, locale).join('');
      const words = [
        verdict,
        latexOfSteps(impactSteps(impact, locale), language),
        ...impactResults(impact, locale).map(({ row }) => textOfRow(row, language)),
        ...GIVEN_KEYS.map((key) => describeBox(impact, key, locale).text),
        ...marks.map(({ text }) => text ?? ''),
      ];
      expect(verdict).not.toBe('');
      expect(words.join(' ')).not.toMatch(/undefined|NaN|Infinity|−0(?![.,\d])/);
      expect(numbersIn(marks).every(Number.isFinite)).toBe(true);
    },
    120,
  );
});

test.each([
  ['m1=2&m2=1&uspeed1=6&uangle1=30&ux2=0&e=0.5', [30, 49.11]],
  ['m1=5&m2=1&ux1=6&uy1=1&ux2=2&uy2=-3&e=0.5', [9.462, 56.31, 11.31, 23.2]],
  ['m1=1&m2=4&ux1=-1&uy1=2&ux2=-5&uy2=2&e=0.6', [63.43, 21.8, 18.1, 28.26]],
])('the diagram marks acute angles, clear of each other: %s', (keys, angles) => {
  const impact = impactOf(keys);
  const labels = diagramMarks(impact, layOutDiagram(impact, SIZE), LOCALES.en).filter(({ text }) =>
    text?.endsWith('°'),
  );
  expect(labels.map(({ text }) => Number(text.replace(/[^\d.]/g, '')))).toEqual(angles);
  const boxes = labels.map((label) => boxOfText(label));
  boxes.forEach((a, index) => {
    const crossed = boxes
      .slice(0, index)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    expect(crossed).toEqual([]);
  });
});

test('from the centre of mass, the total momentum is 0 and sticking takes all the energy', () => {
  const labelsOf = (plot) =>
    timeChart(
      impactOf('m1=2&m2=1&ux1=6&ux2=-3&stick=1'),
      { plot, fromCentre: true },
      LOCALES.en,
    ).shapes.flatMap(({ label }) => label?.replace(/\s/g, ' ') ?? []);
  expect(labelsOf('momentum')).toEqual(['p₁ = 6', 'p₁ = 0', 'p₂ = −6', 'p₂ = 0', 'total = 0', 'total = 0']);
  expect(labelsOf('energy').slice(-2)).toEqual(['total = 27', 'total = 0']);
});
