// What a pupil has done in one lesson, as it is kept in the browser.
import * as v from 'valibot';
import { impactValues } from '../impact/keys.ts';
import type { ImpactScene } from '../impact/scene.ts';
import type { LinkValues } from '../scene/keys.ts';
import { Settings } from './scene-file.ts';
import { joinRecords, parseStored, type Shelf } from './shelf.ts';
import { joinTrials, TrialsEntry, trialsFrom } from './trials.ts';

const FORMAT = 1;
const ENDINGS = ['solved', 'shown'] as const;

export interface StepWork {
  /** The keys of a link to the step, once its scene has been changed. */
  readonly settings?: LinkValues;
  /** What stands in the answer box. */
  readonly answer?: string;
  /** The last answer that was checked and was not right: its text, or its place among the options. */
  readonly tried?: string;
  readonly ending?: (typeof ENDINGS)[number];
  readonly trials?: readonly ImpactScene[];
}

/** By step's id. */
export type LessonWork = Readonly<Record<string, StepWork>>;

const Stored = v.object({
  format: v.literal(FORMAT),
  steps: v.record(
    v.string(),
    v.object({
      settings: v.optional(Settings),
      answer: v.optional(v.string()),
      tried: v.optional(v.string()),
      ending: v.optional(v.picklist(ENDINGS)),
      trials: v.optional(v.pipe(TrialsEntry, v.transform(trialsFrom), v.nonNullable(v.any()))),
    }),
  ),
});

export const LESSON_WORK: Shelf<LessonWork> = {
  prefix: 'lesson:',
  read: (text) => parseStored(Stored, text)?.steps ?? null,
  write: (work) =>
    JSON.stringify({
      format: FORMAT,
      steps: Object.fromEntries(
        Object.entries(work).map(([id, { settings, answer, tried, ending, trials }]) => [
          id,
          { settings, answer, tried, ending, trials: trials?.map((trial) => impactValues(trial)) },
        ]),
      ),
    }),
  join: (stored, other) =>
    joinRecords(stored, other, (one, another) => ({
      ...(another.ending && !one.ending ? { ...one, ...another } : { ...another, ...one }),
      trials: one.trials ? joinTrials(one.trials, another.trials ?? []) : another.trials,
    })),
};
