// Texts that could be taken for another value.
import { expect, test } from 'vitest';
import { readSheetNumber } from '../../src/formats/sheet-number.ts';
import { readValue } from '../../src/language/read-number.ts';

const read = (text, context = {}) => readValue(text, { language: 'en', ...context });

test.each([
  ...['12 M', '12M', '12 NM', '12 nm', '12 n mile', '12 milles'].map((text) => [text, 'length', 'nmi', 12]),
  ...['12 kn', '12 Kn', '12 KN', '12 kt', '12 M/h'].map((text) => [text, 'speed', 'nmi', 12]),
  ['12 kmph', 'speed', 'km', 12],
  ['12 nm', 'length', 'km', 22.224],
  ['1852 m', 'length', 'nmi', 1],
])('%s as a %s in %s is %d', (text, dimension, system, value) => {
  expect(read(text, { dimension, system }).value.value.toNumber()).toBe(value);
});

test.each([
  ['2.(3)', 7 / 3],
  ['2,(3)', 7 / 3],
  ['-0.(142857)', -1 / 7],
  ['0.16\u0305', 1 / 6],
  ['0.1\u030723\u0307', 41 / 333],
  ['2(3)', 6],
])('%s is %d', (text, value) => {
  expect(read(text).value.value.toNumber()).toBe(value);
});

test.each([
  ['0.1(6)', {}, [1 / 6, 0.6]],
  ['12 M', { dimension: 'length', system: 'km' }, [0.012, 22.224]],
])('%s is offered both ways', (text, context, values) => {
  const { readings } = read(text, context).refusal;
  expect(readings.map((reading) => read(reading, context).value.value.toNumber())).toEqual(values);
});

test('a sheet number may be typed in full-width digits', () => {
  expect(readSheetNumber('１０１１－０６１６－１３２２').value).toEqual(
    readSheetNumber('1011-0616-1322').value,
  );
  expect(readSheetNumber('1011-0616-1322').value).toBeDefined();
});
