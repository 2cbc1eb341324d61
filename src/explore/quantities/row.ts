import type { Locale } from '../../language/locale.ts';
import type { QuantityRow } from '../../working/quantities.ts';
import type { ChoiceQuestion } from '../../working/question.ts';
import type { SceneSolution } from '../solution.ts';

/** A question about sampling also knows the substeps. */
export type Solved = SceneSolution & { readonly substeps?: number };
export type ExploreRow = QuantityRow<Solved> & {
  /** It does not depend on the range, and so is answered without one. */
  readonly isScaleFree?: boolean;
};

/** A question that is answered by choosing. */
export interface ChoiceRow {
  readonly id: string;
  readonly choose: (solved: Solved) => Omit<ChoiceQuestion, 'id'> | false;
}

/** The picture shows a bounce, which nearness and range leave out. */
export const showsBounce = ({ impact, R }: Solved) => impact !== null && R.sign > 0;

export const noteCaveats = ({ text: { results } }: Locale, ignoresBounce: boolean, isPastLimit = false) => ({
  note: [ignoresBounce && results.noBounce, isPastLimit && results.pastLimit].filter(Boolean).join(', '),
});
