import { expect, test } from 'vitest';
import { tabulateTrials, whyNoTrial } from '../../src/impact/trials.ts';
import { LOCALES } from '../../src/locales.ts';
import { storyOf } from '../support/staged.ts';

const columnsOf = (...links) =>
  tabulateTrials(
    links.map((link) => storyOf(link).scene),
    LOCALES.en,
  );

test('trials in letters and in numbers have columns of their own, and share those that have no unit', () => {
  const columns = columnsOf('m1=1&m2=1&ux1=4&ux2=0&e=1/2', 'm1=m&m2=m&ux1=3u&ux2=0&e=1');
  const valuesOf = (title) =>
    columns.find((each) => each.title === title).values.map((value) => value?.toNumber());
  expect(['u₁ (m/s)', 'u₁ (u)', 'e'].map(valuesOf)).toEqual([
    [4, undefined],
    [undefined, 3],
    [0.5, 1],
  ]);
});

test('only a column with two values varies', () => {
  const columns = columnsOf('m1=1&m2=1&ux1=4&ux2=0&e=1', 'm1=1&m2=1&ux1=5&ux2=0&e=1');
  expect(columns.slice(0, 7).flatMap(({ id, varies }) => (varies ? id : []))).toEqual(['u1.x', 'v2.x']);
});

test.each([
  ['m1=1&m2=1&ux1=4&ux2=0&e=1', undefined],
  ['m1=1&m2=1&ux1=4&ux2=0&vx1=-1', 'impossible'],
  ['m1=1&m2=k&ux1=4&ux2=0&e=1', 'needsNumbers'],
  ['m1=1&m2=1&ux1=4&ux2=0&e=1&vx1=3', 'unsolved'],
])('what can be recorded: %s', (link, why) => {
  const { impacts, tried } = storyOf(link);
  expect(whyNoTrial(impacts, 0, tried)).toBe(why);
});
