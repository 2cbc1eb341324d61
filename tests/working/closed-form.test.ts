import { expect, test } from 'vitest';
import { Exact } from '../../src/math/exact.ts';
import { cos, sin } from '../../src/math/trigonometry.ts';
import { shortFraction, shortSurd } from '../../src/working/closed-form.ts';

const root = (value) => Exact.of(value).sqrt();

const written = (row) =>
  row &&
  row
    .map((token) => {
      if (token.kind === 'fraction') return `(${written(token.first)})/${written(token.second)}`;
      if (token.kind === 'root') return `√${written(token.body)}`;
      return token.kind === 'negative' ? '−' : (token.text ?? token.size.units);
    })
    .join('');

test.each([
  ['5√3', root(75)],
  ['−√2', root(2).negated()],
  ['3+2√2', root(8).plus(3)],
  ['(−16+3√19)/17', root(171).minus(16).over(17)],
  ['(√6−√2)/4', sin(Exact.of(15))],
  [null, Exact.ratio(1, 3)],
  [null, root(2).times(123456789012)],
  [null, cos(Exact.of(40))],
])('the surd %s', (text, value) => {
  expect(written(shortSurd(value))).toBe(text);
});

test('an approximate value is never written as a fraction', () => {
  expect(written(shortFraction(Exact.of(-0.75)))).toBe('−(3)/4');
  expect(shortFraction(Exact.approximately(Exact.of(-0.75)))).toBeNull();
});
