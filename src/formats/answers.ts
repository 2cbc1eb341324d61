// One pupil's answers to one variant of a sheet, as they are kept in the browser.
import * as v from 'valibot';
import { LANGUAGES } from '../language/languages.ts';
import type { Progress } from '../teaching/attempts.ts';
import { familyOf } from './sheet-number.ts';
import { joinRecords, parseStored, type Shelf } from './shelf.ts';

const FORMAT = 1;
/** The last millisecond that a Date holds. */
const LATEST = 8.64e15;

const Attempt = v.object({ texts: v.array(v.string()), language: v.picklist(LANGUAGES) });
const Stored = v.object({
  format: v.literal(FORMAT),
  problems: v.record(
    v.string(),
    v.object({
      done: v.pipe(v.number(), v.integer(), v.minValue(0)),
      typed: v.array(v.string()),
      attempts: v.optional(v.array(v.array(Attempt))),
    }),
  ),
  name: v.optional(v.string()),
  pupil: v.optional(v.string()),
  changedAt: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST))),
});

export interface Answers {
  /** By the problem's key. */
  readonly problems: Readonly<Record<string, Progress>>;
  readonly name?: string;
  /** Her codes carry it, so that a later one replaces an earlier one. */
  readonly pupil?: string;
  /** In milliseconds since 1970. */
  readonly changedAt?: number;
}

export const NO_ANSWERS: Answers = { problems: {} };

/** What all who do the same problems share, whichever of the sheet's numbers their link has. */
export const deskOf = (sheet: string, variant: number | string): string => `${familyOf(sheet)}:${variant}`;

/** An id is `<sheet>:<variant>`, then `:<pupil>` unless it dates from when a browser kept one pupil. */
export function deskOfAnswers(id: string): string {
  const [sheet = '', variant = ''] = id.split(':');
  return deskOf(sheet, variant);
}

const effortIn = ({ done, attempts = [] }: Progress) => done + attempts.flat().length;

export const ANSWERS: Shelf<Answers> = {
  prefix: 'answers:',
  read: (text) => parseStored(Stored, text),
  write: ({ problems, name, pupil, changedAt }) =>
    JSON.stringify({ format: FORMAT, problems, name, pupil, changedAt }),
  join(stored, other) {
    const [older, newer] =
      (other.changedAt ?? 0) > (stored.changedAt ?? 0) ? [stored, other] : [other, stored];
    return {
      ...newer,
      name: newer.name || older.name,
      problems: joinRecords(stored.problems, other.problems, (one, another) =>
        effortIn(another) > effortIn(one) ? another : one,
      ),
    };
  },
};
