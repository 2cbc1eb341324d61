import { Exact } from '../math/exact.ts';
import { digitCount } from '../math/integers.ts';
import type { Answer, Slip } from './questions.ts';

const FEWEST_DIGITS = 3;

export const partsOfAnswer = (answer: Answer): Exact[] =>
  answer instanceof Exact ? [answer] : [answer.x, answer.y];

function isRoundingOf(typed: Exact, value: Exact, fewestDigits: number): boolean {
  const decimal = typed.toDecimal();
  return (
    decimal !== null &&
    Exact.of(value.round(Math.max(fewestDigits, digitCount(decimal.units)))).compare(typed) === 0
  );
}

/** A value whose digits end must be given exactly; any other may be rounded to three digits or more. */
const matches = (typed: Exact, value: Exact) =>
  typed.compare(value) === 0 || (value.toDecimal() === null && isRoundingOf(typed, value, FEWEST_DIGITS));

export function markAnswer(
  typed: readonly Exact[],
  answer: Answer,
  slips: readonly (readonly [Slip, Answer])[],
): 'right' | Slip {
  const agreements = (value: Answer, agrees = matches) =>
    partsOfAnswer(value).map((part, index) => typed[index] !== undefined && agrees(typed[index], part));
  if (agreements(answer).every(Boolean)) return 'right';
  const slip = slips.find(([, value]) => agreements(value).every(Boolean));
  if (slip) return slip[0];
  if (agreements(answer, (given, part) => isRoundingOf(given, part, 1)).every(Boolean)) return 'rounded';
  return agreements(answer).some(Boolean) ? 'onePart' : 'unknown';
}
