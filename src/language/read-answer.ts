// A pupil's answer, through the one reader. Unlike a field, it keeps how it was written, and survives a wrong unit.
import { evaluateFormula, lettersIn, tree, type LetterFormula } from '../algebra/tree.ts';
import { Exact } from '../math/exact.ts';
import { unitOf } from '../math/units.ts';
import type { Language } from './languages.ts';
import type { ValueContext } from './read-number.ts';
import { parseAnswerFormula, type WrittenFormula } from './reader/answer-formula.ts';
import { bareAnswers, NAMELESS_UNIT, type BareAnswer } from './reader/answer-text.ts';
import { parseLetterFormula } from './reader/letter-formula.ts';
import { inOneTimeUnit, readCompass, readDegreesAndMinutes } from './reader/navigation.ts';
import { attempt, refuse } from './reader/refuse.ts';
import { parseValue, readBeforeEnding, splitUnit } from './reader/value.ts';
import { coordinateTexts } from './reader/vector.ts';
import type { Reading } from './refusal.ts';
import { isSurelyTimeOfDay, readTimeOfDay } from './time-of-day.ts';

export interface AnswerContext extends Omit<ValueContext, 'letter'> {
  /** What the answer is a multiple of, such as u or mu². */
  readonly letters?: string;
  /** The time of day at t = 0, in seconds since midnight, for a time that may be given by the clock. */
  readonly clock?: Exact;
}

/** One number, or one coordinate. */
export interface AnswerPart extends Pick<BareAnswer, 'isCutOff' | 'said'> {
  /** As written, before its unit or its letters. */
  readonly number: Exact;
  /** In the question's units; null when its own unit or letters cannot be turned into those. */
  readonly value: Exact | null;
  readonly isUnworked: boolean;
  /** How it was read, to show her. */
  readonly formula: () => LetterFormula;
  readonly unit: string;
  /** For a time of day, in the question's unit: how soon it comes round again, and the size of its last figure. */
  readonly byClock?: { readonly period: Exact; readonly step: Exact };
}

type Part = Omit<AnswerPart, 'isCutOff'>;

const plainFormula = (value: Exact) =>
  value.sign < 0 ? tree.negative(tree.number(value.abs())) : tree.number(value);

const plainPart = (value: Exact, unit: string): Part => ({
  number: value,
  value,
  isUnworked: false,
  formula: () => plainFormula(value),
  unit,
});

const HALF_DAY = 12 * 3600;

/** 1309 and 13 h 09 are times of day when they come after the clock's start. 1:09 may be in the afternoon. */
function clockPart(text: string, { clock, system = 'm' }: AnswerContext): Part | undefined {
  const unit = unitOf('time', system);
  const { value: time, refusal } = readTimeOfDay(text);
  const isLikely = unit?.symbol === 'h' && /^\d{4}(?: ?h\w*)?$|^\d\d? ?h ?\d\d$/i.test(text);
  if (!clock || !(isSurelyTimeOfDay(text) || (isLikely && time && time.value.compare(clock) >= 0)))
    return undefined;
  const since = (time ?? refuse(refusal)).value.minus(clock);
  const period = /^(?:[1-9]|1[0-2]) ?:[\d: ]+$/.test(text) ? HALF_DAY : 2 * HALF_DAY;
  const inUnit = (seconds: Exact | number) => Exact.of(seconds).over(unit?.size ?? 1);
  const step = unit?.symbol === 'h' && !/:.*:/.test(text) ? 60 : 1;
  return {
    ...plainPart(inUnit(since.minus(period * Number(since.over(period).floor()))), unit?.symbol ?? ''),
    byClock: { period: inUnit(period), step: inUnit(step) },
  };
}

function numberPart(written: string, context: AnswerContext): Part {
  const { dimension, language, angles } = context;
  const isByCompass =
    dimension === 'angle' &&
    ((angles && readCompass(written, language)) ?? readDegreesAndMinutes(written, language));
  const special = isByCompass
    ? plainPart(parseValue(written, context).value, '°')
    : clockPart(written, context);
  if (special) return special;
  const text = dimension === 'time' ? inOneTimeUnit(written, language) : written;
  const { formula, ending, unit } = splitUnit(text, context);
  // Where a scene has no units, "0.4 s" is still a fair way to write the time 0.4.
  const system = context.system === 'none' && unit?.size.compare(1) === 0 ? 'm' : context.system;
  const { value, refusal } = attempt(() => parseValue(text, { ...context, system }));
  if (refusal && refusal.kind !== 'wrongUnit' && refusal.kind !== 'foreignUnit') refuse(refusal);
  const amount = readBeforeEnding(formula, ending, context);

  return {
    number: amount.value,
    value: value?.value ?? null,
    isUnworked: amount.isUnworked ?? false,
    formula() {
      const written = attempt(() => parseLetterFormula(amount.text, 'en')).value?.formula;
      return written && evaluateFormula(written)?.compare(amount.value) === 0
        ? written
        : plainFormula(amount.value);
    },
    unit: dimension !== 'angle' || ending ? ending.trim() : amount.isInRadians ? 'rad' : '°',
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
  return {
    number,
    value: isMultiple && size ? number.times(size) : null,
    isUnworked: false,
    formula: () => formula,
    unit,
  };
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
  if (said && texts.length > 1) refuse();
  return texts.map((each) => {
    const part = scale ? multiplePart(each, scale, context) : numberPart(each, context);
    // (3, 4)/5 is how a book writes a unit vector.
    return { ...part, isUnworked: part.isUnworked && !hasFactor, isCutOff, said };
  });
}

/** The numbers in a question's boxes. A whole vector may be typed into any one of them, or 0.6i into the first. */
export const readAnswer = (texts: readonly string[], context: AnswerContext): Reading<AnswerPart[]> =>
  attempt(() => {
    const filled = [...texts.entries()].filter(([, text]) => text.trim() !== '');
    if (filled.length === 0) refuse({ kind: 'empty' });
    return filled.flatMap(([axis, text]) => {
      const parts = bareAnswers(text, context.dimension).flatMap((answer) => partsOf(answer, context));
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
    const [answer, other] = bareAnswers(text, context.dimension);
    if (!answer || other) refuse();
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
