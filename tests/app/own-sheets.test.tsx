import { act, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { ScreenSheet } from '../../app/pages/worksheet/ScreenSheet.tsx';
import { loadClass, removeHandIns, takeCodes } from '../../app/store/classes.ts';
import { getState } from '../../app/store/hooks.ts';
import { openFiles } from '../../app/store/open-files.ts';
import {
  addProblems,
  adoptOwnSheet,
  changeProblem,
  deleteOwnSheet,
  moveProblem,
  redoSheetEdit,
  refreshOwnSheets,
  removeProblem,
  retitleSheet,
  undoSheetEdit,
} from '../../app/store/own-sheets.ts';
import { selectLocale } from '../../app/store/selectors.ts';
import { assignmentIn } from '../../app/store/sheet-selectors.ts';
import { handIn, setPupilName } from '../../app/store/sheets.ts';
import { answersKey } from '../../src/formats/answers.ts';
import { findCodes, readHandIn } from '../../src/formats/hand-in.ts';
import { readOwnSheet, writeOwnSheet } from '../../src/formats/own-sheet.ts';
import { scoresOf } from '../../src/teaching/class-results.ts';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf, marked, sampleText, SHEET } from '../support/sheets.ts';
import { open } from './open.tsx';

const CLASS = `sphere-collision:class:${SHEET.id}`;
const storageKey = (key) => `sphere-collision:sheet:${key}`;
const saved = (key) => readOwnSheet(localStorage.getItem(storageKey(key)));
const notice = () => getState().layout.notice.words(selectLocale(getState()));
const names = () => loadClass(SHEET.id).handIns.map(({ name }) => name);
const take = (...pupils) => takeCodes([{ codes: findCodes(pupils.map((name) => codeOf(name, [])).join()) }]);
const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

function adopted(sheet = SHEET) {
  adoptOwnSheet(sheet);
  return getState().navigation.route.sheet.own;
}

afterEach(() => vi.restoreAllMocks());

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
  expect(saved(key)).toEqual({ ...SHEET, title: 'AB', problems: [{ ...SHEET.problems[1], asks: ['v2'] }] });
  for (const state of [...states.slice(0, -1).toReversed(), SHEET]) {
    undoSheetEdit(key);
    expect(saved(key)).toEqual(state);
  }
  redoSheetEdit(key);
  expect(saved(key)).toEqual(states[1]);
});

test('neither an edit nor Undo takes back what another tab has done', () => {
  const key = adopted();
  removeProblem(key, 0);
  localStorage.setItem(storageKey(key), writeOwnSheet({ ...saved(key), title: 'Theirs' }));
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
    Object.values(refreshOwnSheets())
      .map(({ title }) => title)
      .toSorted(),
  ).toEqual(['Changed', 'Première B']);
});

test('a deleted sheet comes back with Undo, and an unreadable one is counted and left alone', () => {
  localStorage.setItem(storageKey('newer'), '{"format":9}');
  const key = adopted();
  deleteOwnSheet(key);
  expect(saved(key)).toBeNull();
  getState().layout.notice.undo();
  expect([saved(key), getState().ownSheets.unreadable]).toEqual([SHEET, 1]);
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
  expect([loadClass(SHEET.id).isUnsaved, names(), refreshOwnSheets()[key].problems.length]).toEqual([
    true,
    ['Ana'],
    4,
  ]);
  full.mockRestore();
  retitleSheet(key, 'Room');
  take('Ben');
  expect([saved(key).problems.length, JSON.parse(localStorage.getItem(CLASS)).codes.length]).toEqual([4, 2]);
});

test('codes join those of another tab, a removal is undone, and unreadable results are not written over', () => {
  adopted();
  loadClass(SHEET.id);
  localStorage.setItem(CLASS, stored.storage[CLASS]);
  take('Ana');
  removeHandIns(SHEET.id, loadClass(SHEET.id).handIns.slice(0, 2));
  expect(names()).toEqual(['Ana']);
  getState().layout.notice.undo();
  expect(names()).toEqual(['Ana', 'Zoé Martin', '李明']);
  localStorage.setItem(CLASS, '{"format":9}');
  take('Ben');
  expect([localStorage.getItem(CLASS), loadClass(SHEET.id).isUnsaved]).toEqual(['{"format":9}', true]);
});

function openOnScreen(number) {
  const assignment = assignmentIn({ number }).value;
  const user = open(`#sheet=${number}&pupil=1`, <ScreenSheet {...{ assignment }} title="" variant={1} />);
  async function answer(text) {
    const [box] = screen.getAllByRole('textbox');
    await user.clear(box);
    await user.type(box, `${text}{Enter}`);
  }
  function results() {
    act(() => setPupilName(answersKey(number, 1), 'Ana'));
    let code;
    act(() => void (code = handIn(assignment, 1)));
    return marked(assignment, [readHandIn(code)])[0];
  }
  return { user, answer, results };
}

test('each question has its own dimension', async () => {
  const { answer } = openOnScreen('1041-0611-2345');
  await answer('0.25 J');
  screen.getByText('The number is right, but the unit is not. The answer is a time, in s.');
  await answer('0.25 s');
  screen.getByText('✓ t₀ = 0.25 s');
});

test('a skipped question can be gone back to, a typing slip is no attempt, and an unchecked answer counts', async () => {
  const { user, answer, results } = openOnScreen('1011-0616-1322');
  await answer('5');
  await user.click(screen.getAllByText('Skip')[0]);
  for (const text of ['-1..', '-100']) await answer(text);
  await user.click(screen.getByText('Skipped: The coefficient a'));
  expect(document.activeElement.value).toBe('5');
  await answer('25');
  await user.keyboard('64');
  expect(
    results()
      .problems[0].questions.slice(0, 4)
      .map(({ standings }) => standings[0]),
  ).toEqual(['later', 'first', 'first', 'blank']);
});

test.each([
  ['the first release', '{"format":1,"problems":{"0":{"done":6,"typed":[]}}}', 6],
  ['the sample', stored.storage['sphere-collision:answers:1011-0616-1322:1'], 2],
])('answers kept by %s are handed in', (_, text, right) => {
  localStorage.setItem('sphere-collision:answers:1011-0616-1322:1', text);
  expect(scoresOf(openOnScreen('1011-0616-1322').results())[0].right).toBe(right);
});
