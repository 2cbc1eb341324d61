// What a pupil has answered. The pupil's page and the teacher's both mark it here.
import { formulaCode } from '../algebra/tree.ts';
import type { Language } from '../language/languages.ts';
import { writeDecimal } from '../language/reader/decimals.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { partsOfAnswer, type Question, type Slip } from '../working/question.ts';
import { mark } from './marker.ts';
import { countsAsAttempt, type Marking } from './marking/marking.ts';

/** One answer to one question. It keeps its language, which decides how "1,250" reads. */
export interface Attempt {
  /** What stood in the boxes, or the option that was chosen. */
  readonly texts: readonly string[];
  readonly language: Language;
}

/** By question. */
export type Attempts = readonly (readonly Attempt[])[];

export interface Progress {
  /** The place of the open question. Those before it are answered or skipped. */
  readonly done: number;
  /** What stands in its boxes. */
  readonly typed: readonly string[];
  /** Missing until something is checked, and from the first release, which kept only `done`. */
  readonly attempts?: Attempts;
}

/** The first attempts show the slips, and the last is the answer. Keeping more would only lengthen the code. */
const FIRST_ATTEMPTS = 2;

/** A sheet is marked again at every key. */
const marksOf = memoiseByIdentity((question: Question) =>
  memoiseByIdentity((attempt: Attempt) => markAnew(question, attempt)),
);

export const markAttempt = (question: Question, attempt: Attempt): Marking<Slip> =>
  marksOf(question)(attempt);

function markAnew(question: Question, { texts, language }: Attempt): Marking<Slip> {
  if (!('options' in question)) return mark(texts, language, question);
  const option = question.options.find((each) => each === texts[0]);
  if (!option) return { kind: 'wrong' };
  if (option === question.right || question.alsoTrue.includes(option)) return { kind: 'right' };
  const slip = question.slips[option];
  return slip ? { kind: 'slip', slip } : { kind: 'wrong' };
}

export function isAnswered(question: Question, attempts: readonly Attempt[] = []): boolean {
  const last = attempts.at(-1);
  return last !== undefined && markAttempt(question, last).kind === 'right';
}

/** What a pupil could type to be right. */
function rightTexts(question: Question): string[] {
  const written = (value: Exact) => writeDecimal(value.round(12));
  if ('right' in question) return [question.right];
  if ('formula' in question) return [formulaCode(question.formula)];
  if ('answers' in question) return [question.answers.flatMap(rightTexts).join('; ')];
  if ('answer' in question)
    return partsOfAnswer(question.answer).map((part) => written(part) + question.letters);
  const intervals = question.stretches.map(
    ({ from, to, hasFrom, hasTo }) =>
      `${hasFrom ? '[' : '('}${from ? written(from) : '-∞'}; ${to ? written(to) : '∞'}${hasTo ? ']' : ')'}`,
  );
  return [intervals.join(' ∪ ')];
}

export const rightAttempt = (question: Question): Attempt => ({
  language: 'en',
  texts: rightTexts(question),
});

export const attemptsIn = ({ done, attempts }: Progress, questions: readonly Question[]): Attempts =>
  questions.map(
    (question, place) => attempts?.[place] ?? (!attempts && place < done ? [rightAttempt(question)] : []),
  );

/**
 * With an attempt at the open question, unless it is blank or repeats the last. Text that cannot be read is kept, for
 * her and her teacher to see, only until the next takes its place.
 */
export function attemptsWith(progress: Progress, questions: readonly Question[], attempt: Attempt): Attempts {
  const isBlank = attempt.texts.every((text) => text.trim() === '');
  return attemptsIn(progress, questions).map((earlier, place) => {
    const question = questions[place];
    if (!question || place !== progress.done || isBlank) return earlier;
    if (earlier.at(-1)?.texts.join('\n') === attempt.texts.join('\n')) return earlier;
    const counted = earlier.filter((each) => countsAsAttempt(markAttempt(question, each)));
    return [...counted.slice(0, FIRST_ATTEMPTS), attempt];
  });
}

/** Opens the first question from `from` on that is not yet right, with the last answer to it in its boxes. */
export function progressFrom(from: number, questions: readonly Question[], attempts: Attempts): Progress {
  const done = questions.findIndex(
    (question, place) => place >= from && !isAnswered(question, attempts[place]),
  );
  if (done < 0) return { done: questions.length, typed: [], attempts };
  return { done, typed: attempts[done]?.at(-1)?.texts ?? [], attempts };
}
