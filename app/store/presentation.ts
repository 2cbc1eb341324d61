import { reveal, REVEAL, type Revealed } from '../../src/explore/revealed.ts';
import type { SavedScene } from '../../src/formats/saved-scenes.ts';
import { openSettings } from '../../src/formats/scene-file.ts';
import { shownImpact } from '../../src/impact/chain.ts';
import { revealImpact, type RevealedImpact } from '../../src/impact/revealed.ts';
import { memoiseByIdentity, memoiseLast } from '../../src/math/memoise.ts';
import { hasStage } from '../../src/route.ts';
import type { Highlight } from '../../src/working/highlights.ts';
import { keepInView } from './camera.ts';
import { goTo } from './clock.ts';
import { selectImpactScene } from './impact/selectors.ts';
import { selectSavedScenes } from './kept-selectors.ts';
import { askStepAgain, navigate } from './navigation.ts';
import { hideAgain } from './prediction.ts';
import { openSavedScene, refreshSavedScenes } from './saved-scenes.ts';
import { clearHighlight, highlight } from './selection.ts';
import {
  selectHasBoard,
  selectIsInLesson,
  selectIsPredicting,
  selectIsStepDone,
  selectSolution,
} from './selectors.ts';
import { snapshotOf } from './snapshot.ts';
import type { State } from './state.ts';
import { getState, update } from './store.ts';

function setPresenting(isOn: boolean): void {
  update('presentation', { isOn });
  update('layout', { showsControls: !isOn, showsMathematics: true });
  if (!selectIsInLesson(getState())) clearHighlight();
  keepInView();
}

/** The level that an interruption left the answer hidden at. */
let interruptedAt: number | undefined;

/** Goes on from the line where it was left. */
export function resumePresenting(): void {
  if (getState().prediction.reveal === interruptedAt) update('prediction', { reveal: null });
  interruptedAt = undefined;
  refreshSavedScenes();
  setPresenting(true);
  // Where full screen is missing or refused, presenting simply fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** What a rehearsal has revealed or played is the class's to see for the first time. */
function rewind(): void {
  const state = getState();
  if (selectIsPredicting(state) && state.prediction.reveal !== REVEAL.nothing) hideAgain();
  if (selectIsStepDone(state)) askStepAgain();
  goTo(0);
  update('presentation', { lines: 0, level: REVEAL.nothing });
}

export function startPresenting(): void {
  update('presentation', { visited: {} });
  resumePresenting();
  rewind();
}

/** A clicker can send Escape by accident, so what the board has not reached stays hidden, as Predict hides it. */
export function interruptPresenting(): void {
  const state = getState();
  const { lines, level } = state.presentation;
  if (selectHasBoard(state) && state.prediction.reveal === null && lines !== Infinity) {
    interruptedAt = Math.min(level, REVEAL.when);
    update('prediction', { reveal: interruptedAt });
  }
  stopPresenting();
}

export function stopPresenting(): void {
  if (getState().presentation.isOn) setPresenting(false);
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** What the board may come to show: each level in turn, or only the class's own while it is predicting. */
export const levelsAhead = ({ prediction }: State): number[] =>
  prediction.reveal === null ? Object.values(REVEAL) : [prediction.reveal];

/** For the board alone, which counts the lines that each level has. */
export const revealedAt = (state: State, level: number): Revealed => reveal(selectSolution(state), level);
const revealOnce = memoiseLast(reveal);
/** All that the board may come to write. It shows only its first lines, which may be ahead of the picture. */
export const selectBoardRevealed = (state: State): Revealed =>
  revealOnce(selectSolution(state), state.prediction.reveal ?? REVEAL.where);
export const impactRevealedAt = (state: State, level: number): RevealedImpact =>
  revealImpact(shownImpact(selectImpactScene(state)), level, state.prediction.reveal !== null);

export function showLines(lines: number, level: number, highlights?: readonly Highlight[]): void {
  goTo(0);
  update('presentation', { lines, level });
  highlight(highlights ? 'board' : null, highlights);
}

export const showWholeSolution = (): void => showLines(Infinity, REVEAL.where);

/** In place of a saved scene's id, for the scene that the presentation set out from. */
const UNSAVED = '';

const canBePresented = memoiseByIdentity(({ settings }: SavedScene) => {
  const route = openSettings(settings).value?.route;
  return route !== undefined && hasStage(route);
});

/** Moves to the next saved scene (1), or back to the scene before (−1); null when there is none. */
export function sceneMove(direction: 1 | -1): (() => void) | null {
  const state = getState();
  const { visited } = state.presentation;
  const scenes = selectSavedScenes(state);
  const place = scenes.findIndex(({ id }) => id === state.scene.origin.savedId);
  if (place < 0 && direction === -1) return null;
  const saved =
    direction === 1
      ? scenes.slice(place + 1).find(canBePresented)
      : scenes.slice(0, place).findLast(canBePresented);
  // Each scene is found again as it was left, edits and all.
  const earlier = saved || direction === -1 ? visited[saved?.id ?? UNSAVED] : undefined;
  if (!saved && !earlier) return null;
  return () => {
    const left = { route: state.navigation.route, snapshot: snapshotOf(state) };
    update('presentation', { visited: { ...visited, [scenes[place]?.id ?? UNSAVED]: left } });
    if (earlier) navigate(earlier.route, earlier.snapshot);
    else if (saved) openSavedScene(saved);
    if (!earlier) rewind();
    else if (direction === -1 && earlier.snapshot.view.reveal === null) showWholeSolution();
  };
}
