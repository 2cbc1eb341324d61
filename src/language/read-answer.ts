// A pupil's answer, through the one reader. Unlike a field, it keeps how it was written, and survives a wrong unit.
import { evaluateFormula, lettersIn, tree, type LetterFormula } from '../algebra/tree.ts';
import { Exact } from '../math/exact.ts';
import type { Dimension } from '../math/units.ts';
import type { Language } from './languages.ts';
import type { ValueContext } from './read-number.ts';
import { parseAnswerFormula, type WrittenFormula } from './reader/answer-formula.ts';
import { bareAnswers, NAMELESS_UNIT, type BareAnswer } from './reader/answer-text.ts';
import { parseLetterFormula } from './reader/letter-formula.ts';
import { attempt, refuse } from './reader/refuse.ts';
import { parseValue, readBeforeEnding, splitUnit } from './reader/value.ts';
import { coordinateTexts } from './reader/vector.ts';
import type { Reading } from './refusal.ts';

export interface AnswerContext extends Omit<ValueContext, 'letter'> {
  /** What the answer is a multiple of, such as u or mu². */
  readonly letters?: string;
}

/** One number, or one coordinate. */
export interface AnswerPart extends Pick<BareAnswer, 'isCutOff' | 'said'> {
  /** As written, before its unit or its letters. */
  readonly number: Exact;
  /** In the question's units; null when its own unit or letters cannot be turned into those. */
  readonly value: Exact | null;
  readonly isUnworked: boolean;
  /** How it was read, to show her. */
  readonly formula: LetterFormula;
  readonly unit: string;
}

type Part = Omit<AnswerPart, 'isCutOff'>;

const plainFormula = (value: Exact) =>
  value.sign < 0 ? tree.negative(tree.number(value.abs())) : tree.number(value);

function numberPart(text: string, context: ValueContext): Part {
  const { formula, ending, unit } = splitUnit(text, context);
  // Where a scene has no units, "0.4 s" is still a fair way to write the time 0.4.
  const system = context.system === 'none' && unit?.size.compare(1) === 0 ? 'm' : context.system;
  const { value, refusal } = attempt(() => parseValue(text, { ...context, system }));
  if (refusal && refusal.kind !== 'wrongUnit' && refusal.kind !== 'foreignUnit') refuse(refusal);
  const amount = readBeforeEnding(formula, ending, context);
  const written = attempt(() => parseLetterFormula(amount.text, 'en')).value?.formula;
  return {
    number: amount.value,
    value: value?.value ?? null,
    isUnworked: amount.isUnworked ?? false,
    formula:
      written && evaluateFormula(written)?.compare(amount.value) === 0 ? written : plainFormula(amount.value),
    unit: context.dimension !== 'angle' || ending ? ending.trim() : amount.isInRadians ? 'rad' : '°',
  };
}

/** Unrelated numbers, at which two different products of letters cannot agree. */
const PROBES = [1.37, 2.11, 0.83, 3.19];

/** A multiple of the letters, in any order or grouping. Its number is its value when they are all 1. */
function multiplePart(text: string, scale: LetterFormula, context: ValueContext): Part {
  const { formula, unit, size } = parseAnswerFormula(
    text,
    lettersIn(scale).map(({ name }) => name),
    context,
  );
  const names = [...new Set([scale, formula].flatMap((each) => lettersIn(each).map(({ name }) => name)))];
  const valueAt = (of: LetterFormula, probe: (place: number) => number) =>
    evaluateFormula(of, Object.fromEntries(names.map((name, place) => [name, Exact.of(probe(place))])));
  const number = valueAt(formula, () => 1) ?? refuse({ kind: 'noValue' });
  const isMultiple = [0, 1].every((shift) => {
    const probe = (place: number) => PROBES[(place + shift) % PROBES.length] ?? 1;
    return valueAt(formula, probe)?.compare(number.times(valueAt(scale, probe) ?? 1)) === 0;
  });
  return { number, value: isMultiple && size ? number.times(size) : null, isUnworked: false, formula, unit };
}

/** The reader of vectors knows the letter u alone, so any one letter passes through it as that. */
function coordinatesIn(text: string, { letters = '', ...context }: AnswerContext) {
  // An energy is no vector, so its j is a joule.
  if (context.dimension === 'energy') return null;
  if (!letters || context.dimension !== 'speed') return letters ? null : coordinateTexts(text, context);
  const letter = new RegExp(
    letters.replace(/[₀-₉]/, (digit) => `(?:${digit}|_?${digit.normalize('NFKC')})`),
    'gi',
  );
  const found = attempt(() => coordinateTexts(text.replace(letter, 'u'), { ...context, letter: 'u' })).value;
  return found && { ...found, texts: found.texts.map((each) => each.replaceAll('u', letters)) };
}

function partsOf({ text: written, isCutOff, said }: BareAnswer, context: AnswerContext): AnswerPart[] {
  const { letters, system, dimension = 'number' } = context;
  const text = system === 'none' || dimension === 'number' ? written.replace(NAMELESS_UNIT, '') : written;
  const scale = letters && parseLetterFormula(letters, 'en').formula;
  const { texts, hasFactor } = coordinatesIn(text, context) ?? { texts: [text], hasFactor: false };
  if (said && (texts.length > 1 || !fitsWords(said, dimension))) refuse();
  return texts.map((each) => {
    const part = scale ? multiplePart(each, scale, context) : numberPart(each, context);
    // (3, 4)/5 is how a book writes a unit vector.
    return { ...part, isUnworked: part.isUnworked && !hasFactor, isCutOff, said };
  });
}

const fitsWords = ({ of }: NonNullable<BareAnswer['said']>, dimension: Dimension) =>
  of === 'loss'
    ? dimension === 'energy' || dimension === 'number'
    : ['speed', 'momentum', 'force'].includes(dimension);

/** The numbers in a question's boxes. A whole vector may be typed into any one of them, or 0.6i into the first. */
export const readAnswer = (texts: readonly string[], context: AnswerContext): Reading<AnswerPart[]> =>
  attempt(() => {
    const filled = [...texts.entries()].filter(([, text]) => text.trim() !== '');
    if (filled.length === 0) refuse({ kind: 'empty' });
    return filled.flatMap(([axis, text]) => {
      const parts = bareAnswers(text).flatMap((answer) => partsOf(answer, context));
      const isOneTerm = filled.length > 1 && /[ijk]/.test(text) && parts.length > axis;
      const isOnAxis = parts.every(({ number }, place) => place === axis || number.sign === 0);
      return isOneTerm && isOnAxis ? parts.slice(axis, axis + 1) : parts;
    });
  });

/** A formula in the question's letters, or in others, which the caller can then name. */
export const readFormulaAnswer = (
  text: string,
  names: readonly string[],
  context: ValueContext,
): Reading<WrittenFormula & Pick<BareAnswer, 'said'>> =>
  attempt(() => {
    const [answer, other] = bareAnswers(text);
    if (!answer || other || (answer.said && !fitsWords(answer.said, context.dimension ?? 'number'))) refuse();
    return { ...parseAnswerFormula(answer.text, names, context), said: answer.said };
  });

/** "2 or 3", "2; 3" and "±2", as a text for each value. In French, a comma with no space after it is a decimal mark. */
export const splitList = (text: string, language: Language): string[] =>
  text
    .replace(/^\s*\{(.*)\}\s*$/, '$1')
    .split(language === 'fr' ? /;|, | (?:or|and|ou|et) /i : /[;,]| (?:or|and|ou|et) /i)
    .flatMap((each) =>
      /±|\+\/?-/.test(each) ? ['+', '-'].map((sign) => each.replace(/±|\+\/?-/, sign)) : each,
    )
    .filter((each) => each.trim() !== '');
