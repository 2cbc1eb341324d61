// One file of all the work that a browser keeps: each entry under its storage key, as it is stored.
import * as v from 'valibot';
import type { Reading } from '../language/refusal.ts';
import { NEWEST_FORMAT } from '../scene/keys.ts';
import { ANSWERS } from './answers.ts';
import { APP, badEntry } from './app-file.ts';
import { CLASSES } from './class-list.ts';
import { LESSON_WORK } from './lesson-work.ts';
import { OWN_SHEETS } from './own-sheet.ts';
import { SAVED_SCENES } from './saved-scenes.ts';
import type { Shelf } from './shelf.ts';
import { TRIALS } from './trials.ts';

export const SHELVES = {
  scenes: SAVED_SCENES,
  sheets: OWN_SHEETS,
  classes: CLASSES,
  trials: TRIALS,
  answers: ANSWERS,
  lessons: LESSON_WORK,
};
type Shelves = typeof SHELVES;
type ShelfName = keyof Shelves;

/** Each shelf's entries, by id. */
export type Backup = {
  readonly [Name in ShelfName]: ReadonlyMap<string, NonNullable<ReturnType<Shelves[Name]['read']>>>;
};

/** Of the file, and of any list in it: well past what a browser's storage holds. */
const MOST_ENTRIES = 20_000;

const NAMED = Object.entries(SHELVES) as [ShelfName, Shelf<unknown>][];

export const backupFrom = (entriesOf: (shelf: Shelf<unknown>) => ReadonlyMap<string, unknown>): Backup =>
  Object.fromEntries(NAMED.map(([name, shelf]) => [name, entriesOf(shelf)])) as unknown as Backup;

/** One entry a line, so that a full browser stays under the size limit. */
export function writeBackup(backup: Backup): string {
  const lines = NAMED.flatMap(([name, shelf]) =>
    [...backup[name]].map(([id, value]) => `    ${JSON.stringify(shelf.prefix + id)}: ${shelf.write(value)}`),
  );
  return `{\n  "app": "${APP}",\n  "format": ${NEWEST_FORMAT},\n  "backup": {\n${lines.join(',\n')}\n  }\n}\n`;
}

const Entries = v.pipe(
  v.unknown(),
  v.check((entries) => !Array.isArray(entries)),
  v.record(v.string(), v.looseObject({})),
);

/** All of it, or the first reason to take none. `data` is what `readAppFile` gives. */
export function checkBackup(data: unknown): Reading<Backup> {
  const file = v.safeParse(v.object({ backup: Entries }), data);
  if (!file.success) return badEntry(file.issues, 'backup');
  const entries = Object.entries(file.output.backup);
  const lists = [entries, ...entries.flatMap(([, entry]) => Object.values(entry).filter(Array.isArray))];
  if (lists.some(({ length }) => length > MOST_ENTRIES))
    return { refusal: { kind: 'tooManyEntries', limit: MOST_ENTRIES } };

  const read = new Map(NAMED.map(([, shelf]) => [shelf, new Map<string, unknown>()]));
  for (const [key, entry] of entries) {
    const [, shelf] = NAMED.find(([, { prefix }]) => key.replace(/(?<=:).*/s, '') === prefix) ?? [];
    const id = key.slice(shelf?.prefix.length);
    const value = shelf?.read(JSON.stringify(entry), id);
    if (!shelf || !value) return { refusal: { kind: 'badBackupEntry', path: key } };
    read.get(shelf)?.set(id, value);
  }
  return { value: backupFrom((shelf) => read.get(shelf) ?? new Map()) };
}
