// Formulas in floating point, for what is only drawn.
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { MEASURES, type QuantityId } from '../../physics/impact/measures.ts';
import { scaleFormula } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';

export type RoughValues = Readonly<Partial<Record<string, number>>>;

const DEGREE = Math.PI / 180;
const FUNCTIONS = {
  negative: (x: number) => -x,
  abs: Math.abs,
  sqrt: Math.sqrt,
  sin: (x: number) => Math.sin(x * DEGREE),
  cos: (x: number) => Math.cos(x * DEGREE),
  tan: (x: number) => Math.tan(x * DEGREE),
  asin: (x: number) => Math.asin(x) / DEGREE,
  acos: (x: number) => Math.acos(x) / DEGREE,
  atan: (x: number) => Math.atan(x) / DEGREE,
};

/** A letter with no value counts as 1. NaN where the formula has no value. */
export function approximateFormula(formula: LetterFormula, values: RoughValues): number {
  const inner = (part: LetterFormula) => approximateFormula(part, values);
  switch (formula.op) {
    case 'number':
      return formula.value.toNumber();
    case 'letter':
      return values[formula.name] ?? 1;
    case 'leaf':
      return NaN;
    case 'sum':
      return formula.parts.reduce((total, part) => total + inner(part), 0);
    case 'product':
      return formula.parts.reduce((total, part) => total * inner(part), 1);
    case 'quotient':
      return inner(formula.parts[0]) / inner(formula.parts[1]);
    case 'power':
      return inner(formula.of) ** formula.exponent;
    default:
      return FUNCTIONS[formula.op](inner(formula.of));
  }
}

export const isNear = (one: number, other: number): boolean =>
  Math.abs(one - other) <= 1e-9 * Math.max(Math.abs(one), Math.abs(other));

/** A quantity with all its letters; undefined while it is unknown or hidden. */
export function wholeFormula(impact: RevealedImpact, id: QuantityId): LetterFormula | undefined {
  const value = impact.readings[id];
  return value
    ? tree.product(tree.number(value), scaleFormula(MEASURES[id].dimension, impact.letters))
    : impact.formulas[id];
}
