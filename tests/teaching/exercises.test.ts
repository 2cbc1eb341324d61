import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { generateSheet, readSheetNumber } from '../../src/formats/sheet-number.ts';
import { LOCALES } from '../../src/locales.ts';
import { labelOf, shortAnswersOf, wordStatement, workAnswer } from '../../src/teaching/exercise-text.ts';
import { askingFor, placeAlone } from '../../src/teaching/exercise.ts';
import { mark } from '../../src/teaching/marker.ts';
import { knownAsks, questionFor, questionsOf, usualAsks } from '../../src/teaching/questions.ts';
import { textOfRow } from '../../src/working/plain-text.ts';
import { partsOfAnswer } from '../../src/working/question.ts';
import { bookProblems } from '../support/book-problems.ts';
import { forwardImpacts } from '../support/impacts.ts';
import { holds } from '../support/scenes.ts';
import { NONSENSE } from '../support/text.ts';

const PROBLEMS = JSON.parse(readFileSync('tests/samples/problems.json', 'utf8'));
const CHAIN = 'page=impact&m1=0.3&ux1=3&m2=0.2&ux2=-2&e=0.8&i2carry=2&i2with=wall&i2e=0.7';
const DIRECT = 'page=impact&m1=2&ux1=6&m2=1&ux2=-3&e=0.5';
const BOARD = 'vx1=10&r1=2&x2=8&y2=3&r2=3';

/** With no asks, it asks all that the scene offers. */
function exerciseOf(link, ...asks) {
  const { view, route } = readLink(`#${link}`, 'en').value;
  const source = { page: route.page, scene: view.scene, substeps: 3 };
  return {
    ...source,
    asks: asks.length > 0 ? asks : knownAsks(source).filter((id) => questionFor(source, id)),
  };
}

const questionOf = (link, id) => questionsOf(exerciseOf(link, id))[0];
const spaced = (text) => text.replace(/\s/g, ' ');
const marksOf = (exercise, locale) =>
  askingFor(exercise)
    .figures(exercise, locale)
    .flatMap(({ marks }) => marks);
const keyOf = (exercise, locale) =>
  workAnswer(exercise, locale).flatMap(({ title, reason, lines }) => [
    `${title} ${reason}`,
    ...lines().map(({ row, unit = '' }) => spaced(`${textOfRow(row, locale.language)} ${unit}`)),
  ]);

test.each(PROBLEMS)('a published problem is asked with its answers: $about', ({ link, expected }) => {
  const questions = questionsOf(exerciseOf(link));
  const values = Object.fromEntries(
    questions.flatMap(({ id, answer }) =>
      (answer ? partsOfAnswer(answer) : []).flatMap((part, axis) =>
        [...(axis === 0 ? [id] : []), `${id}.${'xyz'[axis]}`].map((name) => [name, part.toNumber()]),
      ),
    ),
  );
  for (const [name, value] of Object.entries(expected))
    expect(values[name] ?? null, name).toEqual(value === null ? null : expect.closeTo(value, 4));
});

test.each([
  ...PROBLEMS.map(({ link }) => link),
  CHAIN,
  `${BOARD}&model=impulse&units=km&duration=2&e=1/3`,
  `${BOARD}&vx2=-1&coords=screen&dims=3&z2=1&within=6`,
  'x2=1',
  'r1=0&r2=0&x2=0',
  'vx1=1e12&x2=1e12&r1=1e-30&r2=0&duration=any',
  'page=impact&m1=2m&ux1=3u&m2=m&ux2=0',
  'page=impact&m1=2&ux1=3&uy1=1&m2=1&ux2=0',
  'page=impact&with=wall&uangle1=30&vangle1=160',
  'page=impact&m1=2&m2=3&impulse=6&e=0.5',
])('every ask of %s has words, a figure and a key of its own', (link) => {
  const all = exerciseOf(link);
  expect(all.asks).toEqual(expect.arrayContaining(usualAsks(all)));
  expect(usualAsks(all)).not.toEqual([]);
  for (const locale of Object.values(LOCALES)) {
    const labels = questionsOf(all).map((question) => labelOf(all, question, locale));
    expect(new Set(labels).size).toBe(all.asks.length);
    const words = [wordStatement(placeAlone(all), locale), shortAnswersOf(all, locale), keyOf(all, locale)];
    expect(JSON.stringify([words, marksOf(all, locale)])).not.toMatch(
      /undefined|NaN|Infinity|:null|\[object/,
    );
  }
  for (const id of all.asks) expect(workAnswer({ ...all, asks: [id] }, LOCALES.en), id).not.toEqual([]);
});

test.each([
  ['page=impact&m1=2&ux1=3&m2=1&ux2=3&e=0.5', []],
  ['page=impact&m1=2&ux1=6&m2=1&ux2=-3&e=0.5&vx1=9', []],
  [DIRECT, ['v1', 'v2', 'impulse', 'energy.before', 'energy.after', 'energy.lost']],
  ['r1=0&r2=0&x2=5', ['outcome', 'w', 'w.speed']],
])('%s offers only what it determines', (link, asks) => expect(exerciseOf(link).asks).toEqual(asks));

test('in any scene, every answer rounded to four digits is right, and the words make sense', () => {
  const impacts = fc
    .oneof(forwardImpacts(false), forwardImpacts(true))
    .map((keys) => ({ link: `page=impact&${new URLSearchParams(keys).toString()}` }));
  holds(
    fc.oneof(bookProblems, impacts),
    ({ link }) => {
      const exercise = exerciseOf(link.replace('#', ''));
      for (const question of questionsOf(exercise).filter((each) => 'answer' in each)) {
        const texts = partsOfAnswer(question.answer).map((part) =>
          part.toNumber().toPrecision(question.form === 'count' ? 12 : 4),
        );
        expect(mark(texts, 'en', question).kind, question.id).toBe('right');
      }
      const words = [
        ...Object.values(wordStatement(placeAlone(exercise), LOCALES.fr)),
        ...shortAnswersOf(exercise, LOCALES.fr),
        ...keyOf(exercise, LOCALES.fr),
      ];
      expect(words.filter((text) => NONSENSE.test(text))).toEqual([]);
    },
    60,
  );
});

test('an id that is not an ask is left out', () => {
  for (const link of [BOARD, DIRECT])
    expect(questionsOf(exerciseOf(link, 'constructor', 'i1.v1', 'i9.v1', 'm1', ''))).toEqual([]);
});

test('a statement has the givens as they were typed, or the teacher’s own words', () => {
  const ships = exerciseOf(
    'r1=0&r2=0&duration=any&units=km&angles=bearing&vx1=5cos40°&y2=1/3&speed2=15&angle2=25',
  );
  expect(spaced(wordStatement(placeAlone(ships), LOCALES.en).givens)).toBe(
    'Point 1 starts at (0, 0) km with velocity (5cos40°, 0) km/h. Point 2 starts at (0, 1/3) km with speed 15 km/h, ' +
      'on a bearing of 025°. North is up, and the x axis points east.',
  );
  expect(wordStatement(placeAlone({ ...ships, wording: ' Two $ships$ <b> ' }), LOCALES.fr).givens).toBe(
    'Two $ships$ <b>',
  );
});

test('neither the task nor the figure gives an answer away', () => {
  const [hit, miss] = [BOARD, `${BOARD}&y2=9`].map((link) => exerciseOf(link, 'outcome', 't0', 'after1'));
  expect(wordStatement(placeAlone(hit), LOCALES.en).task).toBe(
    wordStatement(placeAlone(miss), LOCALES.en).task,
  );
  for (const exercise of [exerciseOf(CHAIN), exerciseOf(`${CHAIN}&shown=2`)]) {
    const shown = JSON.stringify([
      wordStatement(placeAlone(exercise), LOCALES.en),
      marksOf(exercise, LOCALES.en).map(({ text }) => text),
    ]);
    expect(shown).not.toMatch(/0\.6|3\.4|2\.38/);
  }
});

test('a chain is asked impact by impact, and "Show me" opens the last one asked', () => {
  const exercise = exerciseOf(CHAIN, 'v2', 'i2.v1', 'i2.again');
  expect(shortAnswersOf(exercise, LOCALES.en).map(spaced)).toEqual([
    'Impact 1, v₂ = 3.4 m/s',
    'Impact 2, v₂′ = −2.38 m/s',
    'Impact 2. Will spheres 1 and 2 meet again? Yes',
  ]);
  expect(askingFor(exercise).view(exercise).scene).toMatchObject({ shown: 1 });
});

test.each([
  ['vx1=2&vx2=2&x2=5', ['no-relative-motion', 'not-approaching']],
  ['vx1=-2&x2=1', ['overlap', 'not-approaching']],
  ['x2=1', ['overlap', 'no-relative-motion', 'not-approaching']],
  ['vx1=2&x2=1', ['overlap']],
  ['vx1=10&x2=5&y2=2', ['graze', 'hit']],
])('every true statement about %s is right', (link, truths) => {
  const { right, alsoTrue } = questionOf(link, 'outcome');
  expect([right, ...alsoTrue]).toEqual(truths);
});

describe('marking', () => {
  test('each question of a sheet has its own dimension', () => {
    const [[exercise]] = generateSheet(readSheetNumber('104106112345').value);
    const marked = (id, text) =>
      mark(
        [text],
        'en',
        questionsOf(exercise).find((each) => each.id === id),
      ).kind;
    expect([marked('t0', '0.25 s'), marked('impulse', '32 kg m/s')]).toEqual(['right', 'right']);
    expect([marked('t0', '0.25 J'), marked('impulse', '32 m/s')]).toEqual(['wrongUnit', 'wrongUnit']);
  });

  test.each([
    [DIRECT, 'v1', '4.5', 'signsIgnored'],
    [DIRECT, 'v2', '0', 'restitutionSign'],
    [DIRECT, 'v1', '-3', 'massesSwapped'],
    [DIRECT, 'v2', '9', 'eIgnored'],
    [DIRECT, 'energy.lost', '40.5', 'half'],
    ['page=impact&m1=3&ux1=8&m2=1&ux2=0&stick=1', 'v1', '4', 'massesIgnored'],
    ['page=impact&with=wall&m1=2&ux1=4&e=0.5', 'impulse', '4', 'changeOfSpeed'],
    ['page=impact&with=wall&ux1=4&uy1=6&e=0.5', 'v1', '(-2, -3)', 'acrossKept'],
    ['page=impact&m1=2&ux1=12&ux2=-8&vx1=3&vx2=4', 'e', '20', 'eInverted'],
    ['page=impact&m1=2m&ux1=3u&m2=m&ux2=0&e=0.5', 'v2', '3u', 'right'],
    ['page=impact&m1=2&ux1=3&m2=1&ux2=0', 'v1', '2 - e', 'right'],
    ['page=impact&m1=2&ux1=3&m2=1&ux2=0', 'v1', '2|-1', 'right'],
    ['page=impact&m1=2&ux1=3&m2=1&ux2=0', 'v1', '(2, -1)|', 'right'],
    ['page=impact&m1=2&ux1=3&m2=1&ux2=0', 'v1', '2|1', 'onePart'],
    ['page=impact&m1=2m&ux1=3u&m2=m&ux2=0', 'v1', '2u|-u', 'right'],
    ['r1=0&r2=0&duration=any&vx1=3&vy1=-3&x2=5', 'w.angle', '-45', 'right'],
    ['r1=0&r2=0&duration=any&units=km&vx1=4&x2=8&y2=3', 'closest.t', '120 min', 'right'],
    ['r1=0&r2=0&duration=any&vx1=4&x2=8&y2=3', 'closest.distance', '9', 'noRoot'],
  ])('%s: %s typed as %s is %s', (link, id, text, verdict) => {
    const marked = mark(text.split('|'), 'en', questionOf(link, id));
    expect(marked.slip ?? marked.kind).toBe(verdict);
  });
});

test('the key gives momentum and energy with their units, and the loss in joules', () => {
  const exercise = exerciseOf('vx1=36&x2=11&m1=2&m2=3&e=0&model=impulse&units=km', 'lost');
  const key = keyOf(exercise, LOCALES.en);
  expect(key.filter((line) => line.endsWith('= (72, 0) kg·km/h'))).toHaveLength(2);
  expect(key.at(-1)).toMatch(/ × \(1296 − 518\.4\) = 60 J$/);
});
