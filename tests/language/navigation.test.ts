import { expect, test } from 'vitest';
import { readValue } from '../../src/language/read-number.ts';
import { readTimeOfDay } from '../../src/language/time-of-day.ts';

const BEARING = { language: 'en', dimension: 'angle', angles: 'bearing' } as const;
const HOURS = { language: 'en', dimension: 'time', system: 'km' } as const;

function expectRead(text, context, expected) {
  const { value, refusal } = readValue(text, context);
  if (typeof expected === 'string') return expect(refusal?.kind).toBe(expected);
  expect(value.value.toNumber()).toBeCloseTo(expected, 12);
  expect(readValue(value.text, context).value.value.compare(value.value)).toBe(0);
}

test.each([
  ['060°', 60],
  ['036.9°T', 36.9],
  ['120 T', 120],
  ['N40°E', 40],
  ['n 40 w', 320],
  ['S25°E', 155],
  ['S 10.5° W', 190.5],
  ['N0W', 0],
  ['N40°20′W', 319 + 2 / 3],
  ['30° north of east', 60],
  ['20° W of S', 200],
  ['NE', 45],
  ['SSW', 202.5],
  ['north-west', 315],
  ['due east', 90],
  ['sud-ouest', 225],
  ['NO', 315],
  ['S', 180],
  ['40°30′', 40.5],
  ["40° 30'", 40.5],
  ['10°20′15″', 10.3375],
  ['-0°20′', -1 / 3],
  ['1e2', 100],
  ['N100E', 'badQuadrant'],
  ['N40S', 'badQuadrant'],
  ['40°75′', 'overSixty'],
  ['-N', 'notANumber'],
])('the bearing %s', (text, expected) => expectRead(text, BEARING, expected));

test('a compass direction is no angle from the x axis', () =>
  expectRead('NE', { ...BEARING, angles: 'axis' }, 'bearingForAngle'));

test.each([
  ['1 h 30 min', 1.5],
  ['1h30', 1.5],
  ['1 hour and 20 minutes', 4 / 3],
  ['2 min 30 s', 1 / 24],
  ['1 h 0 min 36 s', 1.01],
  ['-1 h 30 min', -1.5],
  ['1 h 75 min', 'overSixty'],
  ['1:30', 'notANumber'],
])('the time %s', (text, expected) => expectRead(text, HOURS, expected));

test.each([
  ['13:09', '13:09'],
  ['1:09 pm', '13:09'],
  ['1.09 p.m.', '13:09'],
  ['1309', '13:09'],
  ['0900 hours', '09:00'],
  ['13 h 09', '13:09'],
  ['9 h', '09:00'],
  ['12 am', '00:00'],
  ['12pm', '12:00'],
  ['12 noon', '12:00'],
  ['minuit', '00:00'],
  ['7:05:30', '07:05:30'],
  ['25:00', undefined],
  ['13:09 pm', undefined],
  ['12:60', undefined],
  ['12.5', undefined],
])('the time of day %s', (text, expected) => expect(readTimeOfDay(text).value?.text).toBe(expected));
