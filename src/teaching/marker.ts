// The one marker of typed answers, for lessons, Predict and sheets.
import { describeRefusal } from '../language/describe-refusal.ts';
import type { Language } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { splitList, type AnswerContext } from '../language/read-answer.ts';
import { unitOf } from '../math/units.ts';
import { listed } from '../working/given-text.ts';
import {
  partsOfAnswer,
  type Expected,
  type ListQuestion,
  type NumberQuestion,
  type Slip,
  type TypedQuestion,
} from '../working/question.ts';
import { markFormula } from './marking/formulas.ts';
import { countsAsAttempt, type Marking } from './marking/marking.ts';
import { markNumber } from './marking/numbers.ts';
import { markRange } from './marking/ranges.ts';

/** A sheet's question, or a lesson's number with slips of its own. */
export type Markable<Own> = Expected<Own> | Exclude<TypedQuestion, NumberQuestion>;

function markList(text: string, language: Language, { answers }: ListQuestion): Marking<Slip> {
  const marks = splitList(text, language).map((each) =>
    answers.map((answer) => mark([each], language, answer)),
  );
  const unread = marks.flat().find((each) => !countsAsAttempt(each));
  if (unread || marks.length === 0) return unread ?? { kind: 'unreadable', refusal: { kind: 'empty' } };
  const isRight = (each?: Marking<Slip>) => each?.kind === 'right';
  const stray = marks.find((ofText) => !ofText.some(isRight));
  if (stray)
    return stray.find(({ kind }) => ['rounded', 'simplify', 'wrongUnit'].includes(kind)) ?? { kind: 'wrong' };
  return {
    kind: answers.every((_, place) => marks.some((ofText) => isRight(ofText[place])))
      ? 'right'
      : 'oneOfSeveral',
  };
}

/** `texts` are the question's boxes: one, or one for each coordinate. */
export function mark<Own = never>(
  texts: readonly string[],
  language: Language,
  question: Markable<Own>,
): Marking<Own | Slip> {
  const [text = ''] = texts;
  if ('answer' in question) return markNumber(texts, language, question);
  if ('stretches' in question) return markRange(text, language, question);
  if ('answers' in question) return markList(text, language, question);
  return texts.length > 1 && question.asCoefficients
    ? markNumber(texts, language, question.asCoefficients)
    : markFormula(text, language, question);
}

function wantedUnit(
  { dimension = 'number', system = 'm', letters }: Omit<AnswerContext, 'language'>,
  { text }: Locale,
) {
  if (letters) return text.marks.wantedLetters(letters);
  const symbol = unitOf(dimension, system)?.symbol.replace('frame', text.stage.frame);
  return symbol ? text.marks.wantedUnit(text.refusals.dimensions[dimension], symbol) : text.marks.noUnit;
}

/** How to write an answer of this kind. */
function describeForm(question: Markable<unknown>, locale: Locale): string {
  const { marks } = locale.text;
  if ('answers' in question) return marks.forms.list;
  if ('stretches' in question) return marks.forms.range(question.letter);
  if ('formula' in question) return marks.forms.formula(listed(question.names, locale));
  return question.letters ? marks.forms.multiple(question.letters) : marks.forms.number;
}

/** Feedback, as plain text. A slip's words are the caller's; without them it is just wrong. */
export function describeMark(marked: Marking<unknown>, question: Markable<unknown>, locale: Locale): string {
  const { marks } = locale.text;
  const single = 'answers' in question ? (question.answers[0] ?? {}) : question;
  switch (marked.kind) {
    case 'unreadable': {
      const { refusal, words } = marked;
      if (words)
        return marks.leaveOut(words.slice(0, 40), 'dimension' in single && single.dimension === 'speed');
      if (refusal.kind === 'empty') return describeForm(question, locale);
      return refusal.kind === 'notANumber'
        ? `${marks.unread} ${describeForm(question, locale)}`
        : describeRefusal(refusal, locale);
    }
    case 'otherLetter':
      return `${marks.otherLetter(marked.letter)} ${describeForm(question, locale)}`;
    case 'wrongUnit':
      return `${marks.wrongUnit} ${wantedUnit(single, locale)}`;
    case 'wrongShape':
      return 'answer' in question
        ? marks.wantedParts(partsOfAnswer(question.answer).length)
        : describeForm(question, locale);
    case 'wrongEnd':
    case 'missingEnd':
    case 'endIncluded':
    case 'endExcluded':
      return marks[marked.kind](marks.ends[marked.end]);
    case 'slip':
      return marks.wrong;
    default:
      return marks[marked.kind];
  }
}

/**
 * A prediction with its mark, against the first of `readings` that it has the shape of. One that cannot be read is
 * only quoted.
 */
export function describeGuess(
  guess: string,
  readings: readonly Markable<unknown>[],
  { language, text }: Locale,
): string {
  const { close, wrongUnit } = text.predict;
  const signs: Partial<Record<Marking<unknown>['kind'], string>> = {
    right: '✓',
    simplify: '✓',
    rounded: close,
    wrongUnit,
  };
  const marked = readings.map((expected) => mark([guess], language, expected)).find(countsAsAttempt);
  return `${text.predict.guess(guess)} ${marked ? (signs[marked.kind] ?? '✗') : ''}`.trim();
}
