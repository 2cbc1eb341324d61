// What a scene can ask, and what an exercise does ask.
import { EXPLORE_ASKS, exploreQuestion } from '../explore/questions/questions.ts';
import { impactAsksOf, impactQuestion } from '../impact/questions/questions.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import type { Question } from '../working/question.ts';
import { readImpactAsk, type Exercise, type ExerciseScene } from './exercise.ts';

export type { Answer, Option, Question, Slip } from '../working/question.ts';

const questionsWith = (source: ExerciseScene, asks: readonly string[]): Question[] =>
  asks.flatMap(
    (id) =>
      (source.page === 'explore' ? exploreQuestion(source, id) : impactQuestion(source.scene, id)) ?? [],
  );

export const offeredQuestions = (source: ExerciseScene): Question[] =>
  questionsWith(source, source.page === 'explore' ? EXPLORE_ASKS : impactAsksOf(source.scene));

/** An ask that the scene has no answer to, such as the time of an impact that never comes, is left out. */
export const questionsOf = memoiseByIdentity((exercise: Exercise) => questionsWith(exercise, exercise.asks));

/** What a book would most likely ask. */
export function usualAsks(source: ExerciseScene): string[] {
  const offered = offeredQuestions(source).map(({ id }) => id);
  if (source.page === 'impact') {
    const unknowns = offered.filter((id) => /^([uvm][12]|e|again)$/.test(readImpactAsk(id).name));
    return unknowns.length > 0 ? unknowns : offered.slice(0, 1);
  }
  const { hasPoints, model } = source.scene;
  const wanted = offered.includes('t0')
    ? ['t0', hasPoints ? 'p1' : '', ...(model === 'impulse' ? ['after1', 'after2'] : [])]
    : source.scene.isBookProblem && offered.includes('closest.t')
      ? ['closest.t', 'closest.distance']
      : ['outcome'];
  return offered.filter((id) => wanted.includes(id) || id.startsWith('within'));
}
