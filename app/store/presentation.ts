import type { SavedScene } from '../../src/formats/saved-scenes.ts';
import { openSettings } from '../../src/formats/scene-file.ts';
import { memoiseByIdentity } from '../../src/math/memoise.ts';
import { hasStage } from '../../src/route.ts';
import { REVEAL } from '../../src/working/hiding.ts';
import type { Highlight } from '../../src/working/highlights.ts';
import { selectIsInLesson, selectIsPredicting, selectIsStepDone, selectIsWriting } from './base-selectors.ts';
import { keepInView } from './camera.ts';
import { goTo } from './clock.ts';
import { selectSavedScenes } from './kept-selectors.ts';
import { askStepAgain, navigate } from './navigation.ts';
import { hideAgain } from './prediction.ts';
import { openSavedScene, refreshSavedScenes } from './saved-scenes.ts';
import { clearHighlight, highlight } from './selection.ts';
import { takeSnapshot } from './snapshot.ts';
import type { State } from './state.ts';
import { getState, update } from './store.ts';

function setPresenting(isOn: boolean): void {
  update('presentation', { isOn });
  update('layout', { showsControls: !isOn, showsMathematics: true });
  if (!selectIsInLesson(getState())) clearHighlight();
  keepInView();
}

let wasInterrupted = false;

/** The answer is hidden only because the board was left half written. */
export const isInterrupted = (): boolean => wasInterrupted && getState().prediction.reveal === REVEAL.nothing;

/** Goes on from the line where it was left. */
export function resumePresenting(): void {
  if (isInterrupted()) update('prediction', { reveal: null });
  wasInterrupted = false;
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

/** A clicker can send Escape by accident, so an answer that the board has not finished is hidden, as Predict hides it. */
export function interruptPresenting(): void {
  if (selectIsWriting(getState())) {
    wasInterrupted = true;
    update('prediction', { reveal: REVEAL.nothing });
  }
  stopPresenting();
}

let isLeavingFullScreen = false;

export function stopPresenting(): void {
  if (getState().presentation.isOn) setPresenting(false);
  if (!document.fullscreenElement) return;
  isLeavingFullScreen = true;
  document.exitFullscreen().catch(() => (isLeavingFullScreen = false));
}

/** Whether the user has just left full screen. The end of our own leaving may come after F5 has gone on presenting. */
export function hasUserLeftFullScreen(): boolean {
  if (document.fullscreenElement) return false;
  const wasOurs = isLeavingFullScreen;
  isLeavingFullScreen = false;
  return !wasOurs;
}

/** What the board may come to show: each level in turn, or only the class's own while it is predicting. */
export const levelsAhead = ({ prediction }: State): number[] =>
  prediction.reveal === null ? Object.values(REVEAL) : [prediction.reveal];

export function showLines(
  lines: number,
  level: number,
  highlights?: readonly Highlight[],
  found: readonly string[] = [],
): void {
  goTo(0);
  update('presentation', { lines, level, found });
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
  const place = scenes.findIndex(({ id }) => id === state.editing.origin.savedId);
  if (place < 0 && direction === -1) return null;
  const saved =
    direction === 1
      ? scenes.slice(place + 1).find(canBePresented)
      : scenes.slice(0, place).findLast(canBePresented);
  // Each scene is found again as it was left, edits and all.
  const earlier = saved || direction === -1 ? visited[saved?.id ?? UNSAVED] : undefined;
  if (!saved && !earlier) return null;
  return () => {
    const left = { route: state.navigation.route, snapshot: takeSnapshot(state) };
    update('presentation', { visited: { ...visited, [scenes[place]?.id ?? UNSAVED]: left } });
    if (earlier) navigate(earlier.route, earlier.snapshot);
    else if (saved) openSavedScene(saved);
    if (!earlier) rewind();
    else if (direction === -1 && earlier.snapshot.view.reveal === null) showWholeSolution();
  };
}
