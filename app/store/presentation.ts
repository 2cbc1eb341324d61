import type { Highlight } from '../../src/explain/highlights.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import { reveal, REVEAL, type Revealed } from '../../src/scene/revealed.ts';
import { keepInView } from './camera.ts';
import { goTo } from './clock.ts';
import { navigate } from './navigation.ts';
import { selectSavedScenes } from './kept-selectors.ts';
import { openSavedScene, refreshSavedScenes } from './saved-scenes.ts';
import { clearHighlight, highlight } from './selection.ts';
import { selectIsInLesson, selectSolution } from './selectors.ts';
import { snapshotOf } from './snapshot.ts';
import type { State } from './state.ts';
import { getState, update } from './store.ts';
import { shownImpact } from '../../src/scene/impact/chain.ts';
import { revealImpact, type RevealedImpact } from '../../src/scene/impact/revealed.ts';
import { selectImpactScene } from './impact-selectors.ts';

function setPresenting(isOn: boolean): void {
  update('presentation', { isOn });
  update('layout', { showsControls: !isOn, showsMathematics: true });
  if (!selectIsInLesson(getState())) clearHighlight();
  keepInView();
}

/** Goes on from the line where it was left. */
export function resumePresenting(): void {
  refreshSavedScenes();
  setPresenting(true);
  // Where full screen is missing or refused, presenting simply fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function startPresenting(): void {
  update('presentation', { lines: 0, level: REVEAL.nothing, trail: [] });
  resumePresenting();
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

/** Moves to the next saved scene (1), or back to the scene before (−1); null when there is none. */
export function sceneMove(direction: 1 | -1): (() => void) | null {
  const state = getState();
  const { trail } = state.presentation;
  const earlier = trail.at(-1);
  if (direction === -1 && earlier) {
    return () => {
      navigate({ page: earlier.page ?? 'explore' }, earlier);
      update('presentation', { trail: trail.slice(0, -1) });
      if (earlier.view.reveal === null) showWholeSolution();
    };
  }
  const scenes = selectSavedScenes(state);
  const saved = scenes[scenes.findIndex(({ id }) => id === state.scene.origin.savedId) + direction];
  if (!saved) return null;
  return () => {
    if (direction === 1) update('presentation', { trail: [...trail, snapshotOf(state)] });
    openSavedScene(saved);
  };
}
