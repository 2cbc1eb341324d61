import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { AddToSheetDialog } from '../../app/shell/AddToSheetDialog.tsx';
import { migrateClasses, removeHandIns, takeCodes } from '../../app/store/classes.ts';
import { getState } from '../../app/store/hooks.ts';
import {
  selectIsUnsaved,
  selectKept,
  selectShelf,
  selectUnreadable,
} from '../../app/store/kept-selectors.ts';
import { refreshKept } from '../../app/store/kept.ts';
import { offerScenes } from '../../app/store/offers.ts';
import { openFiles } from '../../app/store/open-files.ts';
import {
  addProblems,
  changeProblem,
  deleteOwnSheet,
  moveProblem,
  openSheetFromFile,
  redoSheetEdit,
  removeProblem,
  retitleSheet,
  undoSheetEdit,
} from '../../app/store/own-sheets.ts';
import { selectClassId } from '../../app/store/sheet-selectors.ts';
import { showSheet } from '../../app/store/sheets.ts';
import { CLASSES } from '../../src/formats/class-list.ts';
import { findCodes } from '../../src/formats/hand-in.ts';
import { contentOf, OWN_SHEETS } from '../../src/formats/own-sheet.ts';
import { writeSheetFile } from '../../src/formats/sheet-file.ts';
import { readSheetNumber, writeSheetNumber } from '../../src/formats/sheet-number.ts';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf, sampleText, SHEET } from '../support/sheets.ts';
import { fillStorage, notice, openWorksheet } from './kept.tsx';

const CLASS = `sphere-collision:class:${SHEET.id}`;
const storageKey = (key) => `sphere-collision:sheet:${key}`;
const saved = (key) => OWN_SHEETS.read(localStorage.getItem(storageKey(key)) ?? '');
const sheets = () => selectShelf(refreshKept(), OWN_SHEETS);
const handIns = () => selectKept(refreshKept(), CLASSES, selectClassId(getState()))?.handIns ?? [];
const names = () => handIns().map(({ name }) => name);
const take = (...pupils) => takeCodes([{ codes: findCodes(pupils.map((name) => codeOf(name, [])).join()) }]);

function adopted(sheet = SHEET) {
  openSheetFromFile(sheet);
  return getState().navigation.route.sheet.own;
}

test('every change is saved, and undone and redone in turn, with typing as one step', () => {
  const key = adopted();
  const states = [saved(key)];
  for (const change of [
    () => ['A', 'AB'].forEach((title) => retitleSheet(key, title)),
    () => moveProblem(key, 1, 0),
    () => changeProblem(key, 0, { asks: ['v2'] }),
    () => removeProblem(key, 1),
  ]) {
    change();
    states.push(saved(key));
  }
  expect(saved(key)).toMatchObject({ title: 'AB', problems: [{ ...SHEET.problems[1], asks: ['v2'] }] });
  for (const state of [...states.slice(0, -1).toReversed(), SHEET]) {
    undoSheetEdit(key);
    expect(contentOf(saved(key))).toBe(contentOf(state));
  }
  redoSheetEdit(key);
  expect(contentOf(saved(key))).toBe(contentOf(states[1]));
});

test('neither an edit nor Undo takes back what another tab has done', () => {
  const key = adopted();
  removeProblem(key, 0);
  localStorage.setItem(storageKey(key), OWN_SHEETS.write({ ...saved(key), title: 'Theirs' }));
  undoSheetEdit(key);
  addProblems(key, [SHEET.problems[0]]);
  expect(saved(key)).toEqual({ ...SHEET, title: 'Theirs', problems: SHEET.problems.toReversed() });
});

test('a file of a sheet that she has since changed is added beside it, once', async () => {
  const key = adopted();
  retitleSheet(key, 'Changed');
  const file = new File([sampleText('sheet-file-format-2.json')], 'sheet.json');
  await openFiles([file, file]);
  expect(
    [...sheets().values()].map(({ title }) => title).toSorted((one, other) => one.localeCompare(other)),
  ).toEqual(['Changed', 'Première B']);
});

test('a deleted sheet comes back with Undo, and an unreadable one is counted and left alone', () => {
  localStorage.setItem(storageKey('newer'), '{"format":9}');
  const key = adopted();
  deleteOwnSheet(key);
  expect(saved(key)).toBeNull();
  getState().layout.notice.undo();
  expect([saved(key), selectUnreadable(getState(), OWN_SHEETS)]).toEqual([SHEET, 1]);
  expect(localStorage.getItem(storageKey('newer'))).toBe('{"format":9}');
});

test('the 61st problem is refused', () => {
  const key = adopted({ ...SHEET, problems: Array(59).fill(SHEET.problems[0]) });
  addProblems(key, SHEET.problems);
  expect([notice(), saved(key).problems.length]).toEqual([
    'Nothing was added. A sheet holds at most 60 problems.',
    59,
  ]);
  addProblems(key, [SHEET.problems[1]]);
  expect(saved(key).problems).toHaveLength(60);
});

test('what full storage refuses stays on the page, and is saved once there is room', () => {
  const key = adopted();
  const full = fillStorage();
  addProblems(key, SHEET.problems);
  expect(notice()).toContain('is not saved');
  take('Ana');
  expect([
    selectIsUnsaved(getState(), CLASSES, SHEET.id),
    names(),
    sheets().get(key).problems.length,
  ]).toEqual([true, ['Ana'], 4]);
  full.mockRestore();
  retitleSheet(key, 'Room');
  take('Ben');
  expect([saved(key).problems.length, JSON.parse(localStorage.getItem(CLASS)).codes.length]).toEqual([4, 2]);
});

test('codes join those of another tab, a removal is undone, and unreadable results are not written over', () => {
  adopted();
  localStorage.setItem(CLASS, stored.storage[CLASS]);
  take('Ana');
  removeHandIns(SHEET.id, handIns().slice(0, 2));
  expect(names()).toEqual(['Ana']);
  getState().layout.notice.undo();
  expect(names()).toEqual(['Ana', 'Zoé Martin', '李明']);
  localStorage.setItem(CLASS, '{"format":9}');
  take('Ben');
  expect([localStorage.getItem(CLASS), selectIsUnsaved(getState(), CLASSES, SHEET.id)]).toEqual([
    '{"format":9}',
    true,
  ]);
});

test('a part that is unticked leaves the pupils’ other marks, through Undo too', async () => {
  localStorage.setItem(CLASS, stored.storage[CLASS]);
  const key = adopted();
  changeProblem(key, 0, { asks: ['outcome', 't0', 'p1'] });
  const later = codeOf('Ana', [[['hit']]], { sheet: saved(key) });
  openWorksheet(`#own=${key}&class=1`);
  expect((await screen.findByRole('row', { name: /Zoé/ })).textContent).toContain('4 / 5');
  act(() => {
    undoSheetEdit(key);
    takeCodes([{ codes: findCodes(later) }]);
  });
  expect((await screen.findByRole('row', { name: /Ana/ })).textContent).toContain('1 / 6');
  expect(screen.queryByText(/since been changed/)).toBeNull();
});

test('two copies of a sheet have a class each, also where an earlier release gave them one', () => {
  for (const key of ['a', 'b'])
    localStorage.setItem(storageKey(key), OWN_SHEETS.write({ ...SHEET, title: key }));
  localStorage.setItem(CLASS, stored.storage[CLASS]);
  refreshKept();
  migrateClasses();
  showSheet({ own: 'a' });
  removeHandIns(selectClassId(getState()), handIns());
  adopted();
  take('Ana');
  expect(names()).toEqual(['Ana']);
  showSheet({ own: 'a' });
  expect(names()).toEqual([]);
  showSheet({ own: 'b' });
  expect(names()).toEqual(['Zoé Martin', '李明']);
});

test('a deleted sheet takes its pupils’ names with it, and Undo brings them back', () => {
  const key = adopted();
  take('Ana');
  deleteOwnSheet(key);
  expect([Object.keys(localStorage), notice()]).toEqual([
    [],
    'Deleted “Première B”. Removed the answers of 1 pupil.',
  ]);
  getState().layout.notice.undo();
  expect(names()).toEqual(['Ana']);
});

test('results that have outlived their sheet are listed, and can be cleared', async () => {
  localStorage.setItem(CLASS, stored.storage[CLASS]);
  const user = openWorksheet('#sheet=1011-0616-1322&class=1');
  screen.getByText('Zoé Martin');
  await user.click(screen.getByLabelText('Clear the results – A deleted sheet'));
  expect(localStorage.getItem(CLASS)).toBeNull();
});

test('a generated sheet keeps its results when variants are added or taken away', async () => {
  const numberWith = (variants) => writeSheetNumber({ ...readSheetNumber('1011-0616-1322').value, variants });
  for (const [name, variant] of [
    ['Ana', 2],
    ['Ben', 3],
  ]) {
    const codes = [codeOf(name, [], { sheet: { id: numberWith(variant), keys: [] }, variant })];
    localStorage.setItem(
      `sphere-collision:class:${numberWith(variant)}`,
      JSON.stringify({ format: 1, codes }),
    );
  }
  refreshKept();
  migrateClasses();
  openWorksheet(`#sheet=${numberWith(4)}&class=1`);
  await screen.findByText('2 pupils have handed in.');
  act(() => showSheet({ number: numberWith(1) }));
  expect((await screen.findByRole('row', { name: /Ben/ })).textContent).toContain('Variant C');
});

test('a teacher’s file brings its results, once, and a pupil’s file never has them', async () => {
  const file = new File([sampleText('sheet-file-results-format-2.json')], 'sheet.json');
  await openFiles([file, file]);
  expect([sheets().size, names()]).toEqual([1, ['Zoé Martin', '李明']]);
  const results = { handIns: handIns(), replaced: [] };
  expect(writeSheetFile({ for: 'pupils', sheet: SHEET, results })).not.toContain('SC1-');
});

test('a wording outlives "Add to a sheet", even when the scene is changed meanwhile', async () => {
  HTMLDialogElement.prototype.showModal = vi.fn();
  HTMLDialogElement.prototype.close = vi.fn();
  const [user, { settings }] = [userEvent.setup(), SHEET.problems[0]];
  const wording = () => screen.getByLabelText('Your own wording');
  async function inDialog(scene, work) {
    offerScenes([scene]);
    const { unmount } = render(<AddToSheetDialog />);
    await work();
    unmount();
  }
  await inDialog(settings, () => user.type(wording(), 'Two balls'));
  await inDialog(settings, () => expect(wording().value).toBe('Two balls'));
  await inDialog({ ...settings, y2: 1 }, async () => {
    await user.click(screen.getByText('Bring back the wording that you did not add'));
    await user.click(screen.getByText('Add'));
  });
  expect([...sheets().values()][0].problems).toMatchObject([{ wording: 'Two balls', settings: { y2: 1 } }]);
  await inDialog(settings, () => expect(wording().value).toBe(''));
});
