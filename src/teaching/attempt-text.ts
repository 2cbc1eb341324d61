import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import type { Question } from '../working/question.ts';
import type { Attempt } from './attempts.ts';
import { optionText } from './exercise-text.ts';
import type { Exercise } from './exercise.ts';

/** A pupil's answer, as it was typed or chosen. */
export function attemptText(
  exercise: Exercise,
  question: Question,
  attempt: Attempt,
  locale: Locale,
): string {
  const { texts, language } = attempt;
  const option = 'options' in question && question.options.find((each) => each === texts[0]);
  if (option) return optionText(exercise, option, locale);
  return texts.length > 1 ? `(${texts.join(`${CONVENTIONS[language].separator} `)})` : texts.join();
}
