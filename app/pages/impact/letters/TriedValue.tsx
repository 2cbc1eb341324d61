import type { LetterFormula } from '../../../../src/algebra/tree.ts';
import { wholeFormula } from '../../../../src/impact/cases/approximate.ts';
import { stateTried } from '../../../../src/impact/cases/tried-values.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { askDimension } from '../../../../src/impact/wording.ts';
import type { Dimension } from '../../../../src/math/units.ts';
import { MEASURES, type QuantityId } from '../../../../src/physics/impact/measures.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectTried } from '../../../store/impact/selectors.ts';
import { useImpact } from '../use-impact.ts';
import styles from './Letters.module.css';

interface Props {
  readonly formulas: readonly LetterFormula[];
  readonly dimension: Dimension;
  readonly id?: QuantityId;
}

/** The number beside a formula. A slider draws only this again. */
function TriedValue({ formulas, ...measure }: Props) {
  const [impact, tried, locale] = [useImpact(), useStore(selectTried), useLocale()];
  const text = tried.failsAt === undefined && stateTried(formulas, measure, impact, tried, locale);

  return (
    <output className={styles.tried} aria-live="off" translate="no" title={locale.text.impact.story.tryTitle}>
      {text}
    </output>
  );
}

export function TriedResult({
  impact,
  ids,
}: {
  readonly impact: RevealedImpact;
  readonly ids: readonly QuantityId[];
}) {
  const [id] = ids;
  if (!id || !ids.some((each) => impact.formulas[each])) return null;
  return (
    <TriedValue
      id={id}
      formulas={ids.flatMap((each) => wholeFormula(impact, each) ?? [])}
      dimension={MEASURES[id].dimension}
    />
  );
}

export function TriedAnswer({ impact, place }: { readonly impact: RevealedImpact; readonly place: number }) {
  const { ask, outcome, isSpecial } = impact.answers[place] ?? {};
  if (!ask || 'word' in ask || outcome?.kind !== 'formula' || isSpecial) return null;
  return (
    <TriedValue formulas={[outcome.formula]} dimension={askDimension(impact, ask)} id={ask.quantity.id} />
  );
}
