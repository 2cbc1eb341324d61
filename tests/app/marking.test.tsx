import { act, cleanup, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PredictBar } from '../../app/pages/explore/PredictBar.tsx';
import { ImpactQuestions } from '../../app/pages/impact/predict/ImpactQuestions.tsx';
import { LessonCard } from '../../app/pages/lessons/LessonCard.tsx';
import { clickerMove } from '../../app/shell/clicker.ts';
import { setReveal } from '../../app/store/prediction.ts';
import { plain } from '../support/text.ts';
import { BOARD, open } from './open.tsx';

const shown = () => plain(document.body.textContent);
const openStep = (lesson, step) =>
  open(`#lesson=${lesson}&step=${step}`, <LessonCard at={{ lesson, step }} />);

test.each([
  [1, 3, 't₀ = ０．４', '✓ Right. 0.4'],
  [1, 3, '(160 − 80)/200', 'work it out'],
  [1, 3, '1.2', 'the larger root'],
  [2, 2, '-2 4/5', '✓ Right. −2.8 m/s'],
  [2, 4, '90 degrés', '✓ Right. 90°'],
  [2, 5, '12 m/s', 'The number is right, but the unit is not. The answer is an energy, in J.'],
  [3, 2, '20 %', '✓ Right. 0.2'],
  [4, 6, '60 minutes', '✓ Right. 1 h'],
  [5, 1, '10 kg m/s', '✓ Right. 10 N s'],
])('lesson %i, step %i, answered “%s”', async (lesson, step, typed, feedback) => {
  await openStep(lesson, step).type(screen.getByRole('textbox'), `${typed}{Enter}`);
  expect(shown()).toContain(feedback);
});

test('a goal that is shown is not said to be reached', async () => {
  await openStep(1, 9).click(screen.getByRole('button', { name: 'Show the answer' }));
  expect(shown()).toContain('Here is one answer.');
  expect(shown()).not.toContain('✓');
});

test('an answer that is taken back and then shown earns no praise', async () => {
  await openStep(1, 3).type(screen.getByRole('textbox'), '0.4{Enter}');
  for (const direction of [-1, 1]) act(() => clickerMove(direction)());
  expect(shown()).toContain('The roots are 0.4 and 1.2');
  expect(shown()).not.toContain('✓');
});

const GLANCING = '#page=impact&with=wall&ux1=1&uy1=5&wx=0&wy=1&e=0.5';
const DIRECT = '#page=impact&m1=0.3&m2=0.2&ux1=3&ux2=-2&e=0.8';
const barOf = (link) => (link.includes('impact') ? <ImpactQuestions /> : <PredictBar />);

test.each([
  ['#x2=1', 'Yes', 'They already do, with no impact Guess: Yes ✓'],
  ['#x2=1', 'No', 'Guess: No ✓'],
  ['#x2=2&vx1=-1', 'Yes', 'Guess: Yes ✓'],
  ['#x2=3', 'Yes', 'No Guess: Yes ✗'],
  [GLANCING, 'No', 'Only in part Guess: No ✓'],
  [GLANCING, 'Yes', 'Guess: Yes ✓'],
  [DIRECT, 'No', 'Yes Guess: No ✗'],
])('Predict on %s, voting %s', async (link, vote, result) => {
  await open(`${link}&reveal=0`, barOf(link)).click(screen.getByRole('radio', { name: vote }));
  act(() => setReveal(1));
  expect(shown()).toContain(result);
});

test.each([
  [BOARD, 't ≈ 2/5', '✓'],
  [BOARD, '0.5', '✗'],
  [`${BOARD}&coords=physics`, '0.4 J', '(right number, wrong unit)'],
  [DIRECT, 'v = -0.6 m/s', '✓'],
  [DIRECT, '0.6', '✗'],
  [GLANCING, '-0.5i + 5j', '✓'],
  [GLANCING, '5.02', '✓'],
  [GLANCING, '5', '(close)'],
  ['#page=impact&m1=2m&m2=m&ux1=3u&ux2=-u&e=0.5', 'u', '✓'],
  ['#page=impact&m1=1&m2=1&ux1=2&ux2=0', '1 - e', '✓'],
])('Predict on %s, guessing “%s”', async (link, guess, sign) => {
  await open(`${link}&reveal=0`, barOf(link)).type(screen.getAllByRole('textbox')[0], guess);
  act(() => setReveal(2));
  expect(shown().split(`Guess: ${guess}`)[1].trim().slice(0, sign.length)).toBe(sign);
});

test('a lesson names the mistake in a formula, and still does when the step opens again', async () => {
  await openStep(7, 2).type(screen.getByRole('textbox'), '(e+1)u{Enter}');
  cleanup();
  openStep(7, 2);
  expect(shown()).toContain('the velocity of Q');
});
