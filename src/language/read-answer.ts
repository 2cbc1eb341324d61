// A pupil's answer, through the one reader. Unlike a field, it keeps how it was written, and survives a wrong unit.
import type { Exact } from '../math/exact.ts';
import { bareAnswers, NAMELESS_UNIT, type BareAnswer } from './reader/answer-text.ts';
import { attempt, refuse } from './reader/refuse.ts';
import { parseValue, readBeforeEnding, splitUnit, type ValueContext } from './reader/value.ts';
import { coordinateTexts } from './reader/vector.ts';
import type { Reading } from './refusal.ts';

export interface AnswerContext extends Omit<ValueContext, 'letter'> {
  /** What the answer is a multiple of: m, u, mu, u² or mu². */
  readonly letters?: string;
}

/** One number, or one coordinate. */
export interface AnswerPart {
  /** As written, before its unit. */
  readonly number: Exact;
  /** In the question's units; null when its own unit or letters cannot be turned into those. */
  readonly value: Exact | null;
  readonly isUnworked: boolean;
  readonly isCutOff: boolean;
}

/** Not the m of "m/s" or "cm", nor the u of "joules". */
const LETTERS =
  /(?<![a-zà-œ/])(?:m ?[×*·]? ?)?u(?:²|\^2)?(?![a-hl-zà-œ])|(?<![a-zà-œ/])m(?![a-zà-œ]| ?\/ ?[a-z]| s)/gi;

/** The reader knows one letter at a time, so "mu²" passes through it as "u". */
function withOneLetter(text: string, letters: string): { text: string; hasOtherLetters: boolean } {
  const found = text.match(LETTERS) ?? [];
  return {
    text: text.replace(LETTERS, 'u'),
    hasOtherLetters: found.some(
      (each) =>
        each
          .toLowerCase()
          .replace('^2', '²')
          .replace(/[ ×*·]/g, '') !== letters,
    ),
  };
}

function partOf(text: string, context: ValueContext): Omit<AnswerPart, 'isCutOff'> {
  const { formula, ending, unit } = splitUnit(text, context);
  // Where a scene has no units, "0.4 s" is still a fair way to write the time 0.4.
  const system = context.system === 'none' && unit?.size.compare(1) === 0 ? 'm' : context.system;
  // A field takes a letter or a unit. An answer may have both, as an impulse of 6m N s does.
  const hasBoth = context.letter && formula.includes('u') && unit?.dimension === context.dimension;
  const { value, refusal } = attempt(() => parseValue(hasBoth ? formula : text, { ...context, system }));
  if (refusal && refusal.kind !== 'wrongUnit' && refusal.kind !== 'foreignUnit') refuse(refusal);
  const amount = readBeforeEnding(formula, ending, context);
  const lacksLetter = context.letter && !value?.letter && amount.value.sign !== 0;
  return {
    number: amount.value,
    value: value && !lacksLetter ? value.value : null,
    isUnworked: amount.isUnworked ?? false,
  };
}

function partsOf(answer: BareAnswer, { letters, ...context }: AnswerContext): AnswerPart[] {
  const hasNoUnit = context.system === 'none' || (context.dimension ?? 'number') === 'number';
  const written = hasNoUnit ? answer.text.replace(NAMELESS_UNIT, '') : answer.text;
  const { text, hasOtherLetters } = letters
    ? withOneLetter(written, letters)
    : { text: written, hasOtherLetters: false };
  const inner = { ...context, letter: letters ? ('u' as const) : undefined };
  // An energy is no vector, so its j is a joule.
  const coordinates = context.dimension === 'energy' ? null : coordinateTexts(text, inner);
  const { texts, hasFactor } = coordinates ?? { texts: [text], hasFactor: false };
  return texts.map((each) => {
    const part = partOf(each, inner);
    return {
      ...part,
      value: hasOtherLetters ? null : part.value,
      // (3, 4)/5 is how a book writes a unit vector.
      isUnworked: part.isUnworked && !hasFactor,
      isCutOff: answer.isCutOff,
    };
  });
}

/** The numbers in a question's boxes. A whole vector may be typed into any one of them. */
export const readAnswer = (texts: readonly string[], context: AnswerContext): Reading<AnswerPart[]> =>
  attempt(() => {
    const boxes = texts
      .filter((text) => text.trim() !== '')
      .map((text) => bareAnswers(text).flatMap((answer) => partsOf(answer, context)));
    return boxes.length > 0 ? boxes.flat() : refuse({ kind: 'empty' });
  });
