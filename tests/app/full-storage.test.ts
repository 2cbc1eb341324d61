import { afterEach, expect, test, vi } from 'vitest';
import { getState } from '../../app/store/hooks.ts';
import { loadAnswers, setProgress } from '../../app/store/sheets.ts';
import { deleteTrials, recordTrial } from '../../app/store/trials.ts';
import trials from '../samples/trials-format-2.json';

const TRIALS = 'sphere-collision:trials';
afterEach(() => vi.restoreAllMocks());

function whileFull(act) {
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  act();
  full.mockRestore();
}

test('answers that storage refused stay on the page when another sheet’s are saved', () => {
  const progress = { done: 1, typed: ['4'] };
  whileFull(() => setProgress('answers:a:1', '0', progress));
  setProgress('answers:b:1', '0', progress);
  loadAnswers('answers:a:1');
  expect(getState().sheets.answers['answers:a:1'].problems).toEqual({ 0: progress });
  expect(getState().sheets.unsaved).toEqual(['answers:a:1']);
});

test('trials that storage refused are saved once there is room, but never over another tab’s', () => {
  localStorage.setItem(TRIALS, JSON.stringify(trials));
  whileFull(recordTrial);
  expect(getState().trials).toMatchObject({ rows: { length: 3 }, isUnsaved: true });
  deleteTrials(0);
  expect(getState().trials.isUnsaved).toBe(false);
  expect(JSON.parse(localStorage.getItem(TRIALS)).trials[0]).toEqual(trials.trials[1]);

  whileFull(() => deleteTrials(0));
  localStorage.setItem(TRIALS, JSON.stringify(trials));
  deleteTrials(0);
  expect(localStorage.getItem(TRIALS)).toBe(JSON.stringify(trials));
});
