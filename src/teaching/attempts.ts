// What a pupil has answered. The pupil's page and the teacher's both mark it here.
import type { Language } from '../language/languages.ts';
import { writeDecimal } from '../language/reader/decimals.ts';
import { partsOfAnswer, type Question, type Slip } from '../working/question.ts';
import { mark, type Marking } from './marker.ts';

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

export function markAttempt(question: Question, { texts, language }: Attempt): Marking<Slip> {
  if ('answer' in question) return mark(texts, language, question);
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

const rightAttempt = (question: Question): Attempt => ({
  language: 'en',
  texts:
    'answer' in question
      ? partsOfAnswer(question.answer).map((part) => writeDecimal(part.round(6)))
      : [question.right],
});

export const attemptsIn = ({ done, attempts }: Progress, questions: readonly Question[]): Attempts =>
  questions.map(
    (question, place) => attempts?.[place] ?? (!attempts && place < done ? [rightAttempt(question)] : []),
  );

/** With an attempt at the open question, unless it is blank or repeats the last. */
export function attemptsWith(progress: Progress, questions: readonly Question[], attempt: Attempt): Attempts {
  const isBlank = attempt.texts.every((text) => text.trim() === '');
  return attemptsIn(progress, questions).map((earlier, place) =>
    place !== progress.done || isBlank || earlier.at(-1)?.texts.join('\n') === attempt.texts.join('\n')
      ? earlier
      : [...earlier.slice(0, FIRST_ATTEMPTS), attempt],
  );
}

/** Opens the first question from `from` on that is not yet right, with the last answer to it in its boxes. */
export function progressFrom(from: number, questions: readonly Question[], attempts: Attempts): Progress {
  const done = questions.findIndex(
    (question, place) => place >= from && !isAnswered(question, attempts[place]),
  );
  if (done < 0) return { done: questions.length, typed: [], attempts };
  return { done, typed: attempts[done]?.at(-1)?.texts ?? [], attempts };
}
