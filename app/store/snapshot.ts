import type { SceneView } from '../../src/scene/scene-view.ts';
import { frame } from './camera.ts';
import { clearHighlight, setSpotlight } from './selection.ts';
import { selectView } from './selectors.ts';
import type { Origin, Snapshot, State } from './state.ts';
import { getState, update } from './store.ts';
import type { ImpactView } from '../../src/scene/impact/view.ts';
import { selectImpactView, selectIsOnImpact } from './impact-selectors.ts';
import { entryText, readEntryText } from '../../src/formats/impact-givens.ts';

export const snapshotOf = (state: State): Snapshot => ({
  ...(selectIsOnImpact(state)
    ? {
        page: 'impact',
        view: selectImpactView(state),
        baseline: state.impact.baseline,
        ...(state.impact.waiting.length > 0 && { waiting: state.impact.waiting.map(entryText) }),
      }
    : { view: selectView(state), baseline: state.scene.baseline }),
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

export const freshImpactSnapshot = (view: ImpactView, origin: Origin = {}): Snapshot => ({
  page: 'impact',
  view,
  baseline: view.scene,
  guess: {},
  origin,
});

export function restoreSnapshot(snapshot: Snapshot): void {
  const { page, view, baseline, guess, origin } = snapshot;
  const replaced = { isMoving: false, origin, revision: getState().scene.revision + 1 };
  clearHighlight();
  setSpotlight(null);
  if (page === 'impact') {
    const waiting = snapshot.waiting?.map((entry) => readEntryText(entry, view.scene.units)) ?? [];
    update('impact', { committed: view.scene, draft: null, waiting, baseline, display: view.display });
    update('scene', replaced);
  } else {
    update('scene', { committed: view.scene, draft: null, baseline, ...replaced });
    update('display', view.display);
  }
  update('clock', { time: view.time, playing: false, isIntro: false });
  update('prediction', { reveal: view.reveal, guess });
  update('presentation', { lines: 0, level: 0 });
  update('camera', { panning: false });
  if (page !== 'impact') frame(view.camera);
}
