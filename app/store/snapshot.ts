import type { SceneView } from '../../src/scene/scene-view.ts';
import { frame } from './camera.ts';
import { clearHighlight, setSpotlight } from './selection.ts';
import { selectView } from './selectors.ts';
import type { Origin, Snapshot, State } from './state.ts';
import { getState, update } from './store.ts';

export const snapshotOf = (state: State): Snapshot => ({
  view: selectView(state),
  baseline: state.scene.baseline,
  guess: state.prediction.guess,
  origin: state.scene.origin,
});

/** A view as it is when just opened. */
export const freshSnapshot = (view: SceneView, origin: Origin = {}): Snapshot => ({
  view,
  baseline: view.scene,
  guess: {},
  origin,
});

export function restoreSnapshot({ view, baseline, guess, origin }: Snapshot): void {
  const revision = getState().scene.revision + 1;
  clearHighlight();
  setSpotlight(null);
  update('scene', { committed: view.scene, draft: null, isMoving: false, baseline, origin, revision });
  update('display', view.display);
  update('clock', { time: view.time, playing: false, isIntro: false });
  update('prediction', { reveal: view.reveal, guess });
  update('presentation', { lines: 0, level: 0 });
  update('camera', { panning: false });
  frame(view.camera);
}
