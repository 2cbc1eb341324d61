// An exercise in words: its statement, its labels, its answers and its working.
import { lettersIn } from '../algebra/tree.ts';
import { letterName } from '../impact/steps/rows.ts';
import { symbolText } from '../impact/steps/symbols.ts';
import type { Locale } from '../language/locale.ts';
import { listed } from '../working/given-text.ts';
import { asksAny, isShowThat, type Option, type Question } from '../working/question.ts';
import type { Step } from '../working/tokens.ts';
import { askingFor, placeExercises, type Exercise, type ExerciseScene, type Placed } from './exercise.ts';
import { questionFor, questionsOf } from './questions.ts';

const localeOf = (source: ExerciseScene, locale: Locale) =>
  askingFor(source).locale?.(source, locale) ?? locale;

export const askWords = (
  source: ExerciseScene,
  id: string,
  locale: Locale,
): { name: string; label: string } => askingFor(source).words(source, id, localeOf(source, locale));

export function labelOf(source: ExerciseScene, question: Question, locale: Locale): string {
  const { label } = askWords(source, question.id, locale);
  const words = locale.text.exercises;
  if ('stretches' in question) return words.rangeOf(question.letter);
  if ('answers' in question) return words.everyValue(label);
  const letters =
    'formula' in question ? [...new Set(lettersIn(question.formula).map(({ name }) => name))] : [];
  return letters.length > 0
    ? words.inTermsOf(
        label,
        listed(
          letters.toSorted().map((name) => symbolText(letterName(name))),
          locale,
        ),
      )
    : label;
}

export const optionText = (source: ExerciseScene, option: Option, locale: Locale): string =>
  localeOf(source, locale).text.exercises.options[option];

export const answerText = (source: ExerciseScene, question: Question, locale: Locale): string =>
  askingFor(source).answer(source, question, localeOf(source, locale));

/** The answers alone, for marking at a glance. */
export const shortAnswersOf = (exercise: Exercise, locale: Locale): string[] =>
  exercise.asks.flatMap((ask) => {
    const question = questionFor(exercise, ask);
    return question ? answerText(exercise, question, locale) : [];
  });

/** "(b)": a to z, then aa, bb… Empty for a problem that asks one thing. */
export function partLabel({ exercise, firstPart, hasParts }: Placed, ask: string): string {
  const place = firstPart + exercise.asks.indexOf(ask);
  return hasParts ? `(${String.fromCharCode(97 + (place % 26)).repeat(1 + Math.floor(place / 26))})` : '';
}

function taskOf(placed: Placed, locale: Locale): string {
  const { exercise, hasParts, earlier } = placed;
  const [asking, own] = [askingFor(exercise), localeOf(exercise, locale)];
  const words = own.text.exercises;
  const usual = !earlier && asking.task?.(exercise, own);
  if (usual) return usual;
  // Beside "Show that", or after more givens, each part needs a verb of its own.
  const hasVerbs = !!earlier || exercise.asks.some(isShowThat) || (hasParts && exercise.asks.length === 1);
  const parts = exercise.asks.flatMap((ask) => {
    const question = isShowThat(ask)
      ? questionFor(exercise, ask)
      : questionsOf(exercise).find(({ id }) => id === ask);
    const label = asking.isConditional?.(exercise, ask)
      ? words.ifImpact(askWords(exercise, ask, locale).label)
      : question &&
        (isShowThat(ask)
          ? words.showThat(asking.claim(exercise, question, own))
          : labelOf(exercise, question, locale));
    if (!label) return [];
    const sentence = label.endsWith('?')
      ? label
      : `${hasVerbs && !isShowThat(ask) ? withVerb(label, words.findPart) : label}.`;
    return hasParts ? `${partLabel(placed, ask)}\u00a0${sentence}` : sentence;
  });
  const isQuestion = parts.every((part) => part.endsWith('?'));
  return [...(hasVerbs || isQuestion ? [] : [words.find]), ...parts].join(hasParts ? '\n' : ' ');
}

/** The verb goes after any "Impact 2." */
const withVerb = (label: string, verb: (words: string) => string) =>
  label.replace(
    /^(\S+\s\d\.\s)?(.)(.*)$/s,
    (_, lead = '', first: string, rest: string) => String(lead) + verb(first.toLowerCase() + rest),
  );

const generatedGivens = (exercise: Exercise, locale: Locale) =>
  askingFor(exercise).givens(exercise, localeOf(exercise, locale));

/** Later parts say only what is new, unless something that was said no longer holds. */
function givensOf({ exercise, earlier }: Placed, locale: Locale): string {
  const all = generatedGivens(exercise, locale);
  if (!earlier) return all;
  const [told, paragraphs] = [generatedGivens(earlier, locale).split('\n'), all.split('\n')];
  return told.every((each) => paragraphs.some((paragraph) => paragraph.endsWith(each)))
    ? paragraphs.filter((paragraph) => !told.some((each) => paragraph.endsWith(each))).join('\n')
    : `${locale.text.exercises.startAgain}\n${all}`;
}

/** `givens` is plain text, and may be a user's; `task` is a message, with formulas. */
export const wordStatement = (placed: Placed, locale: Locale): { givens: string; task: string } => ({
  givens: placed.exercise.wording?.trim() || givensOf(placed, locale),
  task: taskOf(placed, locale),
});

export const workAnswer = (exercise: Exercise, locale: Locale): Step[] =>
  askingFor(exercise).steps(exercise, localeOf(exercise, locale));

/** What the exercises of one sheet take for granted, as a message. */
export function wordConventions(exercises: readonly Exercise[], locale: Locale): string {
  const explores = exercises.flatMap((exercise) => (exercise.page === 'explore' ? exercise : []));
  const { step, stepIn, quadratic, impact } = locale.text.exercises.conventions;
  const isStepped = (each: Exercise) => each.page === 'explore' && each.scene.isOneStep;
  const stepped = [
    ...new Set(
      placeExercises(exercises).flatMap(({ exercise, number }) =>
        isStepped(exercise) ? String(number) : [],
      ),
    ),
  ];
  return [
    stepped.length > 0 &&
      (exercises.every(isStepped) ? step : stepIn(stepped.length, listed(stepped, locale))),
    explores.some((exercise) => asksAny(exercise, ['a', 'b', 'c', 'delta'])) && quadratic,
    explores.length < exercises.length && impact,
  ]
    .filter(Boolean)
    .join(' ');
}
