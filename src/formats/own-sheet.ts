// A teacher's own sheet: in storage, and packed for a pupil's link.
import * as v from 'valibot';
import type { Reading, Refusal } from '../language/refusal.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { withNewSeed, type SheetPlan } from '../teaching/sheet-plan.ts';
import { badEntry, tooLong } from './app-file.ts';
import { LONGEST_TITLE } from './keys.ts';
import { ProblemEntry, problemOf, type OwnProblem } from './own-problem.ts';
import { pack, unpack } from './packed.ts';
import { generateSheet } from './sheet-number.ts';
import { parseStored, type Shelf } from './shelf.ts';

export const MOST_PROBLEMS = 60;
/** The first wrote a value with "&" in it as it stood, and had no later parts. */
const PACKED_FORMAT = 2;
/** Before the asks of a problem that continues the one before it. */
const CONTINUES = '+ ';

export interface OwnSheet {
  /** Drawn once, and kept by every copy and through every change, so that its pupils' codes stay its own. */
  readonly id: string;
  readonly title: string;
  readonly problems: readonly OwnProblem[];
  /** Where its results are kept in this browser, when another copy of it has those under its id. */
  readonly classId?: string;
}

export const classIdOf = ({ id, classId }: OwnSheet): string => classId ?? id;

const Entry = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-z]{1,10}$/)),
  title: v.nullish(v.string(), ''),
  problems: v.array(v.unknown()),
});

export const badProblem = (place: number, cause: Refusal) =>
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

/** What a teacher sees of it, by which two copies are the same. */
export const contentOf = memoiseByIdentity(({ id, title, problems }: OwnSheet): string =>
  JSON.stringify([
    id,
    title,
    problems.map(({ settings, asks, wording = '', continues = false }) => [
      settings,
      asks,
      wording,
      continues,
    ]),
  ]),
);

const Stored = v.looseObject({ format: v.picklist([1, 2]), class: v.optional(v.string()) });

export const OWN_SHEETS: Shelf<OwnSheet> = {
  prefix: 'sheet:',
  read(text) {
    const stored = parseStored(Stored, text);
    const sheet = stored && ownSheetFrom(stored).value;
    return sheet ? { ...sheet, classId: stored.class } : null;
  },
  write: memoiseByIdentity(({ id, title, problems, classId }: OwnSheet) =>
    JSON.stringify({
      format: 2,
      id,
      title,
      class: classId,
      problems: problems.map(({ settings, asks, wording, continues, formerAsks }) => ({
        settings,
        asks,
        continues,
        wording: wording || undefined,
        formerAsks,
      })),
    }),
  ),
  copy: (sheet, key) => ({ ...sheet, classId: key }),
};

export const settingsText = ({ settings }: OwnProblem) =>
  Object.entries(settings)
    .map((pair) => pair.join('='))
    .join('&');

const packedSettings = ({ settings }: OwnProblem) =>
  Object.entries(settings)
    .map(([key, value]) => `${key}=${String(value).replace(/[%&=]/g, encodeURIComponent)}`)
    .join('&');

const unpackedSettings = (text: string): unknown =>
  Object.fromEntries(
    text
      .split('&')
      .map((pair) => pair.split('=').map((part) => part.replace(/%(?:25|26|3D)/g, decodeURIComponent))),
  );

/** The title is left to the link's own key. */
export const packProblems = ({ id, problems }: OwnSheet): string =>
  pack(
    JSON.stringify([
      PACKED_FORMAT,
      id,
      problems.map((problem) => [
        packedSettings(problem),
        (problem.continues ? CONTINUES : '') + problem.asks.join(' '),
        ...(problem.wording || problem.formerAsks ? [problem.wording ?? ''] : []),
        ...(problem.formerAsks?.map((asks) => asks.join(' ')) ?? []),
      ]),
    ]),
  );

const Packed = v.pipe(
  v.string(),
  v.parseJson(),
  v.tuple([
    v.picklist([1, PACKED_FORMAT]),
    v.string(),
    v.array(v.tupleWithRest([v.string(), v.string()], v.string())),
  ]),
);

export function unpackProblems(packed: string): Reading<OwnSheet> {
  const text = unpack(packed);
  const parsed = v.safeParse(Packed, text);
  if (!parsed.success) return { refusal: { kind: text === null ? 'sheetDamaged' : 'newerSheet' } };
  const [, id, problems] = parsed.output;
  return ownSheetFrom({
    id,
    problems: problems.map(([settings, asks, wording, ...former]) => ({
      settings: unpackedSettings(settings),
      asks: asks.replace(CONTINUES, '').split(' '),
      continues: asks.startsWith(CONTINUES) || undefined,
      wording: wording || undefined,
      formerAsks: former.length > 0 ? former.map((each) => each.split(' ')) : undefined,
    })),
  });
}

/** Problems to mix into a sheet, which it does not have yet. Four variants are drawn, to have some to spare. */
export function generatedProblems(plan: Omit<SheetPlan, 'seed'>, { problems }: OwnSheet): OwnProblem[] {
  const present = new Set(problems.map(settingsText));
  const drawn = generateSheet(withNewSeed({ ...plan, variants: 4 }))
    .flat()
    .map(problemOf);
  return drawn.filter((problem) => !present.has(settingsText(problem))).slice(0, plan.count);
}
