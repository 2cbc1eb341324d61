import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { MoreResults, Results } from '../../app/pages/explore/tabs/when/Results.tsx';
import { selectView } from '../../app/store/base-selectors.ts';
import { cancel, commit } from '../../app/store/editing.ts';
import { preview } from '../../app/store/explore/edits.ts';
import { redo, undo } from '../../app/store/history.ts';
import { getState } from '../../app/store/hooks.ts';
import { openExample } from '../../app/store/navigation.ts';
import { open, values } from './open.tsx';

const SURDS = '#vx1=5√3&vy1=5&r1=1/3&x2=9&y2=5';
const box = (name) => screen.getByRole('textbox', { name });
const boxes = (...names) => names.map((name) => box(`Sphere 1 ${name}`).value);

test('a slider replaces only its own value, and Undo brings back what was typed', () => {
  open(SURDS, <Controls />);
  fireEvent.change(screen.getByRole('slider', { name: 'Sphere 1 radius' }), { target: { value: 2 } });
  act(commit);
  expect(boxes('radius', 'velocity x')).toEqual(['2', '5√3']);
  act(undo);
  expect(boxes('radius', 'velocity x')).toEqual(['1/3', '5√3']);
  act(redo);
  expect(boxes('radius', 'velocity x')).toEqual(['2', '5√3']);
});

test('a gesture is one step of Undo, and a cancelled one is none', () => {
  open(SURDS, null);
  for (const end of [commit, cancel]) {
    for (const x2 of [1, 2, 3]) preview({ x2: values().x2 + x2 });
    end();
  }
  expect([values().x2, getState().history.past.length]).toEqual([12, 1]);
});

test('the boxes follow the form of a velocity, which Undo takes back', async () => {
  const user = open(`${SURDS}&duration=2`, <Controls />);
  await user.selectOptions(screen.getAllByRole('combobox')[1], 'bearing');
  expect(boxes('speed', 'bearing')).toEqual(['10', '060']);
  act(undo);
  expect(boxes('velocity x', 'velocity y')).toEqual(['5√3', '5']);
});

test('a vector pasted into one box fills them all', async () => {
  const user = open(SURDS, <Controls />);
  await user.tripleClick(box('Sphere 1 velocity y'));
  await user.paste('3i − 2j + k');
  await user.keyboard('{Enter}');
  expect(boxes('velocity x', 'velocity y', 'velocity z')).toEqual(['3', '-2', '1']);
});

test('Undo takes back the opening of an example whole, with its hidden answer', () => {
  open(`${SURDS}&tab=code&reveal=1&vieww=50`, null);
  const before = selectView(getState());
  openExample('explore', 'ships');
  expect(values().angles).toBe('bearing');
  undo();
  expect(selectView(getState())).toEqual(before);
});

test('results are on the page under their names', () => {
  open(
    '#r1=0&r2=0&duration=any&vx1=12&x2=30&y2=9&within=15',
    <>
      <Results />
      <MoreResults />
    </>,
  );
  const shown = [...document.querySelectorAll('[data-quantity]')].map(({ dataset }) => [
    dataset.quantity,
    Number(dataset.value),
  ]);
  expect(Object.fromEntries(shown)).toEqual({
    'within.from': 1.5,
    'within.to': 3.5,
    'within.length': 2,
    'w.x': 12,
    'w.y': 0,
    'closest.t': 2.5,
    'closest.distance': 9,
    'closest.angle': 90,
    'closest.p1.x': 30,
    'closest.p1.y': 0,
    'closest.p2.x': 30,
    'closest.p2.y': 9,
    'w.speed': 12,
    'w.angle': 0,
  });
});

test.each(['angle1=20', 'steer=1&r1=0&r2=0'])(
  'a vector typed key by key over a speed with %s is taken whole, in one step of Undo',
  async (form) => {
    const user = open(`#speed1=16&x2=9&${form}`, <Controls />);
    await user.tripleClick(box('Sphere 1 speed'));
    await user.keyboard('3i+4j{Enter}');
    expect(boxes('velocity x', 'velocity y')).toEqual(['3', '4']);
    act(undo);
    expect(boxes('speed')).toEqual(['16']);
  },
);
