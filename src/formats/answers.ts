// A pupil's answers to one variant of a sheet, as they are kept in the browser.
import * as v from 'valibot';
import { LANGUAGES } from '../language/languages.ts';
import type { Progress } from '../teaching/attempts.ts';

const FORMAT = 1;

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
});

export interface Answers {
  /** By the problem's key. */
  readonly problems: Readonly<Record<string, Progress>>;
  readonly name?: string;
  /** Drawn at the first "Hand in", so that a later code replaces an earlier one. */
  readonly pupil?: string;
}

export const NO_ANSWERS: Answers = { problems: {} };

export const answersKey = (sheet: string, variant: number): string => `answers:${sheet}:${variant}`;

export const writeAnswers = ({ problems, name, pupil }: Answers): string =>
  JSON.stringify({ format: FORMAT, problems, name, pupil });

export function readAnswers(text: string | null): Answers {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  if (!stored.success) return NO_ANSWERS;
  const { problems, name, pupil } = stored.output;
  return { problems, name, pupil };
}
