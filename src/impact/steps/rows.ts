// Numbers that may carry the letters m and u, and the few ways in which the laws join them.
import { show } from '../../language/rounding.ts';
import { Exact } from '../../math/exact.ts';
import { gcd } from '../../math/gcd.ts';
import { digitCount } from '../../math/integers.ts';
import type { InE } from '../../physics/impact/in-terms-of-e.ts';
import { shortFraction, shortSurd } from '../../working/closed-form.ts';
import {
  brackets,
  directionRow,
  isExactRow,
  NEGATIVE,
  numberRow,
  operator,
  relation,
  rowKey,
  type Row,
  type Token,
} from '../../working/tokens.ts';
import { squareOf } from '../../working/typeset.ts';
import { carriedRow } from './digits.ts';

/** A decimal that ends is written out up to this length, which holds any product of two typed masses or speeds. */
const LONGEST_DECIMAL = 12;

/** Values that a rounded result must be seen to differ from. */
export type Bounds = readonly (Exact | number)[];
export const RIGHT_ANGLES: Bounds = [90, 180, 270, 360];

export const letter = (name: string, sub?: string): Token => ({ kind: 'name', letter: name, sub });
export const wordRow = (text: string): Token => ({ kind: 'word', text });
/** Spaces and marks between formulas, which are kept as they are. */
export const aside = (text: string): Token => ({ kind: 'digits', text });

export const isSum = (row: Row) =>
  row.some((token) => token.kind === 'operator' && '+−'.includes(token.text));
const isNegative = (row: Row) => row[0]?.kind === 'negative';
const isOne = (row: Row) => rowKey(row) === '1e0';
export const wrapped = (row: Row): Row => (isSum(row) || isNegative(row) ? [brackets(row)] : row);

/** "+ −3 × 2" becomes "+ (−3 × 2)". */
export const sum = (left: Row, right: Row): Row => [...left, operator('+'), ...wrapped(right)];
export const difference = (left: Row, right: Row): Row => [...left, operator('−'), ...wrapped(right)];
export const ratio = (first: Row, second: Row): Row => [{ kind: 'fraction', first, second }];

/** Symbols stand side by side; a number on the right needs its sign of multiplication. */
export function product(...factors: readonly Row[]): Row {
  return factors.reduce((left, right) => {
    const [first] = right[0]?.kind === 'square' ? right[0].body : right;
    const isSymbol = first?.kind === 'name' && (first.sub !== undefined || !'mu'.includes(first.letter));
    const sign = isSymbol && !isOne(left) ? [] : [operator('×')];
    return [...(isSum(left) ? [brackets(left)] : left), ...sign, ...wrapped(right)];
  });
}

/** "mu²" as a row. */
const lettersRow = (letters: string): Row =>
  (letters.match(/.²?/g) ?? []).flatMap((each) =>
    each.length > 1 ? squareOf([letter(each.charAt(0))]) : [letter(each)],
  );

function timesLetters(row: Row, letters: Row): Row {
  if (letters.length === 0 || rowKey(row) === '0e0') return row;
  if (isOne(row) || (isNegative(row) && isOne(row.slice(1)))) return [...row.slice(0, -1), ...letters];
  return [...(isSum(row) ? [brackets(row)] : row), ...letters];
}

function exactRow(value: Exact, prefersFraction: boolean): Row | null {
  const decimal = value.toDecimal();
  const isShort = decimal && digitCount(decimal.units) <= LONGEST_DECIMAL;
  const written = isShort ? numberRow({ ...decimal, exact: true }) : null;
  return (prefersFraction || !written ? shortFraction(value) : null) ?? written ?? shortSurd(value);
}

/** As it is put into a formula: exactly where that is short. Multiples of a letter are fractions, as in books. */
export const valueRow = (value: Exact, letters = '', isFraction = false): Row =>
  timesLetters(exactRow(value, isFraction || letters !== '') ?? carriedRow(value), lettersRow(letters));

/** Forms of one value, each once, joined by "=" until one is rounded and by "≈" from there on. */
export function equal(...forms: readonly Row[]): Row {
  const distinct = forms.filter(
    (form, index) => forms.findIndex((other) => rowKey(other) === rowKey(form)) === index,
  );
  return distinct.flatMap((form, index) =>
    index === 0 ? form : [relation(distinct.slice(0, index + 1).every(isExactRow) ? '=' : '≈'), ...form],
  );
}

/** A result, or a vector's two: its exact form where that is short and no decimal, then its decimal. */
export function resultForms(parts: readonly Exact[], letters = '', apartFrom: Bounds = []): Row[] {
  const joined = (rows: readonly Row[]): Row => {
    const [first = [], second] = rows.map((row) => timesLetters(row, lettersRow(letters)));
    return second ? [{ kind: 'tuple', parts: [first, second] }] : first;
  };
  const decimal = joined(parts.map((part) => numberRow(show(part, { apartFrom }))));
  const exact = parts.map((part) => exactRow(part, letters !== ''));
  if (!exact.every((row) => row !== null)) return [decimal];
  if (letters) return parts.every((part) => part.isRational) ? [joined(exact)] : [joined(exact), decimal];
  return [joined(exact), decimal];
}

export const degreeForms = (angle: Exact, angles: 'axis' | 'bearing' = 'axis'): Row[] =>
  resultForms([angle], '', RIGHT_ANGLES).map((form) => directionRow([...form, wordRow('°')], angles));

/** Σ coefficient × symbol, without zero terms, "+ −" or a coefficient of 1. */
export function linearRow(terms: readonly (readonly [Exact, symbol: Row, letters?: string])[]): Row {
  const row = terms
    .filter(([coefficient]) => coefficient.sign !== 0)
    .flatMap(([coefficient, symbol, letters = ''], index): Row => {
      const sign = coefficient.sign < 0;
      const size = timesLetters(valueRow(coefficient.abs(), letters), symbol);
      return [
        ...(index > 0 ? [operator(sign ? '−' : '+')] : sign ? [NEGATIVE] : []),
        ...(index > 0 || sign ? wrapped(size) : size),
      ];
    });
  return row.length > 0 ? row : valueRow(Exact.of(0));
}

const POWERS_OF_E: readonly Row[] = [
  [],
  [letter('e')],
  squareOf([letter('e')]),
  [letter('e'), ...squareOf([letter('e')])],
];

export function formulaRow({ top, bottom }: InE, letters = ''): Row {
  const fractions = [...top, ...bottom].map((coefficient) => coefficient.toFraction());
  const common = fractions.reduce(
    (sofar, each) => (each ? (sofar * each.denominator) / gcd(sofar, each.denominator) : sofar),
    1n,
  );
  const isPlain = bottom.length === 1 && !letters && top.every((coefficient) => coefficient.toDecimal());
  const scale = Exact.ratio(isPlain || digitCount(common) > 4 ? 1n : common);
  const [first = [], second = []] = [top, bottom].map((coefficients) =>
    linearRow(coefficients.map((coefficient, power) => [coefficient.times(scale), POWERS_OF_E[power] ?? []])),
  );
  const above = timesLetters(first, lettersRow(letters));
  return isOne(second) ? above : ratio(above, second);
}
