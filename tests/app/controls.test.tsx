import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { Verdict } from '../../app/pages/explore/Verdict.tsx';
import { commit } from '../../app/store/editing.ts';
import { change, preview } from '../../app/store/explore/edits.ts';
import { undo } from '../../app/store/history.ts';
import { getState } from '../../app/store/hooks.ts';
import { plain } from '../support/text.ts';
import { BOARD, open, values } from './open.tsx';

const panel = (
  <>
    <Controls />
    <Verdict />
  </>
);
const box = (name) => screen.getByRole('textbox', { name });
const outcome = () => document.querySelector('[data-outcome]').dataset.outcome;

async function type(user, name, keys) {
  await user.clear(box(name));
  await user.type(box(name), keys);
}

test('a typed number is computed with, shown as typed, and undone in one step', async () => {
  const user = open(BOARD, panel);
  await type(user, 'Sphere 2 y', ' 10/2 {Enter}');
  expect([box('Sphere 2 y').value, outcome()]).toEqual(['10/2', 'graze']);
  act(undo);
  expect([box('Sphere 2 y').value, outcome()]).toEqual(['3', 'hit']);
});

test('half-typed text is left alone', async () => {
  const user = open(BOARD, panel);
  await type(user, 'Sphere 1 x', '-');
  expect([box('Sphere 1 x').value, screen.queryByRole('alert')]).toEqual(['-', null]);
  await user.keyboard('0,');
  expect(box('Sphere 1 x').value).toBe('-0,');
});

test.each([
  ['1/0', '0 underneath'],
  ['-1', 'from 0 to'],
  ['1,000', 'ambiguous'],
])('%s gets a message, and the scene keeps its value', async (text, message) => {
  const user = open(BOARD, panel);
  await type(user, 'Sphere 1 radius', `${text}{Enter}`);
  expect(screen.getByRole('alert').textContent).toContain(message);
  expect([box('Sphere 1 radius').value, values().r1]).toEqual([text, 2]);
  act(() => change({ r1: 4 }));
  expect([box('Sphere 1 radius').value, screen.queryByRole('alert')]).toEqual(['4', null]);
});

test('a field takes its own unit, and a value beyond its slider', async () => {
  const user = open(`${BOARD}&coords=physics`, panel);
  await type(user, 'Sphere 1 velocity x', '1 000 000 m/s{Tab}');
  expect(getState().explore.committed.spheres[0].velocity.x).toBe(1e6);
});

test('a slider snaps to a round value', () => {
  open(BOARD, panel);
  fireEvent.change(screen.getByRole('slider', { name: 'Sphere 1 radius' }), {
    target: { value: 0.19999999999999998 },
  });
  expect(box('Sphere 1 radius').value).toBe('0.2');
});

test('French reads and writes commas', async () => {
  const user = open(`${BOARD}&lang=fr`, panel);
  expect(plain(document.querySelector('[data-outcome]').textContent)).toContain(
    'Elles se touchent à t₀ = 0,4',
  );
  await type(user, 'Sphère 1, rayon', '2.5{Enter}');
  expect(box('Sphère 1, rayon').value).toBe('2,5');
});

test('the verdict is announced once, when the gesture ends', () => {
  open(BOARD, panel);
  const live = document.querySelector('[aria-live]');
  act(() => preview({ y2: 6 }));
  expect(live.textContent).toBe('');
  act(commit);
  expect(live.textContent).toContain('They miss');
});

test('undo history is bounded', () => {
  for (let x1 = 0; x1 < 300; x1++) change({ x1 });
  expect(getState().history.past).toHaveLength(200);
});

test('a change from a menu that is refused says why', () => {
  open('#vx1=1e12&vy1=1e12&x2=5', panel);
  act(() => change({ vx1: 1e99 }));
  expect(getState().layout.notice.isProblem).toBe(true);
  expect(values().vx1).toBe(1e12);
});
