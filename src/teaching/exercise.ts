// A problem on a sheet, whether generated or a teacher's own: a scene, and what to ask about it.
import { EXPLORE_ASKING } from '../explore/questions/asking.ts';
import type { PosedSweep } from '../explore/questions/asks.ts';
import { IMPACT_ASKING } from '../impact/questions/asking.ts';
import type { PosedChain } from '../impact/questions/asks.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import type { WorkingPage } from '../route.ts';
import type { Asking } from '../scene/subject.ts';

export type ExerciseScene = PosedSweep | PosedChain;

export type Exercise = ExerciseScene & {
  /** The ids of its questions. Links and files hold them, so an id never changes its meaning. */
  readonly asks: readonly string[];
  /** Plain text that takes the place of the generated givens. */
  readonly wording?: string;
  /** It holds the next parts of the problem before it, perhaps with more givens. */
  readonly continues?: boolean;
};

/** Where an exercise stands on its sheet. */
export interface Placed {
  readonly exercise: Exercise;
  /** Its problem's, from 1. */
  readonly number: number;
  /** The place of its first part among those of its problem. */
  readonly firstPart: number;
  readonly hasParts: boolean;
  /** The exercise that it continues. */
  readonly earlier?: Exercise;
}

export const placeAlone = (exercise: Exercise): Placed => ({
  exercise,
  number: 1,
  firstPart: 0,
  hasParts: exercise.asks.length > 1,
});

export const placeExercises = memoiseByIdentity((exercises: readonly Exercise[]): Placed[] =>
  exercises.reduce<Placed[]>((placed, exercise, place) => {
    const last = placed.at(-1);
    const earlier = exercise.continues ? last?.exercise : undefined;
    const firstPart = earlier && last ? last.firstPart + earlier.asks.length : 0;
    const hasParts = firstPart > 0 || exercise.asks.length > 1 || !!exercises[place + 1]?.continues;
    return [
      ...placed,
      { exercise, number: (last?.number ?? 0) + (earlier ? 0 : 1), firstPart, hasParts, earlier },
    ];
  }, []),
);

const BY_PAGE: Record<ExerciseScene['page'], Asking<ExerciseScene>> = {
  explore: EXPLORE_ASKING,
  impact: IMPACT_ASKING,
};

/** For the subjects that have questions. */
export const ASKINGS: Partial<Record<WorkingPage, Asking<ExerciseScene>>> = BY_PAGE;
export const askingFor = ({ page }: ExerciseScene): Asking<ExerciseScene> => BY_PAGE[page];
