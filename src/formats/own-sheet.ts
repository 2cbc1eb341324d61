// A teacher's own sheet: in storage, and packed for a pupil's link.
import * as v from 'valibot';
import { memoiseByIdentity } from '../math/memoise.ts';
import type { Reading, Refusal } from '../scene/refusal.ts';
import type { Assignment } from '../teaching/assignment.ts';
import { withNewSeed, type SheetPlan } from '../teaching/sheet-plan.ts';
import { badEntry, tooLong } from './app-file.ts';
import { LONGEST_TITLE } from './keys.ts';
import { exerciseOf, faultIn, ProblemEntry, problemOf, type OwnProblem } from './own-problem.ts';
import { fingerprint, pack, unpack } from './packed.ts';
import { generateSheet } from './sheet-number.ts';

export const MOST_PROBLEMS = 60;
const FORMAT = 1;

export interface OwnSheet {
  /** Drawn once, and kept by every copy and through every change, so that its pupils' codes stay its own. */
  readonly id: string;
  readonly title: string;
  readonly problems: readonly OwnProblem[];
}

const Entry = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-z]{1,10}$/)),
  title: v.nullish(v.string(), ''),
  problems: v.array(v.unknown()),
});

const badProblem = (place: number, cause: Refusal) =>
  ({ refusal: { kind: 'badProblem', position: place + 1, cause } }) as const;

/** Checks its shape alone, which is quick. `assignmentOf` solves its problems. */
export function ownSheetFrom(data: unknown): Reading<OwnSheet> {
  const entry = v.safeParse(Entry, data);
  if (!entry.success) return badEntry(entry.issues, 'sheet');
  const { id, title } = entry.output;
  if (title.length > LONGEST_TITLE) return { refusal: tooLong('title', title, LONGEST_TITLE) };
  if (entry.output.problems.length > MOST_PROBLEMS)
    return { refusal: { kind: 'tooManyProblems', limit: MOST_PROBLEMS } };
  const problems: OwnProblem[] = [];
  for (const each of entry.output.problems) {
    const problem = v.safeParse(ProblemEntry, each);
    if (!problem.success) return badProblem(problems.length, badEntry(problem.issues, 'settings').refusal);
    problems.push(problem.output);
  }
  return { value: { id, title, problems } };
}

export const writeOwnSheet = memoiseByIdentity(({ id, title, problems }: OwnSheet): string =>
  JSON.stringify({
    format: FORMAT,
    id,
    title,
    problems: problems.map(({ settings, asks, wording }) => ({
      settings,
      asks,
      wording: wording || undefined,
    })),
  }),
);

const Stored = v.pipe(v.string(), v.parseJson(), v.looseObject({ format: v.literal(FORMAT) }));

/** Null for text that this version cannot read whole, which must then be left as it is. */
export function readOwnSheet(text: string | null): OwnSheet | null {
  const stored = v.safeParse(Stored, text);
  return (stored.success && ownSheetFrom(stored.output).value) || null;
}

const settingsText = ({ settings }: OwnProblem) =>
  Object.entries(settings)
    .map((pair) => pair.join('='))
    .join('&');

/** The title is left to the link's own key. */
export const packProblems = ({ id, problems }: OwnSheet): string =>
  pack(
    JSON.stringify([
      FORMAT,
      id,
      problems.map((problem) => [
        settingsText(problem),
        problem.asks.join(' '),
        ...(problem.wording ? [problem.wording] : []),
      ]),
    ]),
  );

const Packed = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([
    v.literal(FORMAT),
    v.string(),
    v.array(v.tuple([v.string(), v.string(), v.optional(v.string())])),
  ]),
);

export function unpackProblems(packed: string): Reading<OwnSheet> {
  const text = unpack(packed);
  const parsed = v.safeParse(Packed, text);
  if (!parsed.success) return { refusal: { kind: text === null ? 'sheetDamaged' : 'newerSheet' } };
  const [, id, problems] = parsed.output;
  return ownSheetFrom({
    id,
    problems: problems.map(([settings, asks, wording]) => ({
      settings: Object.fromEntries(settings.split('&').map((pair) => pair.split('='))) as unknown,
      asks: asks.split(' '),
      wording,
    })),
  });
}

/** Tells equal names apart by their turn: a, a.2, a.3. */
export function distinct(names: readonly string[]): string[] {
  return names.map((name, place) => {
    const turn = names.slice(0, place + 1).filter((other) => other === name).length;
    return turn > 1 ? `${name}.${turn}` : name;
  });
}

/** A problem's key depends on its scene and what it asks, and not on its place or wording. */
export const assignmentOf = memoiseByIdentity(({ id, problems }: OwnSheet): Reading<Assignment> => {
  for (const [place, problem] of problems.entries()) {
    const fault = faultIn(problem);
    if (fault) return badProblem(place, fault);
  }
  const exercises = problems.map(exerciseOf);
  const keysOf = (all: readonly OwnProblem[]) =>
    distinct(all.map((problem) => fingerprint(`${settingsText(problem)} ${problem.asks.join(' ')}`)));
  return {
    value: { id, variants: [exercises], keys: keysOf(problems), usualKeys: keysOf(exercises.map(problemOf)) },
  };
});

/** Problems to mix into a sheet, which it does not have yet. Four variants are drawn, to have some to spare. */
export function generatedProblems(plan: Omit<SheetPlan, 'seed'>, { problems }: OwnSheet): OwnProblem[] {
  const present = new Set(problems.map(settingsText));
  const drawn = generateSheet(withNewSeed({ ...plan, variants: 4 }))
    .flat()
    .map(problemOf);
  return drawn.filter((problem) => !present.has(settingsText(problem))).slice(0, plan.count);
}
