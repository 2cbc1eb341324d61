// The table of trials, in storage and as CSV. A trial is kept as the keys of its link, so its values stay exact.
import * as v from 'valibot';
import type { Column } from '../explain/impact/trials.ts';
import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { writeDecimal } from '../language/reader/decimals.ts';
import type { ImpactScene } from '../scene/impact/scene.ts';
import { writeCsv } from './csv.ts';
import { impactFrom, impactValues } from './impact-keys.ts';

export const MOST_TRIALS = 200;
const FORMAT = 2;

const Stored = v.object({
  format: v.literal(FORMAT),
  trials: v.array(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const writeTrials = (trials: readonly ImpactScene[]): string =>
  JSON.stringify({ format: FORMAT, trials: trials.map((trial) => impactValues(trial)) });

/** Null for text that this version cannot read whole, which must then be left as it is. */
export function readTrials(text: string | null): ImpactScene[] | null {
  if (text === null) return [];
  try {
    const trials = v.parse(Stored, JSON.parse(text)).trials.map(impactFrom);
    return trials.every((trial) => trial !== null) ? trials : null;
  } catch {
    return null;
  }
}

/** As many as a spreadsheet keeps. */
const DIGITS = 15;

export function trialsAsCsv(columns: readonly Column[], { language, text }: Locale): string {
  const { decimalMark } = CONVENTIONS[language];
  const data = (columns[0]?.values ?? []).map((_, trial) => [
    String(trial + 1),
    ...columns.map(({ values }) => {
      const value = values[trial];
      return value ? writeDecimal(value.round(DIGITS)).replace('.', decimalMark) : '';
    }),
  ]);
  const fields = [text.impact.trials.trial, ...columns.map(({ title }) => title)];
  return writeCsv(fields, data, language);
}
