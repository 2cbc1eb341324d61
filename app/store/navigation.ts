// Opening scenes, pages and lesson steps.
import { fittedCamera } from '../../src/figure/camera.ts';
import { exampleNamed, type ExampleName } from '../../src/scene/examples.ts';
import { isSameScene } from '../../src/scene/scene.ts';
import type { Setup } from '../../src/formats/keys.ts';
import { DEFAULT_VIEW, REVEAL, type Page, type Tab, type View } from '../../src/scene/view.ts';
import { LESSONS, stepOf } from '../../src/teaching/lessons.ts';
import { fit } from './editing.ts';
import { getState, scenesAt, setState, undoHistory } from './store.ts';

const FRESH = { highlight: null, spotlight: null, playing: false, panning: false, guess: {} };

export const setView = (change: Partial<View>): void =>
  setState(({ view }) => ({ view: { ...view, ...change } }));

export function openTab(tab: Tab): void {
  setState({ highlight: null, spotlight: null });
  setView({ tab });
}

function setOwnWorkAside(): void {
  const { own, settled, view, baseline, camera } = getState();
  const { pastStates, futureStates } = undoHistory.getState();
  setState({
    own: own ?? {
      scene: settled,
      view,
      baseline,
      camera,
      history: { pastStates: [...pastStates], futureStates: [...futureStates] },
    },
  });
}

function restoreOwnWork(): void {
  const { own } = getState();
  if (!own) return;
  const {
    scene,
    view,
    baseline,
    camera = fittedCamera(scene),
    history = { pastStates: [], futureStates: [] },
  } = own;
  setState({ ...FRESH, ...scenesAt(scene, baseline), view, camera, own: null });
  undoHistory.setState(history);
}

export function openSetup({ scene, view, language }: Setup): void {
  const step = stepOf(view);
  if (step) setOwnWorkAside();
  else restoreOwnWork();
  const state = getState();
  const opened = isSameScene(scene, state.settled) ? state.settled : scene;
  setState({ ...FRESH, ...scenesAt(opened, step?.scene), view, language: language ?? state.language });
  if (step) undoHistory.getState().clear();
  fit();
}

export function openExample(name: ExampleName): void {
  const { scene, view, screen, spotlight = null } = exampleNamed(name);
  const { reveal, pauseAtImpact } = getState().view;
  openSetup({
    scene,
    view: { ...DEFAULT_VIEW, pauseAtImpact, reveal: reveal === null ? null : REVEAL.nothing, ...view },
  });
  setState({ spotlight });
  if (screen) setState({ camera: { ...screen, centre: { x: screen.width / 2, y: screen.height / 2 } } });
}

export function openPage(page: Page): void {
  restoreOwnWork();
  setState({ playing: false });
  setView({ page, lesson: null, step: 1 });
}

/** Both count from 1. Past either end of the lesson, it returns to the list. */
export function openLessonStep(lesson: number, step: number): void {
  const found = LESSONS[lesson - 1]?.steps[step - 1];
  if (!found) return openPage('lessons');
  openSetup({ scene: found.scene, view: { ...DEFAULT_VIEW, ...found.view, page: 'lessons', lesson, step } });
}
