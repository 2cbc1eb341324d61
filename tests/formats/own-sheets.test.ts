import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, readPastedLink, writeLink } from '../../src/formats/link.ts';
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { problemFromScene, withChangedProblem } from '../../src/formats/own-problem.ts';
import { generatedProblems, OWN_SHEETS, unpackProblems } from '../../src/formats/own-sheet.ts';
import { pupilsSheet, writeSheetFile } from '../../src/formats/sheet-file.ts';
import { fitsInLink } from '../../src/formats/sheet-keys.ts';
import { generateSheet } from '../../src/formats/sheet-number.ts';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { LOCALES } from '../../src/locales.ts';
import { shortAnswersOf, wordStatement } from '../../src/teaching/exercise-text.ts';
import { seededRandom } from '../../src/math/random.ts';
import { placeAlone } from '../../src/teaching/exercise.ts';
import { SHEET_TOPICS } from '../../src/teaching/sheet-plan.ts';
import stored from '../samples/own-sheets-format-1.json';
import { fullSheet, readSheetFile, sampleText, SHEET } from '../support/sheets.ts';

const { en } = LOCALES;
const FILE = sampleText('sheet-file-format-2.json');
const linkOf = (sheet) => writeLink({ route: { page: 'worksheet', sheet } });
const answersOf = (sheet) =>
  prepareAssignment(sheet).value.variants[0].map((exercise) =>
    shortAnswersOf(exercise, en).join('; ').replace(/\s/g, ' '),
  );
const ANSWERS = ['b = −160; They hit; t₀ = 0.4; P₁ = (4, 0)', 'v₁ = −0.6 m/s; v₂ = 3.4 m/s'];

test('the samples of a file, a stored sheet and a pupil’s link must always open', () => {
  const text = stored.storage['sphere-collision:sheet:mjl4a1b2c3d4'];
  const { sheet } = readLink(stored.link, 'en').value.route;
  expect(sheet).toMatchObject({ title: 'Première B', isForPupils: true });
  for (const each of [SHEET, OWN_SHEETS.read(text), unpackProblems(sheet.problems).value]) {
    expect(answersOf(each)).toEqual(ANSWERS);
    expect(each.problems[1].wording).toContain('−2 m/s.\ne = 0.8, and <b>$5</b>');
    expect(prepareAssignment(each).value.keys).toEqual(stored.keys);
  }
  expect([
    OWN_SHEETS.read(OWN_SHEETS.write(SHEET)),
    unpackProblems(readLink(linkOf(pupilsSheet(SHEET)), 'en').value.route.sheet.problems),
  ]).toEqual([OWN_SHEETS.read(text), unpackProblems(sheet.problems)]);
  expect(readSheetFile(sampleText('sheet-file-generated-format-2.json')).value).toEqual({
    for: 'pupils',
    sheet: { number: '1153-0822-0082', title: 'Term 2', variant: 2 },
  });
});

test('any wording and title come back from a file, and from a link in a wrapped, quoted e-mail', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(text, text, (title, wording) => {
      const sheet = { ...SHEET, title, problems: [{ ...SHEET.problems[0], wording }] };
      expect(readSheetFile(writeSheetFile({ for: 'pupils', sheet })).value.sheet).toEqual(sheet);
      const mail = `https://school.example/${linkOf(pupilsSheet(sheet))}.`.replace(/.{60}/g, '$&\r\n> ');
      const opened = readPastedLink(mail, 'en').value.route.sheet;
      expect([opened.title, unpackProblems(opened.problems).value.problems[0].wording]).toEqual([
        title,
        wording,
      ]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a link with one wrong letter is refused as damaged', () => {
  const start = stored.link.indexOf('problems=') + 9;
  for (let place = start; stored.link[place + 1] !== '&'; place++) {
    const link =
      stored.link.slice(0, place) + (stored.link[place] === 'a' ? 'b' : 'a') + stored.link.slice(place + 1);
    expect(readLink(link, 'en').refusal.cause.kind).toBe('sheetDamaged');
  }
});

test('no key beside a pupil’s opens the settings, the results or one of her sheets', () => {
  const { route, sheet } = readLink('#sheet=1011-0616-1322&pupil=1&class=1&own=abc&onscreen=0', 'en').value;
  expect(route.sheet).toEqual({
    number: '1011-0616-1322',
    title: '',
    variant: 1,
    onScreen: true,
    isForPupils: true,
  });
  expect(sheet).toBeNull();
});

test('sixty generated problems of every topic keep their statements and answers in a file', () => {
  const generated = generateSheet({ topics: SHEET_TOPICS, level: 3, count: 30, variants: 2, seed: 7 }).flat();
  const { sheet } = readSheetFile(writeSheetFile({ for: 'teachers', sheet: fullSheet() })).value;
  const textOf = (exercise) => [wordStatement(placeAlone(exercise), en), shortAnswersOf(exercise, en)];
  expect(prepareAssignment(sheet).value.variants[0].map(textOf)).toEqual(generated.map(textOf));
});

test('a link that is offered always opens, and a longer sheet’s address says that it came as a file', () => {
  const random = seededRandom('noise');
  const noise = () => Array.from({ length: 800 }, () => random.between(0, 35).toString(36)).join('');
  const fits = [1, 8, 9, 12, 13].map((count) => {
    const problems = Array.from({ length: count }, () => ({ ...SHEET.problems[0], wording: noise() }));
    const sheet = pupilsSheet({ ...SHEET, problems });
    const opened = readLink(`https://school.example/maths/${linkOf(sheet)}`, 'en').value.route.sheet;
    expect(opened.problems).toBe(fitsInLink(sheet) ? sheet.problems : 'file');
    return fitsInLink(sheet);
  });
  expect(fits).toEqual([true, true, true, false, false]);
});

test('a file that was edited by hand, and saved by Notepad, gives the same sheet', () => {
  const text = sampleText('sheet-file-generated-format-2.json');
  const edited = text.replace('"pupils"', '" Pupils"').replace('"variant": 2', '"variant": "2"');
  const file = Buffer.from(`\ufeff${edited.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(readSheetFile(file).value).toEqual(readSheetFile(text).value);
});

const withProblems = (problems) => writeSheetFile({ for: 'pupils', sheet: { ...SHEET, problems } });

test.each([
  [withProblems(Array(61).fill(SHEET.problems[0])), 'A sheet holds at most 60 problems.'],
  [FILE.replace('"v2"', '"v9"'), 'Problem 2: asks is “v9”. It must be one of: v1, v2'],
  [FILE.replace('["v1", "v2"]', '[]'), 'Problem 2: “asks” is missing'],
  [FILE.replace('"r1": 2', '"r1": -2'), 'Problem 1: r1 is “-2”.'],
  [FILE.replace('"r1"', '"radius1"'), 'Problem 1: These keys are not understood: radius1.'],
  [withProblems([{ settings: { page: 'table' }, asks: ['t0'] }]), 'Problem 1: This scene has no result'],
  [withProblems([{ settings: { x2: 9 }, asks: ['t0'] }]), 'Problem 1: This scene has no result'],
  [FILE.replace('at stake', 'x'.repeat(1000)), 'It is longer than 1000 characters.'],
  [FILE.replace('"teachers"', '"all"'), '“for” is missing'],
  [FILE.replace('"format": 2', '"format": 4'), 'needs a newer version'],
  [FILE.slice(0, 200), 'damaged at line'],
])('a bad file is refused whole, by its cause (%#)', (text, message) => {
  expect(describeRefusal(readSheetFile(text).refusal, en).replace(/\s/g, ' ')).toContain(message);
});

test('a saved scene becomes a problem without its view, if it has anything to ask', () => {
  const settings = { vx1: 10, r1: 2, x2: 8, y2: 3, r2: 3 };
  expect(problemFromScene({ ...settings, tab: 'code', t: 0.5, reveal: 0 })).toEqual({
    settings,
    asks: ['t0'],
  });
  for (const other of [{ page: 'table' }, { sheet: '1011-0616-1322' }, { page: 'impact', m1: 2 }])
    expect(problemFromScene(other)).toBeNull();
});

test('generated problems that are mixed in are new to the sheet', () => {
  const plan = { topics: ['momentum'], level: 1, count: 30 };
  const problems = generatedProblems(plan, SHEET);
  const all = [...problems, ...generatedProblems(plan, { ...SHEET, problems })];
  expect(new Set(all.map(({ settings }) => JSON.stringify(settings))).size).toBe(60);
});

test('a corrected number changes in every part of its problem, and in no other problem', () => {
  const part = (more, continues) => ({
    settings: { page: 'impact', m1: '3m', m2: 'km', ux1: 'u', ux2: '0', e: '1/9', ...more },
    asks: ['v2'],
    continues,
  });
  const problems = [part({}), part({}), part({ fact1: 'turns1' }, true), part({ e: '1/2' }, true), part({})];
  const changed = withChangedProblem(problems, 2, { settings: { ...problems[2].settings, e: '1/3' } });
  expect(changed.map(({ settings }) => settings.e)).toEqual(['1/9', '1/3', '1/3', '1/2', '1/9']);
});
