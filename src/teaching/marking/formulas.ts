// A formula is right when it has the answer's value wherever the problem holds, however it is arranged.
import { branchesOf, evaluateFormula, lettersIn, tree, type LetterFormula } from '../../algebra/tree.ts';
import type { Language } from '../../language/languages.ts';
import { readFormulaAnswer } from '../../language/read-answer.ts';
import { mapFormula, type WrittenFormula } from '../../language/reader/answer-formula.ts';
import type { Reading } from '../../language/refusal.ts';
import { Exact } from '../../math/exact.ts';
import { digitCount } from '../../math/integers.ts';
import type { FormulaQuestion, Slip } from '../../working/question.ts';
import { CALCULATOR_ERROR, FEWEST_DIGITS } from './closeness.ts';
import { unreadable, type Marking } from './marking.ts';

const numbersIn = (formula: LetterFormula): LetterFormula[] =>
  formula.op === 'number' ? [formula] : branchesOf(formula).flatMap(numbersIn);

/** Half of the last digit of a number that may have been rounded. The 2 of 2u has not been. */
function slackOf(part: LetterFormula, fewestDigits: number): Exact | undefined {
  const value = part.op === 'number' && (!part.value.isInteger || part.value.compare(100) >= 0) && part.value;
  const decimal = value && value.toDecimal();
  if (!decimal) return undefined;
  return Exact.of({
    units: 1n,
    power: decimal.power - Math.max(0, fewestDigits - digitCount(decimal.units)),
  }).over(2);
}

/** The formula with each of its rounded numbers in turn moved as far as rounding allows. */
const nudgesOf = (formula: LetterFormula, fewestDigits: number): LetterFormula[] =>
  numbersIn(formula).flatMap((number) => {
    const slack = slackOf(number, fewestDigits);
    return slack
      ? mapFormula(formula, (part) => (part === number ? tree.sum(part, tree.number(slack)) : part))
      : [];
  });

function isEqual(
  typed: LetterFormula,
  wanted: LetterFormula,
  question: FormulaQuestion,
  fewestDigits = FEWEST_DIGITS,
): boolean {
  const [nudges, samples] = [nudgesOf(typed, fewestDigits), question.samples()];
  const turn = question.form === 'direction' || question.form === 'bearing' ? 360 : 0;
  return (
    samples.length > 0 &&
    samples.every((letters) => {
      const at = (formula: LetterFormula) => evaluateFormula(formula, letters)?.toNumber() ?? NaN;
      const [value, truth] = [at(typed), at(wanted)];
      const error = value - truth - (turn && turn * Math.round((value - truth) / turn));
      const slack = nudges.reduce((sum, nudged) => sum + (Math.abs(at(nudged) - value) || 0), 0);
      return Math.abs(error) <= slack + CALCULATOR_ERROR * Math.abs(truth);
    })
  );
}

/** With the sign that its words give it. */
export function readFormulaFor(
  text: string,
  language: Language,
  question: FormulaQuestion,
): Reading<WrittenFormula> {
  const reading = readFormulaAnswer(text, question.names, { ...question, language });
  const isTurned = reading.value?.said?.sign === -1 && question.form !== 'size';
  return isTurned ? { value: { ...reading.value, formula: tree.negative(reading.value.formula) } } : reading;
}

export function markFormula(text: string, language: Language, question: FormulaQuestion): Marking<Slip> {
  const { value, refusal } = readFormulaFor(text, language, question);
  if (refusal)
    return unreadable(refusal, text, (shorter) => !readFormulaFor(shorter, language, question).refusal);
  const other = lettersIn(value.formula).find(({ name }) => !question.names.includes(name));
  if (other) return { kind: 'otherLetter', letter: other.name };
  const typed = tree.product(value.formula, tree.number(value.size ?? 1));
  if (value.size && isEqual(typed, question.formula, question)) return { kind: 'right' };
  if (isEqual(value.formula, question.formula, question)) return { kind: 'wrongUnit' };
  const slip = question.slips.find(([, wrong]) => isEqual(typed, wrong, question));
  if (slip) return { kind: 'slip', slip: slip[0] };
  return { kind: isEqual(typed, question.formula, question, 2) ? 'rounded' : 'wrong' };
}
