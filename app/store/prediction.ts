// Hiding and revealing the answer, for Predict and for lessons.
import { isSameImpact } from '../../src/impact/keys.ts';
import { snapPoint } from '../../src/math/snap.ts';
import { splitSolution } from '../../src/teaching/lesson.ts';
import { REVEAL } from '../../src/working/hiding.ts';
import { selectLessonStep } from './base-selectors.ts';
import { fit, keepInView } from './camera.ts';
import { goTo } from './clock.ts';
import { setDisplay } from './display.ts';
import { change } from './explore/edits.ts';
import { recordSnapshot } from './history.ts';
import { notify } from './layout.ts';
import { clearHighlight, setSpotlight } from './selection.ts';
import { selectSnapStep } from './selectors.ts';
import type { Guess } from './state.ts';
import { getState, update } from './store.ts';

export const setGuess = (part: Guess): void =>
  update('prediction', { guess: { ...getState().prediction.guess, ...part } });

/** @internal */
export function setReveal(reveal: number | null): void {
  goTo(0);
  clearHighlight();
  update('prediction', { reveal });
  update('presentation', { lines: 0, level: 0 });
  // Even the framing could give the answer away. A view that the user chose says nothing.
  if ((reveal === REVEAL.nothing || reveal === null) && !getState().camera.isUsers) fit();
  else keepInView();
}

function restart(reveal: number | null): void {
  if (Object.values(getState().prediction.guess).some((part) => part !== undefined)) recordSnapshot();
  update('prediction', { guess: {} });
  setReveal(reveal);
}

export const hideAgain = (): void => restart(REVEAL.nothing);
export const togglePrediction = (): void =>
  restart(getState().prediction.reveal === null ? REVEAL.nothing : null);

/** Moves one level on (1) or back (−1); null when there is none. */
export function revealMove(direction: 1 | -1): (() => void) | null {
  const { reveal } = getState().prediction;
  const level = (reveal ?? -2) + direction;
  return level >= REVEAL.nothing && level <= REVEAL.where ? () => setReveal(level) : null;
}

export function placeGhost(): void {
  const state = getState();
  const { centre, width } = state.camera.view;
  if (!state.prediction.guess.end)
    setGuess({ end: snapPoint({ ...centre, x: centre.x - width / 3 }, selectSnapStep(state)) });
}

export function recordLessonTrial(): void {
  const [{ committed }, { trials = [] }] = [getState().impact, getState().prediction.guess];
  if (trials.some((trial) => isSameImpact(trial, committed)))
    return notify({ words: ({ text }) => text.lesson.recordedAlready });
  recordSnapshot();
  setGuess({ trials: [...trials, committed] });
}

function finishStep(wasShown: boolean): void {
  const step = selectLessonStep(getState());
  setGuess({ wasShown });
  if (step?.task.kind === 'goal') {
    const [edit, display] = splitSolution(step.task.solution);
    change(edit);
    setDisplay('explore', display);
  } else setReveal(step?.reveals ?? null);
  if (!step?.camera) fit();
  setSpotlight(step?.spotlight ?? null);
}

export const showLessonAnswer = (): void => finishStep(true);
export const acceptLessonAnswer = (): void => finishStep(false);
