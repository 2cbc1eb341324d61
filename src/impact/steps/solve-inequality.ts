// One inequality in the letters, solved as a pupil would leave it.
import { withinBudget } from '../../algebra/budget.ts';
import { hasVariable, Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { withoutSureFactors, type Comparison, type Constraint } from '../../algebra/regions.ts';
import type { Locale } from '../../language/locale.ts';
import { stretchesOf } from '../../physics/impact/answers.ts';
import { listed } from '../../working/given-text.ts';
import { wholeRow, type Row } from '../../working/tokens.ts';
import type { PosedImpact } from '../chain.ts';
import { makePen, type Pen } from './pen.ts';
import { compareRows, eitherOf, letterName, stretchRow } from './rows.ts';

const FLIPPED = { '=': '=', '≠': '≠', '>': '<', '≥': '≤', '<': '>', '≤': '≥' } as const;
export const withNought = (row: Row, sign: Comparison) => compareRows(row, sign, wholeRow(0n));

export const letterRow = ({ impact }: Pen, { name }: Variable): Row => [
  letterName(impact.lent.get(name) ?? name),
];

/** The difference of two terms that are not negative has the sign of the difference of their squares. */
export function withoutRoots(value: Ratio): Ratio {
  const [only, other] = value.factors;
  if (only?.[1] !== 1 || other || !only[0].variables.some(({ square }) => square)) return value;
  const [first, second, third] = only[0].terms.map((term) =>
    Ratio.of(Polynomial.sum([term])).scaled(value.constant),
  );
  const sign = first?.sign?.sign;
  if (!first || !second || third || !sign || second.sign?.sign !== -sign) return value;
  return withoutSureFactors(first.power(2).minus(second.power(2)).scaled(sign));
}

/** Solved for a letter, where it has one letter or is linear in the first that is wanted. */
export function solveInequality(
  pen: Pen,
  { value, relation: sign }: Constraint,
  wanted: readonly Variable[],
): { row: Row; isChart: boolean } {
  const reduced = withoutRoots(withoutSureFactors(value));
  const [only, other] = reduced.factors;
  for (const variable of only?.[1] === 1 && !other ? [...wanted, ...reduced.bases] : []) {
    const [constant, slope, higher] =
      only?.[0].coefficients(variable).map((each) => Ratio.of(each).scaled(reduced.constant)) ?? [];
    const way = slope?.sign;
    if (
      !constant ||
      !slope ||
      higher ||
      !way?.isStrict ||
      hasVariable([...constant.bases, ...slope.bases], variable)
    )
      continue;
    const [limit = []] = pen.forms(constant.over(slope).scaled(-1));
    return {
      row: compareRows(pen.variable(variable), way.sign > 0 ? sign : FLIPPED[sign], limit),
      isChart: false,
    };
  }
  const [variable, second] = reduced.bases;
  if (!variable || second) return { row: withNought(pen.tidy(reduced), sign), isChart: false };
  const stretches = stretchesOf(variable, [{ value, relation: sign }]);
  const rows = stretches.map((each) =>
    stretchRow(letterRow(pen, variable), each, pen.impact.style, variable.isAngle),
  );
  return { row: eitherOf(rows, pen.text.or), isChart: true };
}

/** Enough for an inequality that fits in a sentence. */
const BUDGET = 40_000;

/** "e < 3/5 and k > 1", for a sentence. Empty when that is too hard. */
export function spellConditions(
  impact: PosedImpact,
  conditions: readonly Constraint[],
  locale: Locale,
  letter?: string,
): string {
  if (conditions.length === 0) return '';
  const pen = makePen(impact, locale);
  const wanted = conditions
    .flatMap(({ value }) => value.bases)
    .filter(({ name }) => (impact.lent.get(name) ?? name) === letter);
  const { value = [] } = withinBudget(BUDGET, () =>
    conditions.map((each) => pen.plain(solveInequality(pen, each, wanted).row)),
  );
  return listed([...new Set(value.filter(Boolean))], locale);
}
