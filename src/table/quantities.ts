// The Table page's quantities, as the run has them: in floating point, so each is shown with a "≈".
import type { Locale } from '../language/locale.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { length, vec, type Vec } from '../math/vector.ts';
import { BOTH } from '../physics/types.ts';
import { REVEAL, type Hiding, type Secret } from '../working/hiding.ts';
import { findListed, publishValue, type Found, type QuantityRow } from '../working/quantities.ts';
import type { Result } from '../working/results.ts';
import { relation } from '../working/tokens.ts';
import { decimalRow } from '../working/worked-line.ts';
import { spheresOf, type Moment } from './moment.ts';
import { addUpTable, momentumSize, Run, type TableImpact } from './run.ts';
import { zeroIfNoise } from './words.ts';

interface Instant {
  readonly run: Run;
  readonly impact?: TableImpact;
  readonly moment?: Moment;
}

const rounded = (value: number, digits = 4) => Exact.of(Number(value.toPrecision(digits)));
const foundNumber = (value: number, digits?: number): Found => ({
  value: Exact.of(value),
  shown: rounded(value, digits),
});
const foundVector = (value: Vec, size: number): Found => ({
  value: ExactVec.of(value),
  shown: new ExactVec(rounded(zeroIfNoise(value.x, size)), rounded(zeroIfNoise(value.y, size))),
});

/** The whole run shows at once. */
export const RUN: Secret = { reveal: REVEAL.when };
const [IMPACT, TOTALS] = [
  { ...RUN, list: 'impact' },
  { ...RUN, list: 'totals' },
];

const TABLE_QUANTITIES: readonly QuantityRow<Instant>[] = [
  {
    id: 'impact.t',
    dimension: 'time',
    ...IMPACT,
    symbol: { letter: 't' },
    of: ({ impact }) => impact && foundNumber(impact.t, 5),
  },
  {
    id: 'impulse',
    dimension: 'momentum',
    ...IMPACT,
    symbol: { letter: 'I' },
    of: ({ impact }) => impact && foundNumber(impact.impulse),
  },
  ...BOTH.map((place): QuantityRow<Instant> => ({
    id: `after${place + 1}`,
    dimension: 'speed',
    ...IMPACT,
    symbol: { letter: 'v', prime: true, vector: true },
    of({ run, impact }) {
      const sphere = impact && spheresOf(impact)[place];
      if (!impact || sphere === undefined) return null;
      const [before, after] = [
        run.paths.legAfter(sphere, impact.first).velocity,
        run.paths.legAfter(sphere, impact.end).velocity,
      ];
      return {
        ...foundVector(after, length(before) + length(after)),
        reword: ({ text }) => ({ label: text.table.after(sphere + 1) }),
      };
    },
  })),
  {
    id: 't',
    dimension: 'time',
    ...TOTALS,
    symbol: { letter: 't' },
    of: ({ moment }) => moment && foundNumber(moment.t, 5),
  },
  {
    id: 'momentum',
    dimension: 'momentum',
    ...TOTALS,
    symbol: { letter: 'p', vector: true },
    of({ run: { table }, moment }) {
      const totals = moment && addUpTable(table, moment.motions);
      return totals && foundVector(vec(totals.px, totals.py), momentumSize(table));
    },
  },
  {
    id: 'energy',
    dimension: 'energy',
    ...TOTALS,
    symbol: { letter: 'E' },
    of: ({ run, moment }) => moment && foundNumber(addUpTable(run.table, moment.motions).energy),
  },
];

export function tableResults(
  list: 'impact' | 'totals',
  instant: Instant,
  hiding: Hiding,
  locale: Locale,
): Result[] {
  const labels: Record<string, string> = locale.text.table.quantities;
  return findListed(TABLE_QUANTITIES, list, instant, hiding).map(({ id, symbol, value, shown, reword }) => ({
    label: labels[id] ?? '',
    row: shown ? [{ kind: 'name', ...symbol }, relation('≈'), ...decimalRow(shown, { full: true })] : [],
    unit: '',
    values: value && publishValue(id, value),
    ...reword?.(locale),
  }));
}
