// An exercise in words: its statement, its labels, its answers and its working.
import type { Locale } from '../language/locale.ts';
import { listed } from '../working/given-text.ts';
import { asksAny, type Option, type Question } from '../working/question.ts';
import type { Step } from '../working/tokens.ts';
import { askingFor, type Exercise, type ExerciseScene } from './exercise.ts';
import { questionsOf } from './questions.ts';

const localeOf = (source: ExerciseScene, locale: Locale) =>
  askingFor(source).locale?.(source, locale) ?? locale;

export const askWords = (
  source: ExerciseScene,
  id: string,
  locale: Locale,
): { name: string; label: string } => askingFor(source).words(source, id, localeOf(source, locale));

export const nameOf = (source: ExerciseScene, { id }: Question, locale: Locale): string =>
  askWords(source, id, locale).name;

export function labelOf(source: ExerciseScene, question: Question, locale: Locale): string {
  const { label } = askWords(source, question.id, locale);
  if ('right' in question || !question.isInE || !('parts' in question.answer)) return label;
  return locale.text.exercises.inE(label, question.answer.parts.length > 2);
}

export const optionText = (source: ExerciseScene, option: Option, locale: Locale): string =>
  localeOf(source, locale).text.exercises.options[option];

export const answerText = (source: ExerciseScene, question: Question, locale: Locale): string =>
  askingFor(source).answer(source, question, localeOf(source, locale));

/** The answers alone, for marking at a glance. */
export const shortAnswersOf = (exercise: Exercise, locale: Locale): string[] =>
  questionsOf(exercise).map((question) => answerText(exercise, question, locale));

function taskOf(exercise: Exercise, locale: Locale): string {
  const [asking, words] = [askingFor(exercise), localeOf(exercise, locale).text.exercises];
  const usual = asking.task?.(exercise, localeOf(exercise, locale));
  if (usual) return usual;
  const labels = exercise.asks.flatMap((id) => {
    if (asking.isConditional?.(exercise, id)) return words.ifImpact(askWords(exercise, id, locale).label);
    const question = questionsOf(exercise).find((each) => each.id === id);
    return question ? labelOf(exercise, question, locale) : [];
  });
  const sentences = labels.map((label) => (label.endsWith('?') ? label : `${label}.`));
  const lettered = sentences.map((sentence, place) => `(${partLetter(place)})\u00a0${sentence}`);
  return sentences.length > 1 ? [words.find, ...lettered].join('\n') : [words.find, ...sentences].join(' ');
}

/** a to z, then aa, bb… */
const partLetter = (place: number) =>
  String.fromCharCode(97 + (place % 26)).repeat(1 + Math.floor(place / 26));

/** `givens` is plain text, and may be a user's; `task` is a message, with formulas. */
export function wordStatement(exercise: Exercise, locale: Locale): { givens: string; task: string } {
  const generated = () => askingFor(exercise).givens(exercise, localeOf(exercise, locale));
  return { givens: exercise.wording?.trim() || generated(), task: taskOf(exercise, locale) };
}

export const workAnswer = (exercise: Exercise, locale: Locale): Step[] =>
  askingFor(exercise).steps(exercise, localeOf(exercise, locale));

/** What the exercises of one sheet take for granted, as a message. */
export function wordConventions(exercises: readonly Exercise[], locale: Locale): string {
  const explores = exercises.flatMap((exercise) => (exercise.page === 'explore' ? exercise : []));
  const { step, stepIn, quadratic, impact } = locale.text.exercises.conventions;
  const stepped = exercises.flatMap((each, place) =>
    each.page === 'explore' && each.scene.isOneStep ? String(place + 1) : [],
  );
  return [
    stepped.length > 0 &&
      (stepped.length === exercises.length ? step : stepIn(stepped.length, listed(stepped, locale))),
    explores.some((exercise) => asksAny(exercise, ['a', 'b', 'c', 'delta'])) && quadratic,
    explores.length < exercises.length && impact,
  ]
    .filter(Boolean)
    .join(' ');
}
