// What the opening scene assumes gives way to a book's problem, and a change of form loses nothing.
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { Results } from '../../app/pages/explore/tabs/when/Results.tsx';
import { change, changeForm } from '../../app/store/explore/edits.ts';
import { undo } from '../../app/store/history.ts';
import { getState } from '../../app/store/hooks.ts';
import { setShape } from '../../app/store/impact/edits.ts';
import { chooseItem, typeItem } from '../../app/store/table/edits.ts';
import { selectUnplaced } from '../../app/store/table/selectors.ts';
import { impactValues } from '../../src/impact/keys.ts';
import { BOARD, open, values } from './open.tsx';

test.each([
  [{ coords: 'physics', units: 'km' }],
  [{ r1: 0, r2: 0 }],
  [{ within: 3 }],
  [{ angles: 'bearing', speed1: 5, angle1: 40, vx1: 0, vy1: 0 }],
])('%j lifts the one-step limit, unless it was typed', (edit) => {
  open(BOARD, null);
  change(edit);
  expect(values().duration).toBeNull();
  undo();
  expect(values().duration).toBe(1);
  open(`${BOARD}&duration=1`, null);
  change(edit);
  expect(values().duration).toBe(1);
});

test.each([
  [BOARD, 'impulse'],
  [`${BOARD}&model=mirror`, 'mirror'],
  [`${BOARD}&vx2=1`, 'mirror'],
])('from %s, a moving sphere 2 bounces by %s', (link, model) => {
  open(link, null);
  change({ vx2: -3 });
  expect(values().model).toBe(model);
});

test.each([
  ['#r1=0&r2=0&duration=any&vx1=12&x2=30&y2=9&within=8', /never/],
  ['#r1=0&r2=0&duration=any&vx1=3&vx2=3&y2=4&within=5', /for ever/],
])('%s has an answer in words', (link, words) => {
  open(link, <Results />);
  expect(document.body.textContent).toMatch(words);
});

const SPACE = '#dims=3&z1=2&z2=5&vx1=3&vy1=4&vz1=1/3&x2=9&duration=2';

test('3D off and on again restores the heights and the climb, through other edits', () => {
  open(SPACE, null);
  const before = values();
  changeForm({ dims: 2 });
  change({ x2: 10 });
  changeForm({ dims: 3 });
  expect(values()).toEqual({ ...before, x2: 10 });
});

test('a bearing and back restores the climb', async () => {
  const user = open(SPACE, <Controls />);
  for (const form of ['bearing', 'components'])
    await user.selectOptions(
      screen.getAllByRole('combobox').find((box) => box.querySelector('[value=bearing]')),
      form,
    );
  expect(getState().explore.committed.exact.spheres[0].velocity.parts.map((part) => part.toNumber())).toEqual(
    [3, 4, 1 / 3],
  );
});

test('Oblique, Direct and Oblique again restores the y parts', () => {
  open('#page=impact&m1=2&m2=1&ux1=4&uy1=3&ux2=-1&uy2=2&e=0.5&cx=1&cy=1', null);
  const before = impactValues(getState().impact.committed);
  setShape('direct');
  expect(impactValues(getState().impact.committed).uy1).toBeUndefined();
  setShape('components');
  expect(impactValues(getState().impact.committed)).toEqual(before);
});

test('a clear wall is typed one number at a time, through places where it has no room', () => {
  open('#page=table&x1=10&y1=2&r1=1&ax1=0&ay1=6&bx1=4&by1=6', null);
  chooseItem({ kind: 'wall', index: 0 });
  const wall = { ax: 14, ay: 0, bx: 22, by: 4 };
  const waited = Object.entries(wall).map(([name, value]) => {
    typeItem((scene) => ({ ...scene, walls: [{ ...scene.walls[0], [name]: value }] }));
    return selectUnplaced(getState()) !== null;
  });
  expect(waited).toEqual([false, true, false, false]);
  expect(getState().table.committed.walls).toEqual([wall]);
});
