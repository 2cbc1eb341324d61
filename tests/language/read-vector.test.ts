import { describe, expect, test } from 'vitest';
import { readVector } from '../../src/language/read-number.ts';

function read(text, language) {
  const reading = readVector(text, { language, dimension: 'speed', letter: 'u' });
  return reading && (reading.refusal ?? reading.value.map((part) => part.text));
}

describe.each(['en', 'fr'])('in %s', (language) => {
  test.each([
    ['(3, −2)', ['3', '-2']],
    ['(3,-2)', ['3', '-2']],
    ['(3 ; −2)', ['3', '-2']],
    ['(3,5 ; √(1,5))', ['3.5', '√1.5']],
    ['(1.5,2.5)', ['1.5', '2.5']],
    ['[−2, 8, −1.6]', ['-2', '8', '-1.6']],
    ['3i − 2j', ['3', '-2']],
    ['3i − 2j + k', ['3', '-2', '1']],
    ['-j + 2pi i', ['2π', '-1']],
    ['4i', ['4', '0']],
    ['(1+√2)i + 5e-1j', ['1+√2', '0.5']],
    ['(3i + 3j) m s⁻¹', ['3', '3']],
    ['(36i + 8j) km h⁻¹', ['10', '8 km/h']],
    ['3i + 2k m/s', ['3', '0', '2']],
    ['(36 km/h, 2 m/s)', ['10', '2']],
    ['(1/3)(i + 2j)', ['1/3', '2/3']],
    ['-(3, 4)/2', ['-1.5', '-2']],
    ['2ui − uj', ['2u', '-u']],
    ['(3i + 2j)u', ['3u', '2u']],
  ])('%s fills each box', (text, parts) => {
    expect(read(text, language)).toEqual(parts);
  });

  test.each(['3', '3,2', '(1+2)', '2(0,5+1)', 'sin(30)', '2pi', '3 mi', '0.25 J', '5 km/h', ''])(
    '“%s” is not a vector',
    (text) => {
      expect(read(text, language)).toBeNull();
    },
  );

  test.each([
    ['(1, 2, 3, 4)', 'tooManyCoordinates'],
    ['(1, )', 'empty'],
    ['i + 2i', 'notANumber'],
    ['1 + 2i', 'notANumber'],
    ['3i 2j', 'notANumber'],
    ['1 + 2(3, 4)', 'notANumber'],
    ['(3, 4) kg', 'wrongUnit'],
    ['(3 m/s, 4 m/s) km/h', 'notANumber'],
  ])('%s is refused', (text, kind) => {
    expect(read(text, language).kind).toBe(kind);
  });
});

test.each([
  ['(3,2)', 'en', ['3', '2']],
  ['(3,-2,5)', 'en', ['3', '-2', '5']],
  ['(1,5, 2,5)', 'fr', ['1.5', '2.5']],
])('a comma between digits is clear in %s (%s)', (text, language, parts) => {
  expect(read(text, language)).toEqual(parts);
});

test.each([
  ['(3,2)', 'fr', ['(3 ; 2)', '3,2']],
  ['(3,-2,5)', 'fr', ['(3 ; -2 ; 5)', '(3 ; -2,5)']],
  ['(1,500)', 'en', ['(1, 500)', '1500']],
  ['(1, 2,5)', 'en', ['(1, 2, 5)', '(1, 2.5)']],
])('%s has two readings (%s)', (text, language, readings) => {
  expect(read(text, language)).toEqual({ kind: 'twoReadings', readings });
});
