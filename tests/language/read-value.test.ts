import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { textOf } from '../../src/language/given.ts';
import { localiseText, readValue, readVector } from '../../src/language/read-number.ts';
import { LOCALES } from '../../src/locales.ts';
import { cos, sin } from '../../src/math/trigonometry.ts';
import { holds } from '../support/scenes.ts';
import { plain } from '../support/text.ts';

const [LENGTH, TIME, SPEED, MASS, ANGLE] = ['length', 'time', 'speed', 'mass', 'angle'].map((dimension) => ({
  dimension,
}));
const radians = (degrees) => (degrees * Math.PI) / 180;
const fractionOf = (value) =>
  Object.values(value.toFraction() ?? {})
    .join('/')
    .replace(/\/1$/, '');

/** The text reads back as itself, from a link or a field in either language. */
function expectStable({ value, text, letter }, context) {
  expect(text).not.toMatch(/[&=#%,]/);
  for (const language of ['en', 'fr']) {
    for (const again of new Set([text, localiseText(text, language)])) {
      const reading = readValue(again, { ...context, language }).value;
      expect([reading?.text, reading?.value.compare(value), reading?.letter], again).toEqual([
        text,
        0,
        letter,
      ]);
      expect(readVector(again, { ...context, language }), again).toBeNull();
    }
  }
}

describe.each(['en', 'fr'])('in %s', (language) => {
  const read = (text, context?) => readValue(text, { language, ...context });
  function accepted(text, context?) {
    const { value, refusal } = read(text, context);
    expect(refusal).toBeUndefined();
    expectStable(value, context);
    return value;
  }

  // prettier-ignore
  test.each([
    [' +0,50 ', '1/2', '0.5'], [',5', '1/2', '0.5'], ['5e-1', '1/2', '0.5'], ['–3', '-3', '-3'],
    ['1 234,5', '2469/2', '1234.5'], ['1,234.5', '2469/2', '1234.5'], ['1.234,5', '2469/2', '1234.5'],
    ['1 / 3', '1/3', '1/3'], ['½', '1/2', '1/2'], ['1½', '3/2', '1 1/2'], ['1 1/2', '3/2', '1 1/2'],
    ['-2 4/5', '-14/5', '-2 4/5'], ['1 000/3', '1000/3', '1000/3'], ['1/½', '2', '1/(1/2)'],
    ['50%', '1/2', '0.5'], ['33 1/3 %', '1/3', '1/3'], ['(29-20)/3', '3', '(29-20)/3'],
    ['1e25/3%', `1${'0'.repeat(23)}/3`, '1e23/3'],
    ['10^3', '1000', '10^3'], ['10¹²', '1000000000000', '10¹²'], ['2^-2', '1/4', '2^-2'], ['-2²', '-4', '-2²'],
    ['7.36×10^22', `736${'0'.repeat(20)}`, '7.36e22'], ['1 + 2*3 ÷ 4 − 1', '3/2', '1+2×3/4-1'],
    ['(8/27)^(2/3)', '4/9', '(8/27)^(2/3)'], ['(-8)^(1/3)', '-2', '(-8)^(1/3)'], ['√4×10^2', '200', '√4×10^2'],
    ['cos(atan(3/4))', '4/5', 'cos(atan(3/4))'], ['sin(pi/6)', '1/2', 'sin(π/6)'], ['cos²45°', '1/2', 'cos²45°'],
    ['4 sin 30 cos 60', '1', '4sin30cos60'], ['sin(π/2 - acos 0,6)', '3/5', 'sin(π/2-acos0.6)'],
    ['１２．５', '25/2', '12.5'], ['١٢٫٥', '25/2', '12.5'], ['۴۹', '49', '49'],
    ['1/2×10^3', '1/2000', '1/2000'],
  ])('%s is exactly %s', (typed, fraction, text) => {
    const reading = accepted(typed);
    expect([fractionOf(reading.value), reading.text]).toEqual([fraction, text]);
  });

  test.each([
    ['√2', Math.SQRT2, '√2', false],
    ['sqrt(2)', Math.SQRT2, '√2', false],
    ['2 √3', 2 * Math.sqrt(3), '2√3', false],
    ['½√3', Math.sqrt(3) / 2, '(1/2)√3', false],
    ['√3/2', Math.sqrt(3) / 2, '√3/2', false],
    ['2^0.5', Math.SQRT2, '2^0.5', false],
    ['(16−3√19)/17', (16 - 3 * Math.sqrt(19)) / 17, '(16-3√19)/17', false],
    ['5cos30°', 5 * Math.cos(radians(30)), '5cos30°', false],
    ['5 cos 30', 5 * Math.cos(radians(30)), '5cos30', false],
    ['12sin(60°)', 12 * Math.sin(radians(60)), '12sin(60°)', false],
    ['2π', 2 * Math.PI, '2π', true],
    ['sqrt(2)pi', Math.SQRT2 * Math.PI, '√(2)π', true],
    ['cos 40 degrés', Math.cos(radians(40)), 'cos40°', true],
    ['tan(0.5 rad)', Math.tan(0.5), 'tan(0.5rad)', true],
    ['sin(π-1)', Math.sin(1), 'sin(π-1)', true],
    ['2^(1/3)', Math.cbrt(2), '2^(1/3)', true],
    ['0.1^-√2', 10 ** Math.SQRT2, '0.1^-√2', true],
  ])('%s is as on paper', (typed, number, text, isApproximate) => {
    const reading = accepted(typed);
    expect(reading.value.toNumber()).toBeCloseTo(number, 12);
    expect([reading.text, reading.value.isApproximate]).toEqual([text, isApproximate]);
  });

  test.each([
    ['atan(3/4)', '4/5', '3/5'],
    ['arcsin0.8', '3/5', '4/5'],
    ['sin⁻¹(0,8)', '3/5', '4/5'],
    ['180° − arcsin 0.8', '-3/5', '4/5'],
    ['90 + atan(3/4)', '-3/5', '4/5'],
    ['3π/2 rad', '0', '-1'],
  ])('the angle %s has cosine %s and sine %s', (typed, cosine, sine) => {
    const { value } = accepted(typed, ANGLE);
    expect([cos(value), sin(value)].map(fractionOf)).toEqual([cosine, sine]);
  });

  const [KM, PX] = [{ system: 'km' }, { system: 'px' }];
  // prettier-ignore
  test.each([
    ['3 m/s', SPEED, '3', '3'], ['72 km/h', SPEED, '20', '20'], ['20 km h⁻¹', SPEED, '50/9', '20 km/h'],
    ['4 ms⁻¹', SPEED, '4', '4'], ['4 m.s-1', SPEED, '4', '4'], ['4 m·s^-1', SPEED, '4', '4'],
    ['1/3 metres per second', SPEED, '1/3', '1/3'], ['12 knots', SPEED, '463/75', '12 kn'],
    ['12 nœuds', { ...SPEED, system: 'nmi' }, '12', '12'], ['60 mph', { ...SPEED, system: 'ft' }, '88', '88'],
    ['5 m/s', { ...SPEED, ...KM }, '18', '18'], ['1760 yd', { ...LENGTH, system: 'mi' }, '1', '1'],
    ['2kg', MASS, '2', '2'], ['200g', MASS, '1/5', '0.2'], ['20 t', MASS, '20000', '20000'],
    ['15 cm', LENGTH, '3/20', '0.15'], ['2 KM', { ...LENGTH, system: 'cm' }, '200000', '200000'],
    ['3 min', TIME, '180', '180'], ['3ms', TIME, '3/1000', '0.003'], ['20 min', { ...TIME, ...KM }, '1/3', '20 min'],
    ['18 N s', { dimension: 'momentum', ...KM }, '18', '18'], ['18Ns', { dimension: 'momentum' }, '18', '18'],
    ['500 g m/s', { dimension: 'momentum' }, '1/2', '0.5'], ['2 kg m s⁻¹', { dimension: 'momentum' }, '2', '2'],
    ['5 joules', { dimension: 'energy', ...KM }, '5', '5'], ['2 kN', { dimension: 'force' }, '2000', '2000'],
    ['5 cm²', { dimension: 'area' }, '1/2000', '0.0005'], ['2sin30° km', LENGTH, '1000', '1000'],
    ['25 px', { ...LENGTH, ...PX }, '25', '25'], ['25 px', { ...SPEED, ...PX }, '25', '25'],
    ['25 px/image', { ...SPEED, ...PX }, '25', '25'], ['25 px/frame', { ...SPEED, ...PX }, '25', '25'],
    ['30°', { ...ANGLE, system: 'none' }, '30', '30'], ['30 degrés', ANGLE, '30', '30'], ['π/6', ANGLE, '30', 'π/6'],
  ])('%s is converted exactly', (typed, context, fraction, text) => {
    const reading = accepted(typed, context);
    expect([fractionOf(reading.value), reading.text]).toEqual([fraction, text]);
  });

  test.each([
    ['2m', 'm', '2'],
    ['3 m', 'm', '3'],
    ['u', 'u', '1'],
    ['-3u', 'u', '-3'],
    ['3u/4', 'u', '3/4'],
    ['2u cos 60°', 'u', '1'],
  ])('%s is a multiple of %s', (typed, letter, fraction) => {
    const reading = accepted(typed, { ...(letter === 'm' ? MASS : SPEED), letter });
    expect([reading.letter, fractionOf(reading.value)]).toEqual([letter, fraction]);
  });

  test.each([
    ['1/2√3', '(1/2)√3', '1/(2√3)'],
    ['1/2π m', '(1/2)π m', '1/(2π) m'],
    ['1/2/3', '(1/2)/3', '1/(2/3)'],
    ['1 100/200', '(1+100/200)', '1100/200'],
    ['1 300/2+1 100/200', '1 300/2+(1+100/200)', '1 300/2+1100/200'],
    ['1 1/2√3', '(1 1/2)√3', '(1+1/(2√3))'],
    ['√2π', '√(2)π', '√(2π)'],
    ['cos π/6', 'cos(π)/6', 'cos(π/6)'],
    ['2^3^2', '(2^3)^2', '2^(3^2)'],
    ['6×10^3/2×10^2', '(6×10^3/2)×10^2', '6×10^3/(2×10^2)'],
    ['29·6', localiseText('29.6', language), '29×6'],
  ])('%s has two readings', (typed, ...readings) => {
    expect(read(typed, LENGTH).refusal).toEqual({ kind: 'twoReadings', readings });
    const [first, second] = readings.map((reading) => accepted(reading, LENGTH).value);
    expect(first.compare(second)).not.toBe(0);
  });

  const nested = (depth) => `${'('.repeat(depth)}1${')'.repeat(depth)}`;
  test.each([
    ['empty', ['', ' ']],
    [
      'notANumber',
      ['-', 'abc', '1..2', '0x10', 'Infinity', '(1', '1)', '2 3', '(2)3', '2u', 'kg', 'alert(1)'],
    ],
    ['zeroDivisor', ['1/0', '1/(√8-2√2)', '1/(sin²40+cos²40-1)']],
    ['negativeRoot', ['√-1', 'sqrt(1-√2)']],
    ['notASine', ['asin 1.1']],
    ['noValue', ['tan 90', '0^0', '(-4)^0.5']],
    ['tooDeep', [nested(21), `${'√'.repeat(21)}2`]],
    [
      'tooManyDigits',
      ['10^1000', '9^(9^9)', '0.1^1000', '(1+√2)^9999', 'π^9999', '2^(9999π)', '9^999×9^999×9^999'],
    ],
    ['numberTooLong', ['1'.repeat(401), '½+'.repeat(150) + '1']],
    ['wrongUnit', ['3 kg', '30°', '2 rad', '3 ms']],
    ['foreignUnit', ['25 px']],
  ])('refuses as %s', (kind, spellings) => {
    for (const text of spellings) expect(read(text, LENGTH).refusal?.kind, text).toBe(kind);
  });

  test('the limits themselves are allowed', () => {
    expect(accepted(nested(20)).text).toBe('1');
    expect(fractionOf(accepted('10^999').value)).toHaveLength(1000);
  });

  test('a letter is only ever a factor, and a scene with no units takes none', () => {
    for (const text of ['u+1', 'u²', '1/u', '2u m/s', '√u'])
      expect(read(text, { ...SPEED, letter: 'u' }).refusal?.kind, text).toBe('notANumber');
    expect(read('3 m', { ...LENGTH, system: 'none' }).refusal.kind).toBe('foreignUnit');
  });

  test('a 64-bit number keeps the text that it prints as', () => {
    holds(fc.double({ noNaN: true, noDefaultInfinity: true }), (number) => {
      const { value, text } = read(LOCALES[language].numbers.field(number)).value;
      expect([value.toNumber(), text]).toEqual([number + 0, textOf(number)]);
    });
  });

  test('any text gives a message, or a value whose text reads back', () => {
    const pieces = [
      ...'1 2 3 30 10 100 0 0.5 1,5 1e3 ½ 1/2 + - × / / ^ ² ( ) (2) (1+√2) √ sqrt π ° rad'.split(' '),
      ...'sin cos tan atan asin u % m km/h cm ; , i j · x . e'.split(' '),
      ' ',
      ' ',
      '1 1/2',
    ];
    const formulas = fc.array(fc.constantFrom(...pieces), { maxLength: 7 }).map((list) => list.join(''));
    const texts = fc.oneof({ arbitrary: formulas, weight: 9 }, fc.string({ unit: 'binary' }));
    const contexts = fc.constantFrom({}, LENGTH, ANGLE, { ...SPEED, letter: 'u' });
    holds(
      fc.tuple(texts, contexts),
      ([text, context]) => {
        const { value, refusal } = readVector(text, { ...context, language }) ?? read(text, context);
        if (refusal) expect(describeRefusal(refusal, LOCALES[language])).toMatch(/\w.*\.$/s);
        else for (const part of [value].flat()) expectStable(part, context);
      },
      8000,
    );
  });
});

test('1,000 is 1 in French and ambiguous in English, in a formula too', () => {
  expect(readValue('2×1,000', { language: 'fr' }).value.text).toBe('2×1');
  expect(readValue('2×1,000', { language: 'en' }).refusal).toEqual({ kind: 'ambiguous', text: '1,000' });
});

test('a unit of another dimension is named, and its number is kept', () => {
  const { refusal } = readValue('0.25 J', { language: 'en', ...TIME });
  expect(refusal.value.toNumber()).toBe(0.25);
  expect(plain(describeRefusal(refusal, LOCALES.en))).toBe('0.25 J is an energy; a time is wanted.');
  expect(plain(describeRefusal(refusal, LOCALES.fr))).toBe('0.25 J est une énergie ; il faut une durée.');
});
