import { exactText } from '../math/exact-text.ts';
import { Exact } from '../math/exact.ts';

/** What was typed, tidied, with its exact value. */
export interface Given {
  readonly text: string;
  readonly value: Exact;
  /** The formula in letters that the value is a multiple of: "km" for 2km, and "(90-θ)" for 90-θ. */
  readonly letter?: string;
}

/** A plain number stands for the decimal that it prints as, which spares a drag the reading. */
export type FieldValue = number | Given;

export const exactOf = (given: FieldValue): Exact =>
  typeof given === 'number' ? Exact.of(given) : given.value;
export const numberOf = (given: FieldValue): number =>
  typeof given === 'number' ? given : given.value.toNumber();

/** The same in every language, and read back as the same value. */
export const textOf = (given: FieldValue): string =>
  typeof given === 'number' ? String(given).replace('e+', 'e') : given.text;

/** A plain number wherever that is what was typed. */
export function plainWherePossible(typed: Given): FieldValue {
  const number = typed.value.toNumber();
  return textOf(number) === typed.text ? number : typed;
}

/** What is left of a value that has no short spelling. */
const KEPT_DIGITS = 10;
const LONGEST_FORMULA = 32;

/** A value that the app has worked out, spelt exactly where it can be: by itself, or by the `formula` that gave it. */
export function spellValue(value: Exact, formula?: string): FieldValue {
  const number = value.toNumber();
  if (!value.isApproximate && value.compare(number) === 0) return number;
  const text = exactText(value) ?? (formula && formula.length <= LONGEST_FORMULA ? formula : null);
  return text ? { text, value } : Exact.of(value.round(KEPT_DIGITS)).toNumber();
}
