// A worksheet as a file: for pupils to do, or for a teacher to keep.
import * as v from 'valibot';
import type { Reading } from '../language/refusal.ts';
import { NEW_SHEET, type Sheet } from '../route.ts';
import { NEWEST_FORMAT } from '../scene/keys.ts';
import { VARIANTS } from '../teaching/sheet-plan.ts';
import { APP, badEntry, tooLong } from './app-file.ts';
import { ClassEntry, classEntryOf, classFrom, type ClassList } from './class-list.ts';
import { LONGEST_TITLE } from './keys.ts';
import { prepareAssignment } from './own-assignment.ts';
import { ownSheetFrom, packProblems, type OwnSheet } from './own-sheet.ts';
import { readSheetNumber, writeSheetNumber } from './sheet-number.ts';

export const READERS_OF_SHEET = ['pupils', 'teachers'] as const;
export type SheetReader = (typeof READERS_OF_SHEET)[number];

interface Generated {
  readonly number: string;
  readonly title: string;
  readonly variant: number;
}

export interface SheetFile {
  readonly for: SheetReader;
  readonly sheet: OwnSheet | Generated;
  /** Only a teacher's file has them. */
  readonly results?: ClassList;
}

const Envelope = v.object({
  for: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(READERS_OF_SHEET)),
  sheet: v.record(v.string(), v.unknown()),
  results: v.optional(ClassEntry),
});
const GeneratedEntry = v.object({
  number: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  title: v.nullish(v.string(), ''),
  variant: v.optional(
    v.pipe(
      v.union([v.number(), v.string()]),
      v.transform(Number),
      v.integer(),
      v.minValue(VARIANTS.min),
      v.maxValue(VARIANTS.max),
    ),
    1,
  ),
});

function checkGenerated(data: unknown): Reading<Generated> {
  const entry = v.safeParse(GeneratedEntry, data);
  if (!entry.success) return badEntry(entry.issues, 'sheet');
  const { number, title, variant } = entry.output;
  const plan = readSheetNumber(number);
  if (plan.refusal) return plan;
  if (title.length > LONGEST_TITLE) return { refusal: tooLong('title', title, LONGEST_TITLE) };
  return { value: { number: writeSheetNumber(plan.value), title, variant } };
}

function checkOwnSheet(data: unknown): Reading<OwnSheet> {
  const sheet = ownSheetFrom(data);
  const refusal = sheet.value && prepareAssignment(sheet.value).refusal;
  return refusal ? { refusal } : sheet;
}

/** `data` is what `readAppFile` gives. */
export function checkSheetFile(data: unknown): Reading<SheetFile> {
  const file = v.safeParse(Envelope, data);
  if (!file.success) return badEntry(file.issues, 'sheet');
  const { sheet } = file.output;
  const { value, refusal } = 'number' in sheet ? checkGenerated(sheet) : checkOwnSheet(sheet);
  if (refusal) return { refusal };
  const results = file.output.results && classFrom(file.output.results);
  if (results === null) return { refusal: { kind: 'badBackupEntry', path: 'results' } };
  return { value: { for: file.output.for, sheet: value, results } };
}

export function writeSheetFile({ for: reader, sheet, results }: SheetFile): string {
  const file = {
    for: reader,
    sheet: { ...sheet, classId: undefined },
    results: results && reader === 'teachers' ? classEntryOf(results) : undefined,
  };
  return `${JSON.stringify({ app: APP, format: NEWEST_FORMAT, ...file }, null, 2)}\n`;
}

/** What a pupil opens. It carries the problems themselves, and nothing of the teacher's browser. */
export const pupilsSheet = (sheet: SheetFile['sheet']): Sheet => ({
  ...NEW_SHEET,
  ...('number' in sheet ? sheet : { title: sheet.title, problems: packProblems(sheet) }),
  onScreen: true,
  isForPupils: true,
});
