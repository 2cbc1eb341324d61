// A pupil's answers on screen, on a computer that others use too.
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { getState } from '../../app/store/hooks.ts';
import { assignmentIn } from '../../app/store/sheet-selectors.ts';
import { ANSWERS } from '../../src/formats/answers.ts';
import { NO_CLASS, withHandIns } from '../../src/formats/class-list.ts';
import { findCodes } from '../../src/formats/hand-in.ts';
import { writeLink } from '../../src/formats/link.ts';
import { prepareAssignment, withFormerAsks } from '../../src/formats/own-assignment.ts';
import { pupilsSheet } from '../../src/formats/sheet-file.ts';
import { readSheetNumber, writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { scorePupils } from '../../src/teaching/class-results.ts';
import sample from '../samples/answers-format-1.json';
import stored from '../samples/own-sheets-format-1.json';
import { codeOf, marked, SHEET } from '../support/sheets.ts';
import { fillStorage, openWorksheet } from './kept.tsx';

const NUMBER = '1011-0616-1322';
const KEY = `sphere-collision:answers:${NUMBER}:1`;
const firstBox = () => document.querySelector('input[enterkeyhint]');
const press = (text) => fireEvent.click(screen.getAllByText(text)[0]);

function visit(link = `#sheet=${NUMBER}&pupil=1`) {
  cleanup();
  openWorksheet(link);
}

const type = (value) => fireEvent.change(firstBox(), { target: { value } });

function answer(text) {
  type(text);
  press('Check');
}

function handIn(value) {
  fireEvent.change(screen.getByLabelText('Your name'), { target: { value } });
  press('Hand in');
  return findCodes(screen.getByLabelText('Your code').value)[0].handIn;
}

const rowsOf = (...handIns) => withHandIns(NO_CLASS, handIns, () => true).list.handIns;
const resultsOf = (...handIns) => marked(assignmentIn({ number: NUMBER }).value, rowsOf(...handIns))[0];
const marksOf = (...handIns) =>
  scorePupils([resultsOf(...handIns)], 'en').map(({ pupil, right }) => `${pupil.name} ${right}`);

test('answers in format 1 must always open, for their own variant alone, however many the sheet has', () => {
  const [[key, text]] = Object.entries(sample);
  expect(ANSWERS.write(ANSWERS.read(text))).toBe(text);
  localStorage.setItem(key, text);
  const number = writeSheetNumber({ ...readSheetNumber(NUMBER).value, variants: 3 });
  visit(`#sheet=${number}&pupil=1`);
  expect(screen.queryByText('Whose turn is it?')).toBeNull();
  visit(`#sheet=${number}&pupil=1&variant=2`);
  press('No name yet');
  screen.getByDisplayValue('-4/5');
});

test.each([
  ['the first release', '{"format":1,"problems":{"0":{"done":6,"typed":[]}}}', 'Ana 6'],
  ['the sample', stored.storage[KEY], 'Ana 2'],
])('answers kept by %s are handed in', (_, text, marks) => {
  localStorage.setItem(KEY, text);
  visit();
  press(/1 problem begun/);
  expect(marksOf(handIn('Ana'))).toEqual([marks]);
});

test('a pupil who handed in with an earlier release corrects her name, and still has one row', () => {
  localStorage.setItem(KEY, stored.storage[KEY]);
  const [{ handIn: earlier }] = findCodes(codeOf('Ana', [], { sheet: { id: NUMBER, keys: [] }, time: 1 }));
  visit();
  press('Ana');
  expect(marksOf(earlier, handIn('Anna'))).toEqual(['Anna 2']);
});

test.each(['{"format":1,"prob', '{"format":9,"problems":{}}', 'null'])('%s is never written over', (text) => {
  localStorage.setItem(KEY, text);
  visit();
  answer('25');
  expect([localStorage.getItem(KEY), localStorage.length]).toEqual([text, 2]);
});

test('the next pupil is asked whose turn it is, and a second Sam takes nothing from the first', () => {
  visit();
  answer('25');
  const first = handIn('Sam');
  visit();
  expect([firstBox(), screen.queryByText('Hand in')]).toEqual([null, null]);
  press('Someone new');
  expect(document.body.textContent).not.toContain('✓');
  expect(marksOf(first, handIn('Sam'))).toEqual(['Sam 1', 'Sam 0']);
  press('Change pupil');
  press(/1 problem begun/);
  screen.getByText('✓ a = 25');
  expect(marksOf(first, handIn('Samuel'))).toEqual(['Samuel 1']);
});

test('starting again erases nothing, and leaves no feedback, code or Undo behind', () => {
  visit();
  answer('7');
  const first = handIn('Sam');
  press('Start again');
  expect([firstBox().value, screen.queryByText(/Not yet/), screen.queryByLabelText('Your code')]).toEqual([
    '',
    null,
    null,
  ]);
  expect(getState().layout.notice.undo).toBeUndefined();
  expect(rowsOf(first, handIn('Sam'))).toHaveLength(2);
  expect(localStorage).toHaveLength(2);
});

test('work is deleted from the list only once that is confirmed, and comes back with Undo', () => {
  localStorage.setItem(KEY, stored.storage[KEY]);
  visit();
  const [bin, popover] = screen.getAllByLabelText('Delete this work: Ana');
  fireEvent.click(bin);
  expect(localStorage).toHaveLength(1);
  // jsdom has no popovers.
  fireEvent(
    Object.assign(popover, { hidePopover() {} }),
    Object.assign(new Event('toggle'), { newState: 'open' }),
  );
  fireEvent.click(screen.getByText('Yes, delete it'));
  expect(localStorage).toHaveLength(0);
  cleanup();
  getState().layout.notice.undo();
  expect(localStorage.getItem(KEY)).toBe(stored.storage[KEY]);
});

test('an answer that is not saved says so beside its box, until there is room', () => {
  visit();
  const full = fillStorage();
  type('2');
  expect(firstBox().closest('[tabindex]').contains(screen.getByRole('alert'))).toBe(true);
  full.mockRestore();
  type('25');
  expect([screen.queryByRole('alert'), localStorage.length]).toEqual([null, 1]);
});

test('her answers follow her to a link in which a part is unticked', () => {
  const linkOf = (sheet) => writeLink({ route: { page: 'worksheet', sheet: pupilsSheet(sheet) } });
  const problems = SHEET.problems.with(0, { ...SHEET.problems[0], asks: ['outcome', 't0'] });
  const fewer = withFormerAsks({ ...SHEET, problems }, SHEET);
  visit(stored.link);
  answer('-160');
  press('They hit');
  type('0.');
  visit(linkOf(fewer));
  press('No name yet');
  expect(firstBox().value).toBe('0.');
  answer('0.4');
  screen.getByText('All correct.');
  expect(scorePupils(marked(prepareAssignment(fewer).value, [handIn('Ana')]), 'en')[0].right).toBe(2);
});

test('the sheet on screen never shows its number, even the teacher’s', () => {
  visit(`#sheet=${NUMBER}&onscreen=1`);
  expect(document.body.textContent).not.toContain(NUMBER);
});

test('each question has its own dimension', () => {
  visit('#sheet=1041-0611-2345&pupil=1');
  answer('0.25 J');
  screen.getByText('The number is right, but the unit is not. The answer is a time, in s.');
  answer('0.25 s');
  screen.getByText('✓ t₀ = 0.25 s');
});

test('a skipped question can be gone back to, a typing slip is no attempt, and an unchecked answer counts', () => {
  visit();
  answer('5');
  press('Skip');
  for (const text of ['-1..', '-100']) answer(text);
  press('Skipped: The coefficient a');
  expect(document.activeElement.value).toBe('5');
  answer('25');
  type('64');
  const { questions } = resultsOf(handIn('Ana')).problems[0];
  expect(questions.slice(0, 4).map(({ standings }) => standings[0])).toEqual([
    'later',
    'first',
    'first',
    'blank',
  ]);
});

test('where a frame’s storage takes answers but may forget them, the sheet says so', () => {
  const top = Object.getOwnPropertyDescriptor(window, 'top');
  onTestFinished(() => void Object.defineProperty(window, 'top', top));
  Object.defineProperty(window, 'top', {
    configurable: true,
    value: { location: { origin: 'https://course.example' } },
  });
  visit();
  screen.getByText(/may forget your answers/);
});
