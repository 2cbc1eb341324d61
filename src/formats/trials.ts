// The table of trials, in storage and as CSV. A trial is kept as the keys of its link, so its values stay exact.
import * as v from 'valibot';
import { impactFrom, impactValues } from '../impact/keys.ts';
import type { ImpactScene } from '../impact/scene.ts';
import type { Column } from '../impact/trials.ts';
import { CONVENTIONS } from '../language/languages.ts';
import type { Locale } from '../language/locale.ts';
import { writeDecimal } from '../language/reader/decimals.ts';
import { writeCsv } from './csv.ts';
import { parseStored, type Shelf } from './shelf.ts';

export const MOST_TRIALS = 200;
const FORMAT = 2;

export const TrialsEntry = v.array(v.record(v.string(), v.union([v.string(), v.number()])));
const Stored = v.object({ format: v.literal(FORMAT), trials: TrialsEntry });

/** Null when any cannot be read. */
export function trialsFrom(entries: v.InferOutput<typeof TrialsEntry>): ImpactScene[] | null {
  const trials = entries.map(impactFrom);
  return trials.every((trial) => trial !== null) ? trials : null;
}

/** The first table, then the rows of the other that it lacks. A trial made twice stays so. */
export function joinTrials(one: readonly ImpactScene[], other: readonly ImpactScene[]): ImpactScene[] {
  const textOf = (trial: ImpactScene) => JSON.stringify(impactValues(trial));
  const unmatched = one.map(textOf);
  const isNew = (trial: ImpactScene) => {
    const place = unmatched.indexOf(textOf(trial));
    return place < 0 || unmatched.splice(place, 1).length === 0;
  };
  return [...one, ...other.filter(isNew)];
}

/** Its one entry has the empty id. */
export const TRIALS: Shelf<readonly ImpactScene[]> = {
  prefix: 'trials',
  read(text) {
    const stored = parseStored(Stored, text);
    return stored && trialsFrom(stored.trials);
  },
  write: (trials) => JSON.stringify({ format: FORMAT, trials: trials.map((trial) => impactValues(trial)) }),
  join: joinTrials,
};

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
