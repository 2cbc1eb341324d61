// What each sheet's pupils have handed in.
import {
  CLASSES,
  NO_CLASS,
  withCodeBack,
  withHandIns,
  withoutHandIns,
  type ClassList,
} from '../../src/formats/class-list.ts';
import type { CodedHandIn, FoundCode } from '../../src/formats/hand-in.ts';
import { classIdOf, OWN_SHEETS } from '../../src/formats/own-sheet.ts';
import { familyOf } from '../../src/formats/sheet-number.ts';
import type { Sheet } from '../../src/route.ts';
import { idsOn, selectKept, selectShelf } from './kept-selectors.ts';
import { bringIn, keep, keepAll, refreshKept } from './kept.ts';
import { notify } from './layout.ts';
import { selectClassId, selectOpenAssignment } from './sheet-selectors.ts';
import { showSheet } from './sheets.ts';
import { getState, update } from './store.ts';

const changeClass = (id: string, change: (list: ClassList) => ClassList) =>
  keep(CLASSES, id, (present = NO_CLASS) => {
    const list = change(present);
    return list.handIns.length > 0 ? list : undefined;
  });

export interface CodeSource {
  /** A file's name; missing for pasted text. */
  readonly file?: string;
  readonly codes: readonly FoundCode[];
}

/** Adds them to the open sheet's class, and shows it with what became of each. */
export function takeCodes(sources: readonly CodeSource[]): void {
  const state = refreshKept();
  const [assignment, id] = [selectOpenAssignment(state), selectClassId(state)];
  if (!assignment) return notify({ isProblem: true, words: ({ text }) => text.classResults.openSheetFirst });
  const [family, isOwn] = [familyOf(assignment.id), assignment.editions !== undefined];
  const { list, arrivals } = withHandIns(
    selectKept(state, CLASSES, id) ?? NO_CLASS,
    sources.flatMap(({ codes }) => codes.flatMap(({ handIn }) => handIn ?? [])),
    ({ sheet, variant }) => familyOf(sheet) === family && (!isOwn || variant === 1),
  );
  changeClass(id, () => list);
  const faults = sources.flatMap(({ file, codes }) =>
    codes.flatMap((code, place) => (code.handIn ? [] : { ...code, file, position: place + 1 })),
  );
  const withoutCodes = sources.filter(({ codes }) => codes.length === 0).map(({ file }) => file);
  update('classes', { report: { id, arrivals, faults, withoutCodes } });
  showSheet({ showsClass: true });
}

/** For codes that answer another sheet than the open one. */
export function takeCodesTo(sheet: Partial<Sheet>, handIns: readonly CodedHandIn[]): void {
  showSheet(sheet);
  takeCodes([{ codes: handIns.map((handIn) => ({ handIn })) }]);
}

export function removeHandIns(id: string, gone: readonly CodedHandIn[]): void {
  const [left, removed] = withoutHandIns(selectKept(refreshKept(), CLASSES, id) ?? NO_CLASS, gone);
  changeClass(id, () => left);
  update('classes', { report: null });
  notify({
    words: ({ text }) => text.classResults.removed(gone.length),
    // Rows go back as rows, even beside a later code of the same pupil.
    undo() {
      bringIn(CLASSES, id, removed);
      changeClass(id, (list) => gone.reduce((sum, { code }) => withCodeBack(sum, code), list));
    },
  });
}

export function bringCodeBack(id: string, handIn: CodedHandIn): void {
  changeClass(id, (list) => withCodeBack(list, handIn.code));
  update('classes', { report: null });
  notify({
    words: ({ text }) => text.classResults.broughtBack(handIn.name),
    undo: () =>
      changeClass(id, (list) => {
        const [left, { replaced }] = withoutHandIns(list, [handIn]);
        return replaced.length > 0 ? list : { ...left, replaced: [...left.replaced, handIn] };
      }),
  });
}

/** For classes that have just gone into a file. */
export const markInFile = (ids: readonly string[]): void =>
  void keepAll(
    CLASSES,
    ids.map((id) => [id, (list) => list && { ...list, isInFile: true }]),
  );

/** Earlier releases kept a class for each count of variants, and one for all the copies of a sheet. */
export function migrateClasses(): void {
  for (const id of idsOn(getState(), CLASSES)) {
    const list = familyOf(id) !== id && selectKept(getState(), CLASSES, id);
    // It leaves its old key only once the new one is safe.
    if (list && bringIn(CLASSES, familyOf(id), list)) keep(CLASSES, id, () => undefined);
  }
  const taken = new Set<string>();
  for (const [key, sheet] of selectShelf(getState(), OWN_SHEETS)) {
    if (taken.has(classIdOf(sheet))) {
      const list = selectKept(getState(), CLASSES, classIdOf(sheet));
      if (!list || bringIn(CLASSES, key, list)) keep(OWN_SHEETS, key, () => ({ ...sheet, classId: key }));
    }
    taken.add(classIdOf(sheet));
  }
}
