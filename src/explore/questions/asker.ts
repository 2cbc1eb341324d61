import type { Dimension } from '../../math/units.ts';
import type { Answer, ChoiceQuestion, NumberQuestion, Slips } from '../../working/question.ts';
import type { SceneSolution } from '../solution.ts';

type NumberAsked = Pick<NumberQuestion, 'dimension' | 'answer' | 'slips' | 'form'>;

export const numberAsked = (
  dimension: Dimension,
  answer: Answer,
  slips: Slips,
  form?: NumberAsked['form'],
): NumberAsked => ({ dimension, answer, slips, form });

/** Gives nothing when the scene has no such result. */
export type Asker = (
  solution: SceneSolution,
  substeps: number,
) => NumberAsked | Omit<ChoiceQuestion, 'id'> | false | null | undefined;
