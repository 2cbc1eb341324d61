// Every subject's work through Undo, other pages, My scenes and a reload.
import { act, fireEvent, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { Controls } from '../../app/pages/explore/controls/Controls.tsx';
import { GivensPanel } from '../../app/pages/impact/givens/GivensPanel.tsx';
import { TableControls } from '../../app/pages/table/controls/TableControls.tsx';
import { selectView } from '../../app/store/base-selectors.ts';
import { reset } from '../../app/store/editing.ts';
import { undo } from '../../app/store/history.ts';
import { getState } from '../../app/store/hooks.ts';
import { openExample, openPage } from '../../app/store/navigation.ts';
import { openSavedScene, refreshSavedScenes, saveScene } from '../../app/store/saved-scenes.ts';
import { store } from '../../app/store/store.ts';
import { recallVisit, rememberVisit, resumeVisit } from '../../app/store/visit.ts';
import { PAGES } from '../../src/route.ts';
import { SUBJECTS } from '../../src/subjects.ts';
import { open } from './open.tsx';

const mass = () => screen.getByLabelText('Sphere 1 mass', { selector: '[type=text]' });
const type = (value) => fireEvent.change(mass(), { target: { value } });

function enter(value) {
  type(value);
  fireEvent.keyDown(mass(), { key: 'Enter' });
}

const reload = () =>
  act(() => {
    rememberVisit(getState(), 'tab');
    store.setState(store.getInitialState());
    resumeVisit(recallVisit());
  });

describe.each([
  ['explore', '#vx1=10&x2=8&model=impulse&m1=3', Controls],
  ['impact', '#page=impact&m1=3&ux1=6&m2=1&ux2=-3&e=0.5', GivensPanel],
  ['table', '#page=table&x1=0&m1=3&x2=5', TableControls],
])('on %s', (page, link, Panel) => {
  test('a reload keeps a half-typed value, and Undo the one before it', () => {
    open(link, <Panel />);
    type('7');
    reload();
    expect(mass().value).toBe('7');
    act(undo);
    expect(mass().value).toBe('3');
  });

  test('the scene and its Undo wait through every other page, and a reload there', () => {
    open(link, <Panel />);
    enter('7');
    for (const other of PAGES.filter((each) => each !== page)) {
      act(() => openPage(other));
      if (other in SUBJECTS) expect(getState().history.past).toEqual([]);
    }
    reload();
    act(() => openPage(page));
    expect(mass().value).toBe('7');
    act(undo);
    expect(mass().value).toBe('3');
  });

  test('Undo takes back any example, and Reset', () => {
    open(link, <Panel />);
    enter('7');
    const { scene } = selectView(getState());
    for (const replace of [() => openExample(page, Object.keys(SUBJECTS[page].examples).at(-1)), reset]) {
      act(replace);
      expect(selectView(getState()).scene).not.toBe(scene);
      act(undo);
      expect(mass().value).toBe('7');
    }
  });

  test('Reset clears refused text', () => {
    open(link, <Panel />);
    enter('1/0');
    screen.getByRole('alert');
    act(reset);
    expect([mass().value, screen.queryByRole('alert')]).toEqual(['3', null]);
  });

  test('a saved scene opens on its own page in a later visit', () => {
    open(link, <Panel />);
    enter('7');
    act(() => {
      saveScene('Monday');
      store.setState(store.getInitialState());
      openSavedScene(refreshSavedScenes()[0]);
    });
    expect([getState().navigation.route.page, mass().value]).toEqual([page, '7']);
  });
});

test('the assigned sheet outlives an example', () => {
  open('#sheet=1011-0616-1322', null);
  openPage('explore');
  openExample('explore', 'graze');
  openPage('worksheet');
  expect(getState().navigation.route.sheet.number).toBe('1011-0616-1322');
});
