import { expect, test } from 'vitest';
import { getState } from '../../app/store/hooks.ts';
import { loadAnswers, setProgress, startAgain } from '../../app/store/sheets.ts';
import { answersKey } from '../../src/formats/answers.ts';
import sample from '../samples/answers-format-1.json';

const [[STORED_KEY, STORED]] = Object.entries(sample);
const KEY = answersKey('1011-0616-1322', 2);
const ANSWERS = { 0: { done: 6, typed: [] }, 3: { done: 1, typed: ['-4/5', '0,'] } };

function loaded(key = KEY) {
  loadAnswers(key);
  return getState().sheets.answers[key].problems;
}

test('answers in format 1 must always open, for their own variant alone', () => {
  localStorage.setItem(STORED_KEY, STORED);
  expect([loaded(), loaded(answersKey('1011-0616-1322', 1))]).toEqual([ANSWERS, {}]);
});

test('they are written as in the sample', () => {
  for (const [problem, progress] of Object.entries(ANSWERS)) setProgress(KEY, problem, progress);
  expect(localStorage.getItem(STORED_KEY)).toBe(STORED);
});

test.each([
  STORED.slice(0, 40),
  STORED.replace('"format":1', '"format":9'),
  STORED.replace('6', '-6'),
  'null',
])('%s leaves the sheet blank', (text) => {
  localStorage.setItem(STORED_KEY, text);
  expect(loaded()).toEqual({});
});

test('starting again removes them, and can be undone', () => {
  localStorage.setItem(STORED_KEY, STORED);
  startAgain(KEY);
  expect(localStorage.getItem(STORED_KEY)).toBeNull();
  getState().layout.notice.undo();
  expect(loaded()).toEqual(ANSWERS);
});
