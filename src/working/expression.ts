// Formulas over named quantities. One expression gives both the line in symbols and the line in numbers, so
// the two cannot drift apart.
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { clamp } from '../math/range.ts';
import type { Name } from './tokens.ts';

export type Value = Exact | ExactVec;

export interface Quantity {
  readonly op: 'quantity';
  /** How it is written in symbols. A constant has no such form. */
  readonly symbol?: Name | Expression;
  readonly value: Value;
  /** Shown with every digit. */
  readonly full: boolean;
  /** It is in degrees. A direction may be a bearing, which has three figures. */
  readonly angle?: 'axis' | 'bearing';
}

const TRIGONOMETRY = {
  sin: (degrees: number) => Math.sin((degrees * Math.PI) / 180),
  cos: (degrees: number) => Math.cos((degrees * Math.PI) / 180),
  arcsin: (sine: number) => (Math.asin(clamp(sine, { min: -1, max: 1 })) * 180) / Math.PI,
  arccos: (cosine: number) => (Math.acos(clamp(cosine, { min: -1, max: 1 })) * 180) / Math.PI,
};

type Unary = 'negated' | 'square' | 'root' | 'norm' | keyof typeof TRIGONOMETRY;

export type Expression =
  | Quantity
  | {
      readonly op: 'plus' | 'minus' | 'times' | 'over' | 'dot';
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly op: Unary; readonly of: Expression };

type Operand = Expression | number;

export const constant = (value: Exact | number): Quantity & { readonly value: Exact } => ({
  op: 'quantity',
  value: Exact.of(value),
  full: true,
});
const lifted = (operand: Operand): Expression => (typeof operand === 'number' ? constant(operand) : operand);

const binary =
  (op: 'plus' | 'minus' | 'times' | 'over' | 'dot') =>
  (first: Operand, ...rest: Operand[]): Expression =>
    rest.reduce<Expression>((left, right) => ({ op, left, right: lifted(right) }), lifted(first));
const unary =
  (op: Unary) =>
  (of: Expression): Expression => ({ op, of });

export const plus = binary('plus');
export const minus = binary('minus');
export const times = binary('times');
export const over = binary('over');
export const dotProduct = binary('dot');
export const negated = unary('negated');
export const square = unary('square');
export const root = unary('root');
export const norm = unary('norm');
/** These four are evaluated only as a calculator would, to check that a line carries enough digits. */
export const sine = unary('sin');
export const cosine = unary('cos');
export const arcsine = unary('arcsin');
export const arccosine = unary('arccos');

export function quantity(name: Omit<Name, 'kind' | 'vector'>, value: Value, full = false): Quantity {
  return {
    op: 'quantity',
    symbol: { kind: 'name', ...name, vector: value instanceof ExactVec },
    value,
    full,
  };
}

/** A part of a formula, such as v·n, that an earlier line has worked out and later ones use as one number. */
export const known = (formula: Expression): Quantity => ({
  op: 'quantity',
  symbol: formula,
  value: evaluate(formula),
  full: false,
});

export function scalar(value: Value): Exact {
  if (value instanceof ExactVec) throw new TypeError('A vector stands where a number belongs.');
  return value;
}

function vector(value: Value): ExactVec {
  if (value instanceof Exact) throw new TypeError('A number stands where a vector belongs.');
  return value;
}

export function evaluate(expression: Expression, valueOf = (leaf: Quantity): Value => leaf.value): Value {
  if (expression.op === 'quantity') return valueOf(expression);
  if ('of' in expression) {
    const value = evaluate(expression.of, valueOf);
    if (expression.op === 'negated') return value.times(-1);
    if (expression.op === 'norm') return vector(value).length();
    if (expression.op === 'square') return scalar(value).squared();
    // Rounded numbers may leave a little under 0 where there should be 0.
    if (expression.op === 'root') return scalar(value).sign < 0 ? Exact.of(0) : scalar(value).sqrt();
    return Exact.of(TRIGONOMETRY[expression.op](scalar(value).toNumber()));
  }
  const left = evaluate(expression.left, valueOf);
  const right = evaluate(expression.right, valueOf);
  if (expression.op === 'dot') return vector(left).dot(vector(right));
  if (expression.op === 'over') return left.over(scalar(right));
  if (expression.op === 'times') return right.times(scalar(left));
  const term = expression.op === 'plus' ? right : right.times(-1);
  return left instanceof Exact ? left.plus(scalar(term)) : left.plus(vector(term));
}

const isQuantity = (expression: Expression): expression is Quantity => expression.op === 'quantity';

/** Spells dot products and lengths out by coordinates, as one does by hand. */
export function byCoordinates(expression: Expression): Expression {
  if (isQuantity(expression)) return expression;
  const parts = (of: Quantity) =>
    vector(of.value).parts.map((value): Quantity => ({ op: 'quantity', value, full: of.full }));
  const products = (left: Quantity, right: Quantity) => {
    const [first = 0, ...rest] = parts(left).map((part, axis) =>
      left === right ? square(part) : times(part, parts(right)[axis] ?? 0),
    );
    return plus(first, ...rest);
  };
  if ('of' in expression) {
    const { op, of } = expression;
    return op === 'norm' && isQuantity(of) ? root(products(of, of)) : { op, of: byCoordinates(of) };
  }
  const { op, left, right } = expression;
  if (op === 'dot' && isQuantity(left) && isQuantity(right)) return products(left, right);
  return { op, left: byCoordinates(left), right: byCoordinates(right) };
}
