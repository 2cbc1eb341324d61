// A problem on a sheet, whether generated or a teacher's own: a scene, and what to ask about it.
import { EXPLORE_ASKING } from '../explore/questions/asking.ts';
import type { PosedSweep } from '../explore/questions/asks.ts';
import { IMPACT_ASKING } from '../impact/questions/asking.ts';
import type { PosedChain } from '../impact/questions/asks.ts';
import type { WorkingPage } from '../route.ts';
import type { Asking } from '../scene/subject.ts';

export type ExerciseScene = PosedSweep | PosedChain;

export type Exercise = ExerciseScene & {
  /** The ids of its questions. Links and files hold them, so an id never changes its meaning. */
  readonly asks: readonly string[];
  /** Plain text that takes the place of the generated givens. */
  readonly wording?: string;
};

const BY_PAGE: Record<ExerciseScene['page'], Asking<ExerciseScene>> = {
  explore: EXPLORE_ASKING,
  impact: IMPACT_ASKING,
};

/** For the subjects that have questions. */
export const ASKINGS: Partial<Record<WorkingPage, Asking<ExerciseScene>>> = BY_PAGE;
export const askingFor = ({ page }: ExerciseScene): Asking<ExerciseScene> => BY_PAGE[page];
