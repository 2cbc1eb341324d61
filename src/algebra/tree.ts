// A formula as it is written, before anything in it is worked out. Angles are in degrees.

import { exactText } from '../math/exact-text.ts';
import { Exact } from '../math/exact.ts';
import { acos, asin, atan, cos, sin } from '../math/trigonometry.ts';

export type Trigonometric = 'sin' | 'cos' | 'tan' | 'asin' | 'acos' | 'atan';

export type Tree<Leaf> =
  | { readonly op: 'number'; readonly value: Exact }
  | { readonly op: 'letter'; readonly name: string }
  | { readonly op: 'leaf'; readonly leaf: Leaf }
  | { readonly op: 'sum' | 'product'; readonly parts: readonly Tree<Leaf>[] }
  | { readonly op: 'quotient'; readonly parts: readonly [Tree<Leaf>, Tree<Leaf>] }
  | { readonly op: 'power'; readonly of: Tree<Leaf>; readonly exponent: number }
  | { readonly op: 'negative' | 'sqrt' | 'abs' | Trigonometric; readonly of: Tree<Leaf> };

/** In numbers and letters alone. */
export type LetterFormula = Tree<never>;

export const isNumberTree = <Leaf>(formula: Tree<Leaf>, value: number): boolean =>
  formula.op === 'number' && formula.value.compare(value) === 0;

const number = (value: Exact | number): LetterFormula => ({ op: 'number', value: Exact.of(value) });

function negative<Leaf>(of: Tree<Leaf>): Tree<Leaf> {
  if (isNumberTree(of, 0)) return of;
  return of.op === 'negative' ? of.of : { op: 'negative', of };
}

function sum<Leaf>(...all: readonly Tree<Leaf>[]): Tree<Leaf> {
  const parts = all.filter((part) => !isNumberTree(part, 0));
  return parts.length > 1 ? { op: 'sum', parts } : (parts[0] ?? number(0));
}

function product<Leaf>(...all: readonly Tree<Leaf>[]): Tree<Leaf> {
  if (all.some((part) => isNumberTree(part, 0))) return number(0);
  const parts = all.filter((part) => !isNumberTree(part, 1));
  return parts.length > 1 ? { op: 'product', parts } : (parts[0] ?? number(1));
}

/** Builders, which leave out a plain 0 in a sum and a plain 1 in a product. */
export const tree = {
  number,
  negative,
  sum,
  product,
  letter: (name: string): LetterFormula => ({ op: 'letter', name }),
  difference: <Leaf>(one: Tree<Leaf>, other: Tree<Leaf>): Tree<Leaf> => sum(one, negative(other)),
  quotient: <Leaf>(top: Tree<Leaf>, bottom: Tree<Leaf>): Tree<Leaf> =>
    isNumberTree(bottom, 1) ? top : { op: 'quotient', parts: [top, bottom] },
  power: <Leaf>(of: Tree<Leaf>, exponent = 2): Tree<Leaf> =>
    exponent === 1 || isNumberTree(of, 1) || (exponent > 0 && isNumberTree(of, 0))
      ? of
      : { op: 'power', of, exponent },
  apply: <Leaf>(op: 'sqrt' | 'abs' | Trigonometric, of: Tree<Leaf>): Tree<Leaf> => ({ op, of }),
};

export const branchesOf = <Leaf>(formula: Tree<Leaf>): readonly Tree<Leaf>[] =>
  'parts' in formula ? formula.parts : 'of' in formula ? [formula.of] : [];

export const leavesOf = <Leaf>(formula: Tree<Leaf>): Leaf[] =>
  formula.op === 'leaf' ? [formula.leaf] : branchesOf(formula).flatMap(leavesOf);

/** Each letter where it stands, and whether it stands for an angle there. */
export function lettersIn<Leaf>(formula: Tree<Leaf>, isAngle = false): { name: string; isAngle: boolean }[] {
  if (formula.op === 'letter') return [{ name: formula.name, isAngle }];
  const isInverse = ['asin', 'acos', 'atan'].includes(formula.op);
  const holdsAngle = ['sin', 'cos', 'tan'].includes(formula.op) || (isAngle && !isInverse);
  return branchesOf(formula).flatMap((branch) => lettersIn(branch, holdsAngle));
}

const divide = (top: Exact, bottom: Exact) => (bottom.sign === 0 ? undefined : top.over(bottom));

const FUNCTIONS = {
  negative: (x: Exact) => x.negated(),
  abs: (x: Exact) => x.abs(),
  sqrt: (x: Exact) => (x.sign < 0 ? undefined : x.sqrt()),
  sin,
  cos,
  tan: (x: Exact) => divide(sin(x), cos(x)),
  asin: (x: Exact) => (x.abs().compare(1) > 0 ? undefined : asin(x)),
  acos: (x: Exact) => (x.abs().compare(1) > 0 ? undefined : acos(x)),
  atan,
};

/** Undefined where a letter has no value, or the formula has none. */
export function evaluateFormula(
  formula: LetterFormula,
  letters: Readonly<Partial<Record<string, Exact>>> = {},
): Exact | undefined {
  if (formula.op === 'number') return formula.value;
  if (formula.op === 'letter') return letters[formula.name];
  const values = branchesOf(formula).map((branch) => evaluateFormula(branch, letters));
  if (!values.every((value) => value !== undefined)) return undefined;
  const [first = Exact.of(0), second = first] = values;
  switch (formula.op) {
    case 'leaf':
      return undefined;
    case 'sum':
      return values.reduce((total, value) => total.plus(value));
    case 'product':
      return values.reduce((total, value) => total.times(value));
    case 'quotient':
      return divide(first, second);
    case 'power': {
      const size = Array.from({ length: Math.abs(formula.exponent) }).reduce<Exact>(
        (total) => total.times(first),
        Exact.of(1),
      );
      return formula.exponent < 0 ? divide(Exact.of(1), size) : size;
    }
    default:
      return FUNCTIONS[formula.op](first);
  }
}

/** For programs: `4*u*(3-4*f)/63`. */
export function formulaCode(formula: LetterFormula): string {
  const tight = (part: LetterFormula, ...loose: string[]) => {
    const code = formulaCode(part);
    const isBare = part.op === 'number' ? /^[\d.]+$|^sqrt\(\d+\)$/.test(code) : !loose.includes(part.op);
    return isBare ? code : `(${code})`;
  };
  switch (formula.op) {
    case 'number': {
      const text = exactText(formula.value, 40)?.replace(/(\d)√/g, '$1*√');
      return (
        text?.replace(/√(\d+)/g, 'sqrt($1)') ??
        String(formula.value.toNumber()).replace(/e\+?(.*)/, '*10^($1)')
      );
    }
    case 'letter':
      return formula.name;
    case 'leaf':
      return formula.leaf;
    case 'sum':
      return formula.parts.map(formulaCode).join('+').replaceAll('+-', '-');
    case 'product':
      return formula.parts.map((part) => tight(part, 'sum', 'negative', 'quotient')).join('*');
    case 'quotient':
      return `${tight(formula.parts[0], 'sum')}/${tight(formula.parts[1], 'sum', 'negative', 'product', 'quotient')}`;
    case 'power':
      return `${tight(formula.of, 'sum', 'negative', 'product', 'quotient', 'power')}^${tight(number(formula.exponent))}`;
    case 'negative':
      return `-${tight(formula.of, 'sum', 'negative')}`;
    default:
      return `${formula.op}(${formulaCode(formula.of)})`;
  }
}
