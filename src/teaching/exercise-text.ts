// An exercise in words: its statement, its labels, its answers and its working.
import { exploreGivens, exploreSteps } from '../explore/questions/text.ts';
import { impactAnswerText, impactAskWords, impactGivens, impactKeySteps } from '../impact/questions/text.ts';
import type { Messages } from '../language/en/index.ts';
import { localeFor, type Locale } from '../language/locale.ts';
import { unitsOf } from '../language/units.ts';
import { withUnit } from '../language/write-number.ts';
import { listed, withBearing } from '../working/given-text.ts';
import type { Option, Question } from '../working/question.ts';
import type { Step } from '../working/tokens.ts';
import { asksAny, BOUNCE_ASKS, lastPlaceAsked, type Exercise, type ExerciseScene } from './exercise.ts';
import { questionsOf } from './questions.ts';
import { TOPIC_ASKS } from './sheet-plan.ts';

type Words = Messages['exercises'];

const localeOf = (source: ExerciseScene, locale: Locale) =>
  source.page === 'explore' ? localeFor(locale.language, source.scene) : locale;

export function askWords(source: ExerciseScene, id: string, locale: Locale): { name: string; label: string } {
  if (source.page === 'impact') return impactAskWords(source.scene, id, locale);
  const { questions } = localeOf(source, locale).text.exercises;
  const isBearing = id === 'w.angle' && source.scene.values.angles === 'bearing';
  const key = isBearing ? 'w.bearing' : id;
  return Object.hasOwn(questions, key) ? questions[key as keyof Words['questions']] : { name: id, label: id };
}

export const nameOf = (source: ExerciseScene, { id }: Question, locale: Locale): string =>
  askWords(source, id, locale).name;

export function labelOf(source: ExerciseScene, question: Question, locale: Locale): string {
  const { label } = askWords(source, question.id, locale);
  if ('right' in question || !question.isInE || !('parts' in question.answer)) return label;
  return locale.text.exercises.inE(label, question.answer.parts.length > 2);
}

export const optionText = (source: ExerciseScene, option: Option, locale: Locale): string =>
  localeOf(source, locale).text.exercises.options[option];

/** "t₀ = 0.25 s". */
export function answerText(source: ExerciseScene, question: Question, locale: Locale): string {
  if ('right' in question) {
    const text = optionText(source, question.right, locale);
    return source.page === 'impact' ? `${labelOf(source, question, locale)} ${text}` : text;
  }
  if (source.page === 'impact') return impactAnswerText(source.scene, question, locale);
  // Beside a, b and Δ, which are written bare, a unit after c would only puzzle.
  const unit = question.id === 'c' ? '' : unitsOf(source.scene.values, locale)[question.dimension];
  const text = withUnit(locale.numbers.named(nameOf(source, question, locale), question.answer), unit);
  return question.id === 'w.angle' && source.scene.values.angles === 'bearing' ? withBearing(text) : text;
}

/** The answers alone, for marking at a glance. */
export const shortAnswersOf = (exercise: Exercise, locale: Locale): string[] =>
  questionsOf(exercise).map((question) => answerText(exercise, question, locale));

function taskOf(exercise: Exercise, locale: Locale): string {
  const words = localeOf(exercise, locale).text.exercises;
  const topic = (Object.keys(words.tasks) as (keyof Words['tasks'])[]).find(
    (each) => TOPIC_ASKS[each].join() === exercise.asks.join(),
  );
  if (topic && exercise.page === 'explore' && exercise.scene.hasPoints === (topic === 'meeting'))
    return words.tasks[topic];

  // Whether there is an impact must not show in what is asked next.
  const isOpen = (id: string) => asksAny(exercise, ['outcome']) && ['t0', 'p1', ...BOUNCE_ASKS].includes(id);
  const labels = exercise.asks.flatMap((id) => {
    if (isOpen(id)) return words.ifImpact(askWords(exercise, id, locale).label);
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
export function statementOf(exercise: Exercise, locale: Locale): { givens: string; task: string } {
  const generated = () =>
    exercise.page === 'explore'
      ? exploreGivens(exercise, localeOf(exercise, locale)).join(' ')
      : impactGivens(exercise.scene, lastPlaceAsked(exercise), locale);
  return { givens: exercise.wording?.trim() || generated(), task: taskOf(exercise, locale) };
}

export const workedAnswerOf = (exercise: Exercise, locale: Locale): Step[] =>
  exercise.page === 'explore'
    ? exploreSteps(exercise, localeOf(exercise, locale))
    : impactKeySteps(exercise.scene, exercise.asks, lastPlaceAsked(exercise), locale);

/** What the exercises of one sheet take for granted, as a message. */
export function conventionsOf(exercises: readonly Exercise[], locale: Locale): string {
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
