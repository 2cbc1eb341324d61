import type { QuantityRow } from '../../working/quantities.ts';
import type { ChoiceQuestion } from '../../working/question.ts';
import type { SceneSolution } from '../solution.ts';

/** A question about sampling also knows the substeps. */
export type Solved = SceneSolution & { readonly substeps?: number };
export type ExploreRow = QuantityRow<Solved>;

/** A question that is answered by choosing. */
export interface ChoiceRow {
  readonly id: string;
  readonly choose: (solved: Solved) => Omit<ChoiceQuestion, 'id'> | false;
}
