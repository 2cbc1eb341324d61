import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { readNumber } from '../../src/language/read-number.ts';
import { LOCALES } from '../../src/locales.ts';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { Exact } from '../../src/math/exact.ts';
import { COORDINATE } from '../../src/physics/limits.ts';
import { holds } from '../support/scenes.ts';
import { plain } from '../support/text.ts';

const read = (text, language = 'en', units = ['px']) => readNumber(text, COORDINATE, { language, units });

describe.each(['en', 'fr'])('reading in %s', (language) => {
  test.each([
    [
      0.5,
      [
        '0.5',
        '0,5',
        '.5',
        ',5',
        '+0.5',
        '1/2',
        '1 / 2',
        '5e-1',
        '5E−1',
        '  0.5 ',
        '\u200e0.5',
        '0,500',
        '5 × 10⁻¹',
        '5*10^-1',
      ],
    ],
    [-3, ['-3', '−3', '–3', '- 3', '-3.', '3/-1']],
    [1234.5, ['1 234,5', '1\u00a0234,5', '1\u202f234.5', '1,234.5', '1.234,5', "1'234.5"]],
    [1e6, ['1,000,000', '1.000.000', '1 000 000', '1e6']],
    [25, ['25 px', '25px', '25 PX', '025']],
    [0, ['-0', '0e999']],
  ])('%d', (value, spellings) => {
    for (const text of spellings) expect(read(text, language), text).toEqual({ value });
  });

  test.each([
    ['empty', ['', '  ']],
    [
      'notANumber',
      ['-', '.', 'abc', '1..2', '0x10', 'Infinity', 'NaN', '1 2', '1e', '25 kg', '1,23,4', '--1', 'px'],
    ],
    ['zeroDivisor', ['1/0']],
    ['outOfRange', ['2e12', '-1e13', '1e999999999']],
    ['tooSmall', ['1e-350', '1e-99999']],
    ['numberTooLong', ['1'.repeat(401)]],
  ])('refuses as %s', (kind, spellings) => {
    for (const text of spellings) expect(read(text, language).refusal?.kind, text).toBe(kind);
  });

  test('what a field shows reads back as the same number', () => {
    holds(
      fc.oneof(
        fc.double({ ...COORDINATE, noNaN: true }),
        fc.integer().map((units) => units / 1000),
      ),
      (value) => {
        expect(read(LOCALES[language].numbers.field(value), language)).toEqual({ value: value + 0 });
      },
    );
  });

  test('any text gives a value or a message', () => {
    const numberLike = fc.string({ unit: fc.constantFrom(..."0123456789 .,-−+eE/×^⁻¹px'".split('')) });
    holds(
      fc.oneof(numberLike, fc.string({ unit: 'binary' })),
      (text) => {
        const { value, refusal } = read(text, language);
        if (refusal) expect(describeRefusal(refusal, LOCALES[language])).toMatch(/\w.*\.$/);
        else expect(Math.abs(value)).toBeLessThanOrEqual(1e12);
      },
      5000,
    );
  });
});

test('1,000 is 1 in French and ambiguous in English', () => {
  expect(read('1,000', 'fr')).toEqual({ value: 1 });
  expect(describeRefusal(read('1,000').refusal, LOCALES.en)).toBe(
    '“1,000” is ambiguous. Write 1000 or 1.000.',
  );
});

describe('writing', () => {
  const { en, fr } = LOCALES;
  test.each([
    [Exact.of(0.46875), {}, 't = 0.46875'],
    [Exact.ratio(1, 3), {}, 't ≈ 0.3333'],
    [Exact.of(0.500000001), {}, 't ≈ 0.5000'],
    [Exact.of(1.0000212345), { apartFrom: [1] }, 't ≈ 1.00002'],
    [Exact.of(0.99999999999975), { apartFrom: [1] }, 't ≈ 0.9999999999998'],
    [Exact.ratio(-1, 3e9), {}, 't ≈ −3.333 × 10⁻¹⁰'],
    [Exact.ratio(1e7, 3), {}, 't ≈ 3.333 × 10⁶'],
    [Exact.of(312480000), {}, 't = 312 480 000'],
    [Exact.of(0.1234567890123), { full: true }, 't = 0.1234567890123'],
    [Exact.of(-0), {}, 't = 0'],
  ])('result %#', (value, precision, text) => {
    expect(plain(en.numbers.named('t', value, precision))).toBe(text);
  });

  test('French writes commas and semicolons', () => {
    expect(plain(fr.numbers.value(ExactVec.of({ x: 3.6, y: -4.8 })))).toBe('(3,6 ; −4,8)');
    expect(fr.text.predict.willTouch).toBe('Vont-elles se toucher\u202f?');
  });
});

test('lists of messages are as long in French as in English', () => {
  const shapeOf = (messages) =>
    typeof messages === 'object'
      ? Object.entries(messages)
          .map(([key, value]) => [key, shapeOf(value)])
          .toSorted(([a], [b]) => a.localeCompare(b))
      : typeof messages;
  expect(shapeOf(LOCALES.fr.text)).toEqual(shapeOf(LOCALES.en.text));
});
