// Numbers and formulas as rows, with their brackets and signs where a person would put them.
import type { Comparison, Stretch } from '../../algebra/regions.ts';
import { isNumberTree, tree, type LetterFormula, type Tree } from '../../algebra/tree.ts';
import { show } from '../../language/rounding.ts';
import { Exact } from '../../math/exact.ts';
import { abs, digitCount } from '../../math/integers.ts';
import { simplestForm } from '../../math/simplest.ts';
import { termsOf } from '../../math/terms.ts';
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
  rowsInside,
  word,
  type Name,
  type Row,
  type Token,
} from '../../working/tokens.ts';
import { squareOf } from '../../working/typeset.ts';
import type { NumberStyle } from '../problem.ts';
import { carriedRow } from './digits.ts';

/** A decimal that ends is written out up to this length, which holds any product of two typed masses or speeds. */
const LONGEST_DECIMAL = 12;
/** (√6 − √2)/4 and 3 + 2√2 are printed in books; (63√2 + 63√6)/40 is not. */
const LARGEST_IN_SUM = 20n;

/** Values that a rounded result must be seen to differ from. */
export type Bounds = readonly (Exact | number)[];
export const RIGHT_ANGLES: Bounds = [90, 180, 270, 360];
export const AS_TYPED: NumberStyle = { inDecimals: true, isMeasured: false };

/** "v0" and "e′" as a symbol. */
export function letterName(name: string): Name {
  const mark = name.slice(1);
  return { kind: 'name', letter: name.charAt(0), ...(mark === '′' ? { prime: true } : { sub: mark }) };
}

export const isSum = (row: Row): boolean =>
  row.some((token) => token.kind === 'operator' && '+−'.includes(token.text));
const isNegative = (row: Row) => row[0]?.kind === 'negative';
const wrapped = (row: Row): Row => (isSum(row) || isNegative(row) ? [brackets(row)] : row);
const hasName = (row: Row): boolean =>
  row.some((token) => token.kind === 'name' || rowsInside(token).some(hasName));

function exactRow(value: Exact, { inDecimals, isMeasured }: NumberStyle): Row | null {
  const decimal = value.toDecimal();
  const written =
    decimal && digitCount(decimal.units) <= LONGEST_DECIMAL ? numberRow({ ...decimal, exact: true }) : null;
  if (value.isRational) return (inDecimals && written ? null : shortFraction(value)) ?? written;
  const { terms = [] } = termsOf(value) ?? {};
  const isBookish =
    terms.length === 1 || terms.every(({ coefficient }) => abs(coefficient) <= LARGEST_IN_SUM);
  return isBookish && !isMeasured ? shortSurd(value) : null;
}

/** Among measured data, 380/501 only looks exact. */
const isNeedlessFraction = (value: Exact, { isMeasured }: NumberStyle) =>
  isMeasured && !value.toDecimal() && (value.toFraction()?.denominator ?? LARGEST_IN_SUM) >= LARGEST_IN_SUM;

/** As it is put into a formula: exactly where that is short. */
function valueRow(whole: Exact, style: NumberStyle): Row {
  const value = simplestForm(whole);
  return (isNeedlessFraction(value, style) ? null : exactRow(value, style)) ?? carriedRow(value);
}

function multiplyRows(left: Row, right: Row): Row {
  const first = isSum(left) ? [brackets(left)] : left;
  const [start] = right[0]?.kind === 'square' || right[0]?.kind === 'power' ? right[0].body : right;
  const startsWithNumber = start?.kind === 'number' || start?.kind === 'fraction';
  const endsOpen =
    left.some(
      (token) => token.kind === 'word' || (token.kind === 'square' && token.body[0]?.kind === 'word'),
    ) && start?.kind !== 'word';
  const isAlgebra = hasName(left) || hasName(right) || start?.kind === 'word';
  const repeats = start?.kind === 'name' && rowKey(left.slice(-1)) === rowKey([start]);
  if (!isAlgebra || endsOpen || repeats || ['0e0', '1e0'].includes(rowKey(left.slice(-1))))
    return [...first, operator('×'), ...wrapped(right)];
  if (!startsWithNumber || isSum(right)) return [...first, ...wrapped(right)];
  return hasName(right) ? [...first, brackets(right)] : [...first, operator('×'), ...right];
}

function raiseRow(row: Row, exponent: number): Row {
  const [name, ...argument] = row;
  if (name?.kind === 'word' && !name.text.startsWith('arc') && argument.length === 1 && exponent > 0)
    return [...raiseToken([name], exponent), ...argument];
  if (name?.kind === 'abs' && row.length === 1) return raiseToken(row, exponent);
  return squareOf(row).flatMap((token) => raiseToken(rowsInside(token).flat(), exponent));
}

const raiseToken = (body: Row, exponent: number): Row => [
  exponent === 2 ? { kind: 'square', body } : { kind: 'power', body, exponent },
];

/** In an angle, a number that is no multiplier is in degrees. */
export function treeRow<Leaf>(
  formula: Tree<Leaf>,
  leafRow: (leaf: Leaf) => Row,
  style: NumberStyle,
  isAngle = false,
): Row {
  const inner = (part: Tree<Leaf>, inDegrees = false) => treeRow(part, leafRow, style, inDegrees);
  switch (formula.op) {
    case 'number':
      return isAngle ? [...valueRow(formula.value, AS_TYPED), word('°')] : valueRow(formula.value, style);
    case 'letter':
      return [letterName(formula.name)];
    case 'leaf':
      return leafRow(formula.leaf);
    case 'sum':
      return formula.parts.flatMap((part, place) => {
        if (place === 0) return inner(part, isAngle);
        if (part.op === 'negative') return [operator('−'), ...wrapped(inner(part.of, isAngle))];
        const row = inner(part, isAngle);
        return [operator('+'), ...(part.op === 'sum' && !isNegative(row) ? row : wrapped(row))];
      });
    case 'product':
      return formula.parts.map((part) => inner(part)).reduce(multiplyRows);
    case 'quotient': {
      const fraction: Token = {
        kind: 'fraction',
        first: inner(formula.parts[0]),
        second: inner(formula.parts[1]),
      };
      return isAngle && !hasName([fraction]) ? [fraction, word('°')] : [fraction];
    }
    case 'power':
      return raiseRow(inner(formula.of), formula.exponent);
    case 'negative':
      return [NEGATIVE, ...wrapped(inner(formula.of, isAngle))];
    case 'sqrt':
    case 'abs':
      return [{ kind: formula.op === 'abs' ? 'abs' : 'root', body: inner(formula.of) }];
    case 'sin':
    case 'cos':
    case 'tan': {
      const argument = inner(formula.of, true);
      const isBare =
        formula.of.op === 'letter' ||
        (formula.of.op === 'number' && !isNegative(argument) && !isSum(argument));
      return [word(formula.op), ...(isBare ? argument : [brackets(argument)])];
    }
    default:
      return [word(formula.op.replace('a', 'arc')), brackets(inner(formula.of))];
  }
}

export const formulaRow = (formula: LetterFormula, style: NumberStyle, isAngle = false): Row =>
  treeRow(formula, () => [], style, isAngle);

/** Forms of one value, each once, joined by "=" until one is rounded and by "≈" from there on. */
export function equal(...forms: readonly Row[]): Row {
  const distinct = forms.filter(
    (form, index) => forms.findIndex((other) => rowKey(other) === rowKey(form)) === index,
  );
  return distinct.flatMap((form, index) =>
    index === 0 ? form : [relation(distinct.slice(0, index + 1).every(isExactRow) ? '=' : '≈'), ...form],
  );
}

export const compareRows = (left: Row, sign: Comparison, right: Row): Row => [
  ...left,
  relation(sign === '=' && !isExactRow([...left, ...right]) ? '≈' : sign),
  ...right,
];

export const eitherOf = (rows: readonly Row[], or: string): Row =>
  (rows.length === 1 && rows[0]) ||
  rows.flatMap((row, place) => (place > 0 ? [word(`\u00a0\u00a0${or}\u00a0\u00a0`), ...row] : row));

/** A result, or a vector's two: its exact form where that is short and no decimal, then its decimal. */
export function resultForms(
  parts: readonly Exact[],
  style: NumberStyle,
  apartFrom: Bounds = [],
  scale: LetterFormula = tree.number(1),
): Row[] {
  const joined = (rows: readonly Row[]): Row =>
    rows.length > 1 ? [{ kind: 'tuple', parts: rows }] : rows.flat();
  const hasLetters = !isNumberTree(scale, 1);
  const scaled = (row: Row, value: Exact): Row => {
    if (!hasLetters || value.sign === 0) return row;
    return value.abs().compare(1) === 0
      ? [...row.slice(0, -1), ...formulaRow(scale, style)]
      : multiplyRows(row, formulaRow(scale, style));
  };
  const decimal = joined(parts.map((part) => scaled(numberRow(show(part, { apartFrom })), part)));
  const exact = parts.map((part) => {
    const row = isNeedlessFraction(part, style) ? null : exactRow(part, style);
    const last = row?.at(-1);
    // 3u/4, rather than ¾ u.
    if (!row || !hasLetters || last?.kind !== 'fraction') return row && scaled(row, part);
    const top =
      rowKey(last.first) === '1e0'
        ? formulaRow(scale, style)
        : multiplyRows(last.first, formulaRow(scale, style));
    return row.with(-1, { ...last, first: top });
  });
  if (!exact.every((row) => row !== null)) return [decimal];
  return hasLetters && parts.every((part) => part.isRational) ? [joined(exact)] : [joined(exact), decimal];
}

export const degreeForms = (angle: Exact, angles: 'axis' | 'bearing' = 'axis'): Row[] => [
  directionRow([...numberRow(show(angle, { apartFrom: RIGHT_ANGLES })), word('°')], angles),
];

/** 1/3 < e ≤ 1, or k > 27. */
export function stretchRow(
  symbol: Row,
  { from, to, hasFrom, hasTo }: Stretch,
  style: NumberStyle,
  isAngle = false,
): Row {
  const end = (value: Exact) =>
    (isAngle ? degreeForms(value) : resultForms([value], { ...style, isMeasured: false }))[0] ?? [];
  if (from && to?.compare(from) === 0) return compareRows(symbol, '=', end(from));
  if (!to) return from ? compareRows(symbol, hasFrom ? '≥' : '>', end(from)) : symbol;
  return [
    ...(from ? [...end(from), relation(hasFrom ? '≤' : '<')] : []),
    ...compareRows(symbol, hasTo ? '≤' : '<', end(to)),
  ];
}
