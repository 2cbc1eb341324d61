// Puts an expression's brackets and signs where a person would.
import { show } from '../language/rounding.ts';
import { digitsOf } from '../language/write-number.ts';
import type { Exact } from '../math/exact.ts';
import { shortFraction, shortSurd } from './closed-form.ts';
import { scalar, type Expression, type Quantity } from './expression.ts';
import {
  brackets,
  directionRow,
  NEGATIVE,
  numberRow,
  operator,
  rowsInside,
  word,
  type Row,
  type Token,
} from './tokens.ts';

const has = (row: Row, ...texts: string[]) =>
  row.some((token) => token.kind === 'operator' && texts.includes(token.text));
const isSum = (row: Row) => has(row, '+', '−');
const isNegative = (row: Row) => row[0]?.kind === 'negative';
const bracketedIf = (needed: boolean, row: Row): Row => (needed ? [brackets(row)] : row);
export const bracketedSum = (row: Row): Row => bracketedIf(isSum(row), row);

/** A given, or what is made of givens: every digit, or else 1/3 or 5√3, and rounded only if it is neither. */
export function fullRow(value: Exact): Row {
  const shown = show(value, { full: true });
  return (shown.exact ? null : (shortFraction(value) ?? shortSurd(value))) ?? numberRow(shown);
}

/** A quantity's number, with its ° if it is an angle. */
export const withDegrees = (row: Row, angle: Quantity['angle']): Row =>
  angle ? directionRow([...row, word('°')], angle) : row;

const isScientific = (token: Token) =>
  token.kind === 'number' && digitsOf(token.size, 'en').exponent !== undefined;

/** "+ −3 × 0" becomes "+ (−3) × 0". */
function afterOperator(row: Row): Row {
  const end = row[2]?.kind === 'root' ? 3 : 2;
  return isNegative(row) ? [brackets(row.slice(0, end)), ...row.slice(end)] : row;
}

function product(left: Row, right: Row): Row {
  const first = bracketedIf(isSum(left) || has(left, '·'), left);
  const second = afterOperator(bracketedIf(isSum(right) || has(right, '·'), right));
  // Letters stand side by side; a number on the right needs its sign of multiplication.
  const isJuxtaposed = second[0]?.kind === 'word' || (containsName(second) && second[0]?.kind !== 'number');
  return isJuxtaposed ? [...first, ...second] : [...first, operator('×'), ...second];
}

const containsName = (row: Row): boolean =>
  row.some((token) => token.kind === 'name' || rowsInside(token).some(containsName));

export function squareOf(row: Row): Row {
  const [only] = row;
  const standsAlone =
    row.length === 1 &&
    only &&
    ['name', 'number', 'norm', 'brackets'].includes(only.kind) &&
    !isScientific(only);
  return [{ kind: 'square', body: bracketedIf(!standsAlone, row) }];
}

export function typeset(expression: Expression, rowOf: (leaf: Quantity) => Row): Row {
  if (expression.op === 'quantity') return rowOf(expression);
  if ('of' in expression) {
    const body = typeset(expression.of, rowOf);
    if (expression.op === 'square') return squareOf(body);
    if (expression.op === 'root' || expression.op === 'norm') return [{ kind: expression.op, body }];
    if (expression.op !== 'negated')
      return [
        word(expression.op),
        ...bracketedIf(expression.op.startsWith('arc') || expression.of.op !== 'quantity', body),
      ];
    // "−0" is not written.
    const isZero = body.length === 1 && body[0]?.kind === 'number' && body[0].size.units === 0n;
    return isZero ? body : [NEGATIVE, ...bracketedIf(isSum(body) || isNegative(body), body)];
  }
  const left = typeset(expression.left, rowOf);
  const right = typeset(expression.right, rowOf);
  switch (expression.op) {
    case 'plus':
      return [...left, operator('+'), ...afterOperator(right)];
    case 'minus':
      return [...left, operator('−'), ...afterOperator(bracketedIf(isSum(right), right))];
    case 'times':
      return product(left, right);
    case 'over':
      return [{ kind: 'fraction', first: left, second: right }];
    case 'dot':
      return [...bracketedIf(isSum(left), left), operator('·'), ...bracketedIf(isSum(right), right)];
  }
}

export function inSymbols(expression: Expression): Row {
  return typeset(expression, ({ symbol, value, angle }) => {
    if (!symbol) return withDegrees(fullRow(scalar(value)), angle);
    return 'kind' in symbol ? [symbol] : inSymbols(symbol);
  });
}

/** A sum of coefficients times powers, without its zero terms, "+ −" or a coefficient of 1. */
export function polynomial(
  terms: readonly (readonly [coefficient: Exact, power: Row])[],
  rowOfSize: (size: Exact) => Row = fullRow,
): Row {
  const row = terms
    .filter(([coefficient]) => coefficient.sign !== 0)
    .flatMap(([coefficient, power], index): Row => {
      const size = coefficient.abs();
      const digits = power.length > 0 && size.compare(1) === 0 ? [] : bracketedSum(rowOfSize(size));
      const sign =
        index > 0 ? [operator(coefficient.sign < 0 ? '−' : '+')] : coefficient.sign < 0 ? [NEGATIVE] : [];
      return [...sign, ...digits, ...power];
    });
  return row.length > 0 ? row : numberRow({ units: 0n, power: 0, exact: true });
}
