import { act, cleanup, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { getState } from '../../app/store/hooks.ts';
import { selectShelf } from '../../app/store/kept-selectors.ts';
import { openSheetFromFile } from '../../app/store/own-sheets.ts';
import { selectOwnSheet } from '../../app/store/sheet-selectors.ts';
import { ANSWERS } from '../../src/formats/answers.ts';
import { writeLink } from '../../src/formats/link.ts';
import { prepareAssignment } from '../../src/formats/own-assignment.ts';
import { pupilsSheet } from '../../src/formats/sheet-file.ts';
import { openWorksheet } from './kept.tsx';

const settings = { page: 'impact', m1: '2', m2: '1', ux1: '3', ux2: '0' };
const SHEET = { id: 'exam', title: '', problems: [{ settings, asks: ['v1', 'v2'] }] };
const LINK = writeLink({ route: { page: 'worksheet', sheet: pupilsSheet(SHEET) } });
const shown = () => document.body.textContent.replace(/\s+/g, ' ');
const answerBox = () => screen.getByRole('textbox', { name: /^The velocity/ });

test('a teacher prints a result, asks something else and corrects a number, all in place', async () => {
  const user = openWorksheet('#page=worksheet');
  act(() => openSheetFromFile(SHEET));
  await user.click(screen.getByRole('button', { name: 'Edit problem 1' }));
  await user.selectOptions(screen.getByLabelText('How part 1 is asked'), 'Show that');
  await user.selectOptions(screen.getByLabelText('Ask something else'), 'the speed of separation');
  await user.click(screen.getByRole('button', { name: 'Ask it' }));
  await user.click(screen.getByText('Correct the numbers'));
  const box = screen.getByRole('textbox', { name: 'Sphere 1 velocity before (m/s)' });
  await user.clear(box);
  await user.type(box, '0{Enter}');
  expect(screen.getByRole('alert').textContent).toContain('would have no answer');
  await user.clear(box);
  await user.type(box, '6{Enter}');
  expect(document.activeElement).toBe(box);
  expect(selectOwnSheet(getState()).problems[0]).toMatchObject({
    settings: { ux1: '6' },
    asks: ['show:v1', 'v2', 'separation'],
  });
  expect(shown()).toContain('The coefficient of restitution is e.');
  expect(shown()).toMatch(
    /\(a\) Show that the velocity v₁ of sphere 1 after the impact is .*e.* m\/s\. \(b\) Find the velocity/,
  );
});

test('what cannot be read is replaced by the next attempt, and feedback is there when she comes back', async () => {
  const user = openWorksheet(LINK);
  await user.type(answerBox(), '2-e)/{Enter}');
  expect(shown()).toContain('This cannot be read. Type a formula in e');
  await user.clear(answerBox());
  await user.type(answerBox(), 'e-2{Enter}');
  const [{ problems }] = selectShelf(getState(), ANSWERS).values();
  expect(Object.values(problems)[0].attempts[0].map(({ texts }) => texts)).toEqual([['e-2']]);
  cleanup();
  await openWorksheet(LINK).click(screen.getByRole('button', { name: /^No name yet/ }));
  expect(shown()).toContain('it goes the other way');
});

test('a p and a q from an earlier release keep their mark, or become a formula', async () => {
  const [key] = prepareAssignment(SHEET).value.keys;
  const progress = { done: 1, typed: ['2', '2'], attempts: [[{ texts: ['2', '-1'], language: 'en' }], []] };
  localStorage.setItem(
    'sphere-collision:answers:exam:1:old',
    ANSWERS.write({ name: 'Ana', problems: { [key]: progress } }),
  );
  const user = openWorksheet(LINK);
  await user.click(screen.getByRole('button', { name: /^Ana/ }));
  expect(answerBox().value).toBe('(2) + (2)e');
  await user.type(answerBox(), '{Enter}');
  expect(shown()).toContain('All correct.');
});
