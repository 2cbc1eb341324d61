import { deflateSync } from 'fflate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { unpackProblems } from '../../src/formats/own-sheet.ts';
import { fromBase62, pack, toBase62, unpack } from '../../src/formats/packed.ts';
import { pupilsSheet } from '../../src/formats/sheet-file.ts';
import { LONGEST_POSTED_LINK } from '../../src/formats/sheet-keys.ts';
import { readSuspendData, writeSuspendData } from '../../src/formats/suspend-data.ts';
import { seededRandom } from '../../src/math/random.ts';
import { scoreProgress } from '../../src/teaching/assignment.ts';
import { rightAttempt } from '../../src/teaching/attempts.ts';
import { questionsOf } from '../../src/teaching/questions.ts';
import SAMPLE from '../samples/own-sheets-format-2.json';
import { fullSheet } from '../support/sheets.ts';

test('any text comes back from letters and digits', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme', maxLength: 200 }),
      fc.uint8Array({ maxLength: 100, size: 'max' }),
      (text, bytes) => {
        expect(pack(text)).toMatch(/^[A-Za-z\d]+$/);
        expect([unpack(pack(text)), fromBase62(toBase62(bytes))]).toEqual([text, bytes]);
      },
    ),
    { seed: 26, numRuns: 200 },
  );
});

test('a text that swells past any sheet is refused', () => {
  expect(unpack(`2${toBase62(deflateSync(new Uint8Array(3e6)))}`)).toBeNull();
});

test('the sample of a compressed link must always open, and its eight paragraphs fit Google Classroom', () => {
  const { problems, title } = readLink(SAMPLE.link, 'en').value.route.sheet;
  const sheet = { ...unpackProblems(problems).value, title };
  expect(sheet.problems.map(({ wording }) => wording)).toEqual(SAMPLE.wordings);
  expect(prepareAssignment(sheet).value.keys).toEqual(SAMPLE.keys);
  expect(sheet.problems[7]).toMatchObject({
    continues: true,
    asks: ['show:v2.speed', 'letter.k'],
    settings: { name1: 'R&D=1' },
  });
  const link = writeLink({ route: { page: 'worksheet', sheet: pupilsSheet(sheet) }, language: 'en' });
  expect(`https://school.example/maths/spheres/${link}`.length).toBeLessThan(LONGEST_POSTED_LINK);
});

const DESK = { assignment: prepareAssignment(fullSheet()).value, variant: 1 };

/** Sixty problems, with `wrong` made-up answers to each question, and then the right one to most. */
function workOf(wrong, length = 4) {
  const random = seededRandom('work');
  const madeUp = () => Array.from({ length }, () => random.between(1, 9)).join('');
  const attemptsAt = (question) =>
    [
      ...Array.from({ length: wrong }, () => [madeUp()]),
      ...(random.between(0, 3) > 0 ? [rightAttempt(question).texts] : []),
    ].map((texts) => ({ language: 'en', texts }));
  return Object.fromEntries(
    DESK.assignment.variants[0].map((exercise, place) => [
      DESK.assignment.keys[place],
      { done: 1, typed: ['1/'], attempts: questionsOf(exercise).map(attemptsAt) },
    ]),
  );
}

test.each([
  [0, 4, true],
  [2, 4, true],
  [2, 20, true],
  [2, 300, false],
])(
  'sixty problems with %i wrong answers of %i digits keep their mark in 4,096 characters',
  (wrong, length, isWhole) => {
    const work = workOf(wrong, length);
    const written = writeSuspendData(DESK, work);
    const read = readSuspendData(DESK, written.data);
    expect([written.data.length <= 4096, written.isWhole]).toEqual([true, isWhole]);
    expect(scoreProgress(DESK, read)).toEqual(scoreProgress(DESK, work));
    expect(scoreProgress(DESK, read).right).toBeGreaterThan(100);
    if (length < 5) expect(read).toEqual(work);
  },
);

test('work on another sheet, and work that was cut short, are told apart from none', () => {
  const { data } = writeSuspendData(DESK, workOf(0));
  const other = { ...DESK, assignment: { ...DESK.assignment, id: 'other' } };
  expect([
    readSuspendData(other, data),
    readSuspendData(DESK, data.slice(0, 255)),
    readSuspendData(DESK, ''),
  ]).toEqual(['otherSheet', 'damaged', {}]);
});

test('the sample of a platform’s stored work must always be read', () => {
  const { problems } = readLink(SAMPLE.link, 'en').value.route.sheet;
  const desk = { assignment: prepareAssignment(unpackProblems(problems).value).value, variant: 1 };
  expect(scoreProgress(desk, readSuspendData(desk, SAMPLE.suspendData)).right).toBe(1);
});
