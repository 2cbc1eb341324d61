// A pupil's answers to one variant of a sheet, as they are kept in the browser.
import * as v from 'valibot';

const FORMAT = 1;

const Stored = v.object({
  format: v.literal(FORMAT),
  problems: v.record(
    v.string(),
    v.object({ done: v.pipe(v.number(), v.integer(), v.minValue(0)), typed: v.array(v.string()) }),
  ),
});

export interface Progress {
  /** How many of the problem's questions have been answered rightly. */
  readonly done: number;
  /** What stands in the boxes of the next one. */
  readonly typed: readonly string[];
}

/** By the problem's place, from 0. */
export type Answers = Readonly<Record<string, Progress>>;

export const answersKey = (sheet: string, variant: number): string => `answers:${sheet}:${variant}`;

export const writeAnswers = (problems: Answers): string => JSON.stringify({ format: FORMAT, problems });

export function readAnswers(text: string | null): Answers {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), text);
  return stored.success ? stored.output.problems : {};
}
