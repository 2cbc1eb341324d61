import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { classAsCsv } from '../../src/formats/class-csv.ts';
import { CLASSES, NO_CLASS, withCodeBack, withHandIns } from '../../src/formats/class-list.ts';
import { asText } from '../../src/formats/csv.ts';
import { findCodes, readHandIn, writeHandIn } from '../../src/formats/hand-in.ts';
import { prepareAssignment, withFormerAsks } from '../../src/formats/own-assignment.ts';
import { exerciseOf, problemOf } from '../../src/formats/own-problem.ts';
import { generateSheet, readSheetNumber } from '../../src/formats/sheet-number.ts';
import { LOCALES } from '../../src/locales.ts';
import { scorePupils } from '../../src/teaching/class-results.ts';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf, fullClass, fullSheet, marked, sampleText, SHEET } from '../support/sheets.ts';

const handInsIn = (text) => findCodes(text).flatMap(({ handIn }) => handIn ?? []);
const summaryOf = (text) =>
  findCodes(text).map(({ handIn, fault, label }) => handIn?.name ?? `${fault} ${label}`);
const resultsOf = (codes, sheet = SHEET) =>
  marked(prepareAssignment(sheet).value, handInsIn(codes.join('\n')));
const standingsIn = ([{ problems }]) =>
  problems.map(({ questions }) => questions.map(({ standings }) => standings.join()));
const [ANA, BEN, CY] = ['Ana', 'Ben', 'Cy'].map((name) => codeOf(name, [[['-160'], ['hit']]]));

test('the samples of codes, alone and stored, must always be read and marked the same', () => {
  const handIns = handInsIn(sampleText('hand-ins-version-1.txt'));
  expect(handIns.map(({ name }) => name)).toEqual(['Zoé Martin', '李明']);
  expect(standingsIn(marked(prepareAssignment(SHEET).value, handIns))).toEqual([
    ['later,first', 'first,wrong', 'first,blank', 'first,blank'],
    ['first,blank', 'wrong,blank'],
  ]);
  const text = stored.storage['sphere-collision:class:k3x9q2ab'];
  for (const each of [text, CLASSES.write({ handIns, replaced: [] })])
    expect(CLASSES.read(each).handIns).toEqual(handIns);
  const compressed = handInsIn(sampleText('hand-ins-version-2.txt'));
  for (const each of [compressed, handInsIn(handIns.map(writeHandIn).join())])
    expect(each.map((handIn) => ({ ...handIn, code: '' }))).toEqual(
      handIns.map((handIn) => ({ ...handIn, code: '' })),
    );
});

test.each(['李明', 'Łukasz Żak', 'محمد علي', 'Ирина Иванова', 'अनु', '7'])(
  'a damaged code names %s',
  (name) => {
    const code = codeOf(name, [[['-160']]]);
    expect(code).toMatch(/^[A-Za-z\d-]+$/);
    expect(findCodes(code.slice(0, -12))).toEqual([{ fault: 'damaged', label: name }]);
  },
);

describe('codes in mail', () => {
  test('any name and answers come back, however the lines are wrapped and quoted', () => {
    const word = fc
      .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
      .filter((text) => !/\s/.test(text));
    const attempt = fc.record({
      texts: fc.array(word, { minLength: 1, maxLength: 3 }),
      language: fc.constantFrom('en', 'fr'),
    });
    const questions = fc.array(fc.array(attempt, { maxLength: 3 }), { maxLength: 4 });
    const breaks = fc.constantFrom('\n', '\r\n> ', '\n>> ', '=\r\n', ' ', '<wbr>', '\u200b');
    fc.assert(
      fc.property(word, questions, fc.integer({ min: 1, max: 80 }), breaks, (name, attempts, width, mark) => {
        const handIn = {
          sheet: 'a',
          variant: 2,
          pupil: 'p',
          time: 5,
          name,
          answers: new Map([['0', attempts]]),
        };
        const code = writeHandIn(handIn);
        const wrapped = code.replace(new RegExp(`.{${width}}`, 'g'), `$&${mark}`);
        expect(findCodes(`Dear Miss, here it is ${wrapped}. Thanks, SC 12`)).toEqual([
          { handIn: { ...handIn, code } },
        ]);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  test.each([
    ['cut short', BEN.slice(0, 30), 'damaged Ben'],
    ['with a hole', BEN.slice(0, 20) + BEN.slice(24), 'damaged Ben'],
    ['with a stray sign', `${BEN.slice(0, 12)}*${BEN.slice(12)}`, 'damaged Ben'],
    ['in lower case', `SC2-Ben-${BEN.slice(8, -4).toLowerCase()}-END`, 'damaged Ben'],
    ['without its start', BEN.slice(12), 'damaged '],
    ['from a later release', BEN.replace('SC2', 'SC3'), 'newer Ben'],
  ])('a code %s is named, and its neighbours are kept', (_, code, named) => {
    expect(summaryOf([ANA, code, CY].join('\n'))).toEqual(['Ana', named, 'Cy']);
  });

  test('no wrong letter gives other answers', () => {
    for (let place = 8; place < ANA.length - 5; place++)
      expect(
        readHandIn(ANA.slice(0, place) + (ANA[place] === 'a' ? 'b' : 'a') + ANA.slice(place + 1)),
      ).toBeNull();
  });

  test('a word processor’s dashes and a pupil called END do no harm', () => {
    expect(summaryOf(ANA.replaceAll('-', '–') + codeOf('END', []))).toEqual(['Ana', 'END']);
  });
});

test('a pupil’s latest code counts, in whatever order they come, and namesakes stay apart', () => {
  const [later, namesake, stranger] = [
    { time: 1_800_000_060 },
    { pupil: 'other' },
    { sheet: { ...SHEET, id: 'x' } },
  ].map((change) => codeOf('ANA', [], change));
  const belongs = ({ sheet }) => sheet === SHEET.id;
  const {
    list: { handIns, replaced },
    arrivals,
  } = withHandIns(NO_CLASS, handInsIn([ANA, ANA, later, ANA, namesake, stranger].join()), belongs);
  expect(handIns.map(({ code }) => code)).toEqual([later, namesake]);
  expect(replaced.map(({ code }) => code)).toEqual([ANA]);
  expect(Object.values(arrivals).map(({ length }) => length)).toEqual([2, 1, 2, 1, 0]);
});

const classOf = (codes, present = NO_CLASS) => withHandIns(present, handInsIn(codes.join()), () => true).list;
const rowsIn = ({ handIns }) => handIns.map(({ name }) => name);

test('a corrected name is one row, unless the id is one that a browser’s pupils shared', () => {
  const codesWith = (pupil) => ['Zoe', 'Zoé'].map((name, time) => codeOf(name, [], { pupil, time }));
  expect(rowsIn(classOf(codesWith('abcdefgh')))).toEqual(['Zoé']);
  expect(rowsIn(classOf(codesWith('abcde')))).toEqual(['Zoe', 'Zoé']);
});

test('a code that is brought back keeps its row through later codes, and through a join', () => {
  const [first, second, third] = [1, 2, 3].map((time) =>
    codeOf(`Sam ${time}`, [], { pupil: 'abcdefgh', time }),
  );
  const parted = withCodeBack(classOf([second, first]), first);
  expect(rowsIn(classOf([third, first], parted))).toEqual(['Sam 3', 'Sam 1']);
  expect(rowsIn(CLASSES.join(classOf([BEN]), parted))).toEqual(['Ben', 'Sam 2', 'Sam 1']);
  expect(rowsIn(CLASSES.join(parted, parted))).toEqual(['Sam 2', 'Sam 1']);
});

describe('when what a problem asks is changed', () => {
  const asking = (sheet, place, asks) =>
    withFormerAsks(
      { ...sheet, problems: sheet.problems.with(place, { ...sheet.problems[place], asks }) },
      sheet,
    );

  test('the other parts keep their marks, in codes from before and after', () => {
    const fewer = asking(SHEET, 0, ['outcome', 't0']);
    const codes = [
      codeOf('Old', [[['-160'], ['miss'], ['0.4'], ['4|0']]]),
      codeOf('New', [[['hit'], ['7']]], { sheet: fewer }),
    ];
    expect(standingsIn(resultsOf(codes, fewer))[0]).toEqual(['wrong,first', 'first,wrong']);
    expect(standingsIn(resultsOf(codes, asking(fewer, 0, SHEET.problems[0].asks)))[0]).toEqual([
      'first,blank',
      'wrong,first',
      'first,wrong',
      'first,blank',
    ]);
  });

  test('two equal problems keep their own answers', () => {
    const twice = { ...SHEET, problems: [SHEET.problems[1], { ...SHEET.problems[1] }] };
    const fewer = asking(twice, 0, ['v2']);
    const codes = [
      codeOf(
        'Old',
        [
          [['-0.6'], ['3.4']],
          [['1'], ['1']],
        ],
        { sheet: twice },
      ),
      codeOf('New', [[['1']], [['-0.6'], ['3.4']]], { sheet: fewer }),
    ];
    expect(standingsIn(resultsOf(codes, fewer))).toEqual([['first,wrong'], ['wrong,first', 'wrong,first']]);
  });
});

test('slips are counted once a pupil, the commonest first, and units are marked', () => {
  const [{ problems }] = resultsOf([
    codeOf('A', [[['160', '+160', '-160']], [['-0.6 J']]]),
    codeOf('B', [[['7', '160']], [['-60 cm/s']]]),
    codeOf('C', [[['320/2']]]),
    codeOf('D', [[['-80', '7']]]),
  ]);
  const counted = ({ mistakes }) => mistakes.map(({ mark, pupils }) => `${mark.slip ?? mark.kind} ${pupils}`);
  expect(counted(problems[0].questions[0])).toEqual(['signOfD 3', 'wrong 2', 'halfOfB 1']);
  expect(counted(problems[1].questions[0])).toEqual(['wrongUnit 1']);
  expect(problems[1].questions[0].standings).toEqual(['wrong', 'first', 'blank', 'blank']);
});

test('answers are read in the language that they were typed in', () => {
  const codes = ['fr', 'en'].map((language) => codeOf(language, [[], [[], ['3,400']]], { language }));
  expect(standingsIn(resultsOf(codes))[1][1]).toBe('first,blank');
});

test('what cannot be read is no attempt, though the teacher sees it', () => {
  const [{ problems }] = resultsOf([
    codeOf('A', [[['minus lots', '(1, 2)', '-160']]]),
    codeOf('B', [[['lots']]]),
  ]);
  expect(problems[0].questions[0].standings).toEqual(['first', 'blank']);
  expect(problems[0].questions[0].mistakes.map(({ attempt }) => attempt.texts[0])).toContain('lots');
});

test('answers follow their problem when it is moved or reworded, and never go to another', () => {
  const [first, second] = SHEET.problems;
  const problems = [{ ...second, asks: ['v2'] }, { ...second, wording: 'New' }, first];
  expect(
    standingsIn(resultsOf([codeOf('A', [[['-160']], [['3.4'], ['3.4']]])], { ...SHEET, problems })),
  ).toEqual([['blank'], ['wrong', 'first'], ['first', 'blank', 'blank', 'blank']]);
});

describe('CSV', () => {
  const codes = [
    codeOf('=1+1', [
      [['−160'], ['miss'], ['2/5'], ['x = 4|0j']],
      [['-0.6'], ['@SUM(A1)']],
    ]),
  ];
  codes.unshift(codeOf('Zoé; "Z", jr', []));

  test.each([
    ['en', ',', '-0.6', LOCALES.en.text.exercises.options.miss],
    ['fr', ';', '-0,6', LOCALES.fr.text.exercises.options.miss],
  ])('opens in %s spreadsheets', (language, delimiter, decimal, miss) => {
    const text = classAsCsv(resultsOf(codes), LOCALES[language]);
    const [head, first, second] = Papa.parse(text, { delimiter, skipEmptyLines: true }).data;
    expect([text[0], head.length]).toEqual(['\ufeff', 16]);
    expect(first).toEqual([
      "'=1+1",
      '4',
      '4',
      '6',
      '-160',
      '1',
      miss,
      '0',
      "'2/5",
      '1',
      `(4${delimiter} 0)`,
      '1',
      decimal,
      '1',
      "'@SUM(A1)",
      '0',
    ]);
    expect(second.slice(0, 6)).toEqual(['Zoé; "Z", jr', '0', '0', '6', '', '0']);
  });

  test('names that a spreadsheet would turn into something else stay text', () => {
    for (const name of ['007', '-5', '+33', '1/2', '1e5', '(3)', 'TRUE', 'faux', 'May 1', 'déc-12', '＝A1'])
      expect(asText(name)).toBe(`'${name}`);
    for (const name of ['May', 'Sam 2', 'Éloïse', '李明']) expect(asText(name)).toBe(name);
  });

  test('each variant is marked against its own problems, in shared columns', () => {
    const [id, TITLE] = ['1153-0822-0082', 'Problem 1 (a) · The coefficient a'];
    const sheet = { id, variants: generateSheet(readSheetNumber(id).value), keys: '01234567'.split('') };
    const { x, y } = sheet.variants[1][0].scene.spheres[0].velocity;
    const other = sheet.variants[1][0].scene.spheres[1].velocity;
    const a = String((x - other.x) ** 2 + (y - other.y) ** 2);
    const handIns = handInsIn([1, 2].map((variant) => codeOf('A', [[[a]]], { sheet, variant })).join());
    const { data } = Papa.parse(classAsCsv(marked(sheet, handIns), LOCALES.en), {
      header: true,
      skipEmptyLines: true,
    });
    expect(data.map((row) => [row.Variant, row[TITLE], row[`${TITLE} (mark)`]])).toEqual([
      ['A', a, '0'],
      ['B', a, '1'],
    ]);
  });
});

test('500 pupils on 60 problems are marked and exported, and the 501st is left out', () => {
  const sheet = fullSheet();
  const {
    list: { handIns },
    arrivals,
  } = withHandIns(NO_CLASS, handInsIn(fullClass(sheet, 501).join('\n')), () => true);
  expect(arrivals.tooMany.map(({ name }) => name)).toEqual(['Pupil 500']);
  const results = marked(prepareAssignment(sheet).value, handIns);
  const scores = scorePupils(results, 'en');
  expect(scores.filter(({ right, outOf }) => right === outOf)).toHaveLength(500);
  expect(scores.filter(({ first, outOf }) => first === outOf)).toHaveLength(400);
  expect(classAsCsv(results, LOCALES.fr).trimEnd().split('\r\n')).toHaveLength(501);
});

test('codes still count after a tool has reordered the keys of the sheet’s file', () => {
  const written = { ...SHEET, problems: SHEET.problems.map(exerciseOf).map(problemOf) };
  const reordered = written.problems.map((problem) => ({
    ...problem,
    settings: Object.fromEntries(Object.entries(problem.settings).toReversed()),
  }));
  const { value } = prepareAssignment({ ...SHEET, problems: reordered });
  const [key] = prepareAssignment(written).value.keys;
  const pupil = {
    name: 'Ana',
    variant: 1,
    answers: new Map([[key, [[{ texts: ['-160'], language: 'en' }]]]]),
  };
  expect(value.keys).not.toContain(key);
  expect(standingsIn(marked(value, [pupil]))[0][0]).toBe('first');
});
