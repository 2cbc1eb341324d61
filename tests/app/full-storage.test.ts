import { expect, test, vi } from 'vitest';
import { getState } from '../../app/store/hooks.ts';
import { deleteTrials, recordTrial, selectTrials } from '../../app/store/impact/trials.ts';
import { selectSavedScenes, selectShelf, selectUnreadable } from '../../app/store/kept-selectors.ts';
import { followKept, keep, refreshKept } from '../../app/store/kept.ts';
import { changeProblem, retitleSheet } from '../../app/store/own-sheets.ts';
import { importScenes, saveScene } from '../../app/store/saved-scenes.ts';
import { SHELVES } from '../../src/formats/backup.ts';
import { classIdOf } from '../../src/formats/own-sheet.ts';
import { backup } from '../samples/backup-format-2.json';
import trials from '../samples/trials-format-2.json';
import { sampleText, SHEET } from '../support/sheets.ts';
import { fillStorage, notice } from './kept.tsx';

const TRIALS = 'sphere-collision:trials';
const storedTrials = () => JSON.parse(localStorage.getItem(TRIALS)).trials;

function whileFull(act) {
  const full = fillStorage();
  act();
  full.mockRestore();
}

test.each(Object.entries(SHELVES))(
  '%s that cannot be read are neither written over nor removed',
  (_, shelf) => {
    const [key, entry] = Object.entries(backup).find(([each]) => each.startsWith(shelf.prefix));
    const id = key.slice(shelf.prefix.length);
    localStorage.setItem(`sphere-collision:${key}`, '{"format":9}');
    expect(keep(shelf, id, () => shelf.read(JSON.stringify(entry), id))).toBe(false);
    expect(selectShelf(refreshKept(), shelf).size).toBe(1);
    keep(shelf, id, () => undefined);
    expect(Object.values(localStorage)).toEqual(['{"format":9}']);
    expect(selectUnreadable(getState(), shelf)).toBe(1);
  },
);

test('trials that storage refused are saved once there is room, beside another tab’s', () => {
  whileFull(recordTrial);
  expect([selectTrials(refreshKept()).length, storedTrials().length]).toEqual([1, 1]);
  whileFull(() => deleteTrials(0));
  const [ours] = storedTrials();
  whileFull(recordTrial);
  localStorage.setItem(TRIALS, JSON.stringify(trials));
  refreshKept();
  expect(storedTrials()).toEqual([...trials.trials, ours]);
});

test('a sheet that storage refused goes beside the wording that another tab has saved, with its own class', () => {
  const key = 'sphere-collision:sheet:a';
  const problems = [{ ...SHEET.problems[0], wording: 'Theirs' }];
  const theirs = SHELVES.sheets.write({ ...SHEET, problems });
  localStorage.setItem(key, SHELVES.sheets.write(SHEET));
  whileFull(() => changeProblem('a', 0, { wording: 'Ours' }));
  localStorage.setItem(key, theirs);
  retitleSheet('a', 'Later');
  expect(notice()).toContain('kept beside it');
  const sheets = Object.values(localStorage).map((text) => SHELVES.sheets.read(text));
  expect(sheets.map((sheet) => sheet.problems[0].wording)).toEqual(['Theirs', 'Ours']);
  expect(new Set(sheets.map(classIdOf)).size).toBe(2);
});

test('an import of scenes that does not fit is refused whole', () => {
  saveScene('Mine');
  fillStorage(1);
  importScenes(Buffer.from(sampleText('scenes-format-1.json')));
  expect(notice()).toContain('storage is full');
  expect([selectSavedScenes(getState()).length, localStorage.length, getState().kept.unsaved.size]).toEqual([
    1, 1, 0,
  ]);
});

test('closing the tab asks first, only while storage still refuses some work', () => {
  const listen = vi.spyOn(globalThis, 'addEventListener').mockImplementation(() => {});
  followKept();
  const [, beforeUnload] = listen.mock.calls.find(([type]) => type === 'beforeunload');
  const preventDefault = vi.fn();
  whileFull(() => {
    recordTrial();
    beforeUnload({ preventDefault });
  });
  beforeUnload({ preventDefault });
  expect([preventDefault.mock.calls.length, storedTrials().length]).toEqual([1, 1]);
});
