// All the browser's work to a file, and back from one beside whatever is there.
import { ANSWERS } from '../../src/formats/answers.ts';
import { backupFrom, SHELVES, writeBackup, type Backup } from '../../src/formats/backup.ts';
import { CLASSES } from '../../src/formats/class-list.ts';
import { LESSON_WORK } from '../../src/formats/lesson-work.ts';
import { classIdOf } from '../../src/formats/own-sheet.ts';
import { byRank, newAmong, SAVED_SCENES } from '../../src/formats/saved-scenes.ts';
import { MOST_SCENES } from '../../src/formats/scene-file.ts';
import { familyOf } from '../../src/formats/sheet-number.ts';
import type { Shelf } from '../../src/formats/shelf.ts';
import { TRIALS } from '../../src/formats/trials.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import { markInFile } from './classes.ts';
import { selectSavedScenes, selectShelf, selectUnreadable } from './kept-selectors.ts';
import { bringIn, keepAll, refreshKept } from './kept.ts';
import { notify } from './layout.ts';
import { adoptSheet } from './own-sheets.ts';
import type { State } from './state.ts';
import { askToPersist, newId } from './storage.ts';
import { getState } from './store.ts';

const backupOf = (state: State) => backupFrom((shelf) => selectShelf(state, shelf));

/** The file's text. */
export function makeBackup(): string {
  const state = refreshKept();
  const backup = backupOf(state);
  markInFile([...backup.classes.keys()]);
  const unreadable = Object.values<Shelf<unknown>>(SHELVES).reduce(
    (sum, shelf) => sum + selectUnreadable(state, shelf),
    0,
  );
  if (unreadable > 0) notify({ isProblem: true, words: ({ text }) => text.backup.leftOut(unreadable) });
  return writeBackup(backup);
}

function restoreScenes({ scenes }: Backup): Refusal | undefined {
  const [present, { texts }] = [selectSavedScenes(getState()), getState().kept];
  const settingsById = new Map(present.map(({ id, settings }) => [id, JSON.stringify(settings)]));
  // One that has only been renamed since is there already.
  const added = newAmong(byRank(scenes), present).filter(
    ({ id, settings }) => settingsById.get(id) !== JSON.stringify(settings),
  );
  if (present.length + added.length > MOST_SCENES) return { kind: 'tooManyScenes', limit: MOST_SCENES };
  const last = present.at(-1)?.rank ?? 0;
  keepAll(
    SAVED_SCENES,
    added.map((scene, index) => {
      const id = texts.has(SAVED_SCENES.prefix + scene.id) ? newId() : scene.id;
      return [id, () => ({ ...scene, id, rank: last + 1 + index })];
    }),
  );
  return undefined;
}

function restoreSheets({ sheets, classes }: Backup): void {
  const placed = new Map<string, string>();
  for (const [key, sheet] of sheets) {
    const others = [...sheets.keys()].filter((other) => other !== key);
    placed.set(classIdOf(sheet), adoptSheet(sheet, key, others).classId);
  }
  for (const [id, list] of classes)
    bringIn(CLASSES, placed.get(id) ?? familyOf(id), { ...list, isInFile: true });
}

const sum = (counts: Iterable<number>) => [...counts].reduce((total, count) => total + count, 0);

const countsIn = ({ scenes, sheets, classes, trials, answers, lessons }: Backup) => ({
  scenes: scenes.size,
  sheets: sheets.size,
  results: sum([...classes.values()].map(({ handIns }) => handIns.length)),
  trials: trials.get('')?.length ?? 0,
  answers: answers.size,
  steps: sum([...lessons.values()].map((work) => Object.keys(work).length)),
});

/** Nothing that is here is replaced, and nothing is added twice. */
export function restoreBackup(backup: Backup): Refusal | undefined {
  const before = countsIn(backupOf(refreshKept()));
  const refusal = restoreScenes(backup);
  if (refusal) return refusal;
  askToPersist();
  restoreSheets(backup);
  for (const [id, trials] of backup.trials) bringIn(TRIALS, id, trials);
  for (const [id, answers] of backup.answers) bringIn(ANSWERS, id, answers);
  for (const [id, work] of backup.lessons) bringIn(LESSON_WORK, id, work);
  const after = countsIn(backupOf(getState()));
  const isUnsaved = getState().kept.unsaved.size > 0;
  notify({
    isProblem: isUnsaved,
    words({ text: { backup: words } }) {
      const added = (Object.keys(after) as (keyof typeof after)[]).flatMap((kind) =>
        after[kind] > before[kind] ? words.counts[kind](after[kind] - before[kind]) : [],
      );
      const news = added.length > 0 ? words.restored(added.join(', ')) : words.nothingNew;
      return isUnsaved ? `${news} ${words.unsaved}` : news;
    },
  });
  return undefined;
}
