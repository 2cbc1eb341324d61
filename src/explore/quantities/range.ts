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

export const TIME_IN_RANGE: ExploreRow = {
  id: 'within.length',
  dimension: 'time',
  reveal: REVEAL.when,
  list: 'when',
  rank: 3,
  symbol: { letter: 't', sub: 'AB', highlight: 'within' },
  of(solved) {
    const { within, impact } = solved;
    const later = pastLimit(solved).within;
    const [asked, times] = [within?.times, later ?? within?.times];
    const to = times?.to;
    if (!to)
      return (
        asked?.to && {
          value: asked.to.minus(asked.from),
          reword: ({ text }) => ({ note: text.results.inTimeGiven }),
        }
      );
    return {
      value: asked?.to?.minus(asked.from),
      slips: () => (asked?.to ? [['otherEnd', asked.to]] : []),
      shown: to.minus(times.from),
      reword: (locale) =>
        noteCaveats(locale, showsBounce(solved) && to.compare(impact?.t0 ?? 0) > 0, later !== null),
    };
  },
};
