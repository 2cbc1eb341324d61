// What each sheet's pupils have handed in.
import { classKey, readClass, withHandIns, writeClass } from '../../src/formats/class-list.ts';
import type { CodedHandIn, FoundCode } from '../../src/formats/hand-in.ts';
import { readSheetNumber } from '../../src/formats/sheet-number.ts';
import type { Sheet } from '../../src/scene/route.ts';
import { notify } from './layout.ts';
import { selectOpenAssignment } from './sheet-selectors.ts';
import { showSheet } from './sheets.ts';
import type { ClassList } from './state.ts';
import { recall, remember, storedKeys } from './storage.ts';
import { getState, update } from './store.ts';

const keep = (id: string, list: ClassList) =>
  update('classes', { lists: { ...getState().classes.lists, [id]: list } });

/** Storage comes first, since another tab may have written to it. */
export function loadClass(id: string): ClassList {
  const [known, text] = [getState().classes.lists[id], recall('localStorage', classKey(id))];
  if (known?.stored === text || known?.isUnsaved) return known;
  const handIns = readClass(text);
  const list = { handIns: handIns ?? [], stored: text, isUnsaved: !handIns };
  keep(id, list);
  return list;
}

function save(id: string, handIns: readonly CodedHandIn[]): void {
  const [before, text] = [
    recall('localStorage', classKey(id)),
    handIns.length > 0 ? writeClass(handIns) : null,
  ];
  const { isUnsaved, stored } = loadClass(id);
  // Codes that this version cannot read, or that another tab has added unseen, are never written over.
  const mayWrite = !isUnsaved || (before === stored && readClass(before) !== null);
  const isSaved = mayWrite && remember('localStorage', classKey(id), text);
  keep(id, { handIns, stored: isSaved ? text : stored, isUnsaved: !isSaved });
}

export interface CodeSource {
  /** A file's name; missing for pasted text. */
  readonly file?: string;
  readonly codes: readonly FoundCode[];
}

/** Adds them to the open sheet's class, and shows it with what became of each. */
export function takeCodes(sources: readonly CodeSource[]): void {
  const assignment = selectOpenAssignment(getState());
  if (!assignment) return notify({ isProblem: true, words: ({ text }) => text.classResults.openSheetFirst });
  const { id, variants } = assignment;
  const { handIns, arrivals } = withHandIns(
    loadClass(id).handIns,
    sources.flatMap(({ codes }) => codes.flatMap(({ handIn }) => handIn ?? [])),
    ({ sheet, variant }) => sheet === id && variant <= variants.length,
  );
  if (arrivals.added.length + arrivals.updated.length > 0) save(id, handIns);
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

/** A generated sheet is not among her own, so its results would otherwise be found only by its number. */
export const numbersWithResults = (): string[] =>
  storedKeys(classKey(''))
    .filter((id) => readSheetNumber(id).value)
    .toSorted();

export function removeHandIns(id: string, gone: readonly CodedHandIn[]): void {
  const codes = new Set(gone.map(({ code }) => code));
  save(
    id,
    loadClass(id).handIns.filter(({ code }) => !codes.has(code)),
  );
  update('classes', { report: null });
  notify({
    words: ({ text }) => text.classResults.removed(gone.length),
    undo: () => save(id, withHandIns(loadClass(id).handIns, gone, () => true).handIns),
  });
}
