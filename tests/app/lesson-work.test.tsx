import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { ExperimentTrials } from '../../app/pages/lessons/Experiment.tsx';
import { LessonCard } from '../../app/pages/lessons/LessonCard.tsx';
import { LessonList } from '../../app/pages/lessons/LessonList.tsx';
import { undo } from '../../app/store/history.ts';
import { getState, useStore } from '../../app/store/hooks.ts';
import { changeGivens } from '../../app/store/impact/edits.ts';
import { refreshKept } from '../../app/store/kept.ts';
import { followLessons } from '../../app/store/lessons.ts';
import { openLessonStep } from '../../app/store/navigation.ts';
import { resumePresenting } from '../../app/store/presentation.ts';
import { store } from '../../app/store/store.ts';
import { enterEntry, entryOf } from '../../app/store/visit.ts';
import { plainGiven } from '../../src/impact/scene.ts';
import { fillStorage } from './kept.tsx';
import { open } from './open.tsx';

function Lessons() {
  const { at } = useStore((state) => state.navigation.route);
  if (!at) return <LessonList />;
  return (
    <>
      <LessonCard at={at} />
      <ExperimentTrials />
    </>
  );
}

let stopFollowing;
beforeEach(() => () => stopFollowing());

/** In a new tab, which has only what is stored. */
function visit(link) {
  cleanup();
  stopFollowing?.();
  store.setState(store.getInitialState());
  refreshKept();
  open(link, <Lessons />);
  stopFollowing = followLessons();
}

const press = (text) => fireEvent.click(screen.getAllByText(text)[0]);
const shown = () => document.body.textContent;

function answer(value, label = 'Your answer') {
  const box = screen.getByLabelText(label, { selector: '[type=text]' });
  fireEvent.change(box, { target: { value } });
  fireEvent.keyDown(box, { key: 'Enter' });
}

function record(...speeds) {
  for (const speed of speeds) {
    act(() => changeGivens({ ux1: plainGiven(speed) }));
    press('Record');
  }
}

test('trials, the scene and the answer outlive Previous and Next, Back and a new visit', () => {
  visit('#lesson=5&step=6');
  const blank = entryOf(getState(), 'a');
  record(1, 2, 3);
  press('half the speed of approach');
  for (const leaveAndReturn of [
    () => ['Previous', 'Next'].forEach(press),
    () => act(() => enterEntry(blank)),
    () => visit('#lesson=5&step=6'),
  ]) {
    leaveAndReturn();
    expect(shown()).toContain('Trials: 3');
    expect(shown()).toContain('✓ Right.');
    expect(getState().impact.committed.setups[0].givens.ux1.text).toBe('3');
  }
});

test('a half-typed answer and a goal that was reached are kept, and a shown answer earns no praise', () => {
  visit('#lesson=3&step=3');
  answer('4', 'Substeps');
  visit('#lesson=1&step=3');
  answer('0.');
  visit('#lesson=3&step=3');
  expect(shown()).toContain('✓ Goal reached.');
  visit('#lesson=1&step=3');
  screen.getByDisplayValue('0.');
  press('Show the answer');
  visit('#lesson=1&step=3');
  expect([shown().includes('The roots are 0.4'), shown().includes('✓')]).toEqual([true, false]);
});

test('examples are marked, and are never counted or kept as her trials', () => {
  visit('#lesson=5&step=6');
  record(1);
  press('Show the answer');
  expect(shown()).toContain('Trials: 1');
  expect(screen.getByText(/Examples, not your trials/).closest('tbody').rows).toHaveLength(3);
  expect(
    JSON.parse(localStorage.getItem('sphere-collision:lesson:5')).steps.proportional.trials,
  ).toHaveLength(1);
});

test('Undo takes back her own trial, and not another tab’s', () => {
  const key = 'sphere-collision:lesson:5';
  visit('#lesson=5&step=6');
  record(1);
  const theirs = localStorage.getItem(key);
  localStorage.clear();
  visit('#lesson=5&step=6');
  localStorage.setItem(key, theirs);
  record(2);
  act(undo);
  expect(JSON.parse(localStorage.getItem(key)).steps.proportional.trials).toMatchObject([{ ux1: '1' }]);
});

test('the list shows her progress, and starting afresh sets it aside', () => {
  visit('#lesson=1&step=1');
  press('Show the answer');
  visit('#lesson=1&step=3');
  answer('0.4');
  visit('#page=lessons');
  for (const words of ['2 of 9 steps done', 'Answer shown', '✓ Done']) screen.getByText(words);
  press('Start afresh');
  expect(screen.queryByText('Continue')).toBeNull();
  press(/· 2 of 9 steps done/);
  press('Continue');
  expect(shown()).toContain('Step 2 of 9');
});

test('a presented step opens unanswered, and what is shown to a class is not her progress', () => {
  visit('#lesson=1&step=3');
  answer('0.4');
  const kept = Object.values(localStorage);
  act(resumePresenting);
  press('Next');
  press('Show the answer');
  act(() => openLessonStep({ lesson: 1, step: 3 }));
  screen.getByText('Show the answer');
  expect(Object.values(localStorage)).toEqual(kept);
});

test('the card says when her progress is not saved', () => {
  visit('#lesson=1&step=3');
  fillStorage();
  answer('0.4');
  expect(screen.getByRole('alert').textContent).toContain('not saved');
});
