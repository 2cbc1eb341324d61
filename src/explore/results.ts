// The answers alone, which each tab shows before its working.
import type { Locale } from '../language/locale.ts';
import { clockTime, unitsOf } from '../language/units.ts';
import { Exact } from '../math/exact.ts';
import { quantity } from '../working/expression.ts';
import { publishValue } from '../working/quantities.ts';
import type { Result } from '../working/results.ts';
import { statedRow } from '../working/worked-line.ts';
import { timeAside } from './clock.ts';
import { EXPLORE_QUANTITIES, quantityWords } from './quantities/index.ts';
import type { Revealed } from './revealed.ts';

/** 'further' is what a book may also ask. */
export function exploreResults(
  list: 'when' | 'further' | 'bounce',
  { scene, find }: Revealed,
  locale: Locale,
): Result[] {
  const units = unitsOf(scene.values, locale);
  return find(EXPLORE_QUANTITIES, list).map(
    ({ id, dimension, symbol, value, shown = value, precision, reword, publishedAs = id, alsoPublished }) => {
      const words = quantityWords(id, scene, locale);
      const isTime = dimension === 'time' && shown instanceof Exact;
      const clock = !isTime
        ? ''
        : id === 'within.length'
          ? clockTime(shown, scene.values)
          : timeAside(shown, scene.values, locale);
      return {
        label: words?.result ?? words?.label ?? '',
        // A book's answer is a fraction or a surd wherever it can be.
        row: shown
          ? statedRow(quantity(symbol, shown), { closedForm: scene.isBookProblem, ...precision })
          : [],
        unit: `${units[dimension]} ${clock}`.trim(),
        values: shown && { ...publishValue(publishedAs, shown), ...alsoPublished },
        ...reword?.(locale),
      };
    },
  );
}
