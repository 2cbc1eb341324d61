import { REVEAL } from '../../working/hiding.ts';
import { pastLimit } from '../past-limit.ts';
import { noteCaveats, showsBounce, type ExploreRow } from './row.ts';

/** A question stops at the time limit, which its statement gives. A result goes on past it, and says so. */
export function rangeRow(end: 'from' | 'to'): ExploreRow {
  return {
    id: `within.${end}`,
    dimension: 'time',
    reveal: REVEAL.when,
    list: 'when',
    rank: 3,
    symbol: { letter: 't', sub: end === 'from' ? 'A' : 'B', highlight: 'within' },
    of(solved) {
      const { within, duration, impact } = solved;
      if (!within) return null;
      const times = pastLimit(solved).within ?? within.times;
      if (!times)
        return (
          end === 'from' && {
            reword: ({ text }) => ({ label: text.results.within, unit: text.results.never }),
          }
        );
      const [shown, asked] = [times[end], within.times];
      if (!shown)
        return {
          value: asked?.to ?? undefined,
          reword: ({ text }) => ({
            label: text.results.stayWithin,
            row: [],
            values: {},
            unit: text.results.forEver,
          }),
        };
      return {
        value: asked?.[end] ?? undefined,
        slips: () =>
          !asked?.to
            ? []
            : end === 'from'
              ? [['otherEnd', asked.to]]
              : [
                  ['otherEnd', asked.from],
                  ['lengthOfTime', asked.to.minus(asked.from)],
                ],
        shown,
        precision: { apartFrom: duration ? [duration] : [] },
        reword: (locale) =>
          noteCaveats(
            locale,
            showsBounce(solved) && shown.compare(impact?.t0 ?? 0) > 0,
            duration !== null && shown.compare(duration) > 0,
          ),
      };
    },
  };
}
