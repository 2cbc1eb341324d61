import { distance } from '../../src/math/vector.ts';
import { nearestIn, overlaps } from '../../src/drawing/viewport.ts';
import { solveChain } from '../../src/impact/chain.ts';
import { impactFrom } from '../../src/impact/keys.ts';
import { revealImpact } from '../../src/impact/revealed.ts';
import { EXAM_STYLE } from '../support/exam-style.ts';
import { PUBLISHED } from '../support/published.ts';
import { WORDED } from '../support/worded-questions.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartFigure } from '../../src/drawing/chart.ts';
import { boxOfText } from '../../src/drawing/text-size.ts';
import { describeBox } from '../../src/impact/boxes.ts';
import { chartAgainstLetter } from '../../src/impact/cases/letter-chart.ts';
import { timeChart } from '../../src/impact/figure/graphs.ts';
import { drawStory } from '../../src/impact/motion/story-figure.ts';
import { drawDiagram } from '../../src/impact/figure/whole-diagram.ts';
import { impactResults } from '../../src/impact/results.ts';
import { GIVEN_KEYS } from '../../src/impact/scene.ts';
import { impactSteps } from '../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../src/impact/verdict.ts';
import { LOCALES } from '../../src/locales.ts';
import { latexOfSteps } from '../../src/working/latex.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { impactOf, keysOf } from '../support/impacts.ts';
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
    burst: rarely('1'),
    m3: rarely('2'),
    released: rarely('5'),
    mu: rarely('0.5'),
    ...Object.fromEntries(['drop1', 'rise1', 'slide2'].map((key) => [key, rarely('0', '2', 'h', undefined)])),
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
      const story = storyOf(keys, '', { level });
      const [letter] = story.tried.letters;
      const charts = [
        letter && chartAgainstLetter(story, letter, undefined, locale),
        timeChart(impact, { plot, fromCentre: level === 3 }, locale),
      ];
      const marks = [
        ...drawStory(story, SIZE, locale, story.motion.horizon).marks,
        ...drawDiagram(impact, SIZE, locale).marks,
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

const textsOf = (link, level = 3) =>
  drawDiagram(impactOf(link, level), SIZE, LOCALES.en).marks.flatMap(
    ({ text }) => text?.replace(/\s/g, ' ') ?? [],
  );

test.each([
  ['with=wall&drop1=2&rise1=1.28', ['H = 2 m', 'h = 1.28 m', 'e = 0.8', 'positive ↓']],
  ['stick=1&m1=1&m2=3&ux2=0&slide1=5&mu=0.4&g=10', ['s = 5 m', 'μ = 0.4', 'g = 10 m/s²']],
  [
    'm1=1&m2=1&ux1=6&ux2=0&e=1&mu=0.5&legs=slide2&i2carry=2&i2with=wall&i2e=1&i2travel=2',
    ['If nothing were in its way'],
  ],
  ['burst=1&m1=1&m2=2&m3=3&ux1=2&vx1=-6&vx2=6', ['6 kg', 'v₃ = 2 m/s']],
  ['m1=1&m2=1&uspeed1=4&uangle1=0&uspeed2=0&vangle1=40&vangle2=-35', ['40°', '35°', 'm₁u₁', 'm₁v₁', 'm₂v₂']],
  ['name1=P&m1=m&m2=m&ux1=4u&ux2=0', ['4u', 'restitution e']],
])('the figure shows what the story has: %s', (link, labels) => {
  expect(textsOf(link)).toEqual(expect.arrayContaining(labels));
});

test('a question given by angles shows them before it is solved, and no line of centres', () => {
  const labels = textsOf('m1=1&m2=1&uspeed1=4&uangle1=0&uspeed2=0&vangle1=40&vangle2=-35', 0);
  expect(labels).toEqual(expect.arrayContaining(['40°', '35°', 'v₁ = ?']));
  expect(labels.join()).not.toMatch(/centres|e [=≈]|m₁v₁/);
});

const STEEP = 'm1=2&m2=1&ux1=4&uy1=3&ux2=-1&uy2=2&cx=1&cy=1&e=0.5';

test.each([
  ['phone', { width: 340, textSize: 13 }, LOCALES.fr],
  ['projector', { width: 560, textSize: 20 }, LOCALES.en],
])('on a %s, no label is lost, cut off or covered, and no arc crosses a ball', (_, size, locale) => {
  const faults = [];
  for (const link of [
    STEEP,
    ...[...PUBLISHED, ...WORDED].map((part) => part.link),
    ...EXAM_STYLE.map(([each]) => each),
  ])
    for (const solved of solveChain(impactFrom(keysOf(link)))) {
      const impact = revealImpact(solved, { level: 3 });
      const { marks, width, height } = drawDiagram(impact, size, locale);
      const balls = marks.filter(({ isShaded }) => isShaded);
      const texts = marks.filter(
        ({ kind, at }) => kind === 'text' && !balls.some(({ centre }) => distance(centre, at) < 1),
      );
      const isOnBall = (nearest) =>
        balls.some(({ centre, radius }) => distance(nearest(centre), centre) < radius - 1);
      const wanted = drawDiagram(impact, { width: 2000, textSize: 13 }, locale).marks.filter(
        ({ halo }) => halo,
      );
      for (const { text } of wanted)
        if (!texts.some((mark) => mark.text === text)) faults.push(`${link}: ${text} is lost`);
      for (const [place, mark] of texts.entries()) {
        const box = boxOfText(mark);
        const isCut =
          box.left < -0.5 || box.top < -0.5 || box.right > width + 0.5 || box.bottom > height + 0.5;
        const isCovered = texts.slice(place + 1).some((other) => overlaps(box, boxOfText(other)));
        if (isCut || isCovered || isOnBall((centre) => nearestIn(box, centre)))
          faults.push(`${link}: ${mark.text}`);
      }
      const arcs = marks.filter(({ points, head }) => points?.length > 2 && !head);
      if (arcs.some(({ points }) => points.some((point) => isOnBall(() => point))))
        faults.push(`${link}: an arc`);
    }
  expect(faults).toEqual([]);
});

test.each([
  ['m1=2&m2=1&uspeed1=6&uangle1=30&ux2=0&e=0.5', [30, 49.11]],
  ['m1=5&m2=1&ux1=6&uy1=1&ux2=2&uy2=-3&e=0.5', [9.462, 56.31, 11.31, 23.2]],
  ['m1=1&m2=4&ux1=-1&uy1=2&ux2=-5&uy2=2&e=0.6', [63.43, 21.8, 18.1, 28.26]],
])('the diagram marks acute angles, clear of each other: %s', (keys, angles) => {
  const impact = impactOf(keys);
  const labels = drawDiagram(impact, SIZE, LOCALES.en).marks.filter(({ text }) => text?.endsWith('°'));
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
