// What a scene can ask, and what an exercise does ask.
import { memoiseByIdentity } from '../math/memoise.ts';
import { isShowThat, questionIdOf, type Question } from '../working/question.ts';
import { askingFor, type Exercise, type ExerciseScene } from './exercise.ts';

const questionsWith = (source: ExerciseScene, asks: readonly string[]): Question[] =>
  asks.flatMap((id) => askingFor(source).question(source, id) ?? []);

/** Some may have no answer, such as the time of an impact that never comes. */
export const knownAsks = (source: ExerciseScene): readonly string[] => askingFor(source).asks(source);

const offeredQuestions = (source: ExerciseScene): Question[] => questionsWith(source, knownAsks(source));

/** What a pupil answers on screen. An ask that the scene has no answer to is left out, and so is "Show that". */
export const questionsOf = memoiseByIdentity((exercise: Exercise) =>
  questionsWith(
    exercise,
    exercise.asks.filter((ask) => !isShowThat(ask)),
  ),
);

export const questionFor = (source: ExerciseScene, ask: string): Question | undefined =>
  askingFor(source).question(source, questionIdOf(ask));

export const usualAsks = (source: ExerciseScene): string[] =>
  askingFor(source).usualAsks(
    source,
    offeredQuestions(source).map(({ id }) => id),
  );
