import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { ImpactQuestions } from '../../app/pages/impact/predict/ImpactQuestions.tsx';
import { setReveal } from '../../app/store/prediction.ts';
import { open } from './open.tsx';

const IN_E = '#page=impact&m1=2m&m2=m&ux1=3u&ux2=-u&reveal=0';

test.each([
  [IN_E, '(5-4e)u/3', '✓'],
  [IN_E, 'u(5+4e)/3', '✗'],
  ['#page=impact&m1=2&ux1=6&m2=1&ux2=-3&e=0.5&reveal=0', '3/2', '✓'],
  ['#page=impact&m1=1&m2=1&ux1=4&uy1=3&ux2=0&e=1&reveal=0', '3j', '✓'],
  ['#page=impact&m1=1&m2=1&ux1=4&uy1=3&ux2=0&e=1&reveal=0', '3', '✓'],
])('a guess of a velocity is marked: %s, %s', async (link, guess, sign) => {
  const user = open(link, <ImpactQuestions />);
  await user.type(screen.getByRole('textbox', { name: /^What is/ }), guess);
  act(() => setReveal(2));
  expect(screen.getByText(/Guess:/).textContent.trim()).toBe(`Guess: ${guess} ${sign}`);
});

test('"It depends" is offered with a free letter, and is wrong of what never happens', async () => {
  const user = open(IN_E, <ImpactQuestions />);
  await user.click(screen.getByRole('radio', { name: 'It depends' }));
  act(() => setReveal(1));
  expect(screen.getByText(/Guess:/).parentElement.textContent).toBe('No Guess: It depends ✗');
});
