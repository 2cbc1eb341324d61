import { entryText, readEntryText } from '../../src/impact/givens.ts';
import { frame } from './camera.ts';
import { selectImpactView, selectIsOnImpact } from './impact/selectors.ts';
import { clearHighlight, setSpotlight } from './selection.ts';
import { selectView } from './selectors.ts';
import type { Snapshot, State } from './state.ts';
import { getState, update } from './store.ts';
import { selectIsOnTable, selectTableView } from './table/selectors.ts';

export const snapshotOf = (state: State): Snapshot => ({
  ...(selectIsOnImpact(state)
    ? {
        page: 'impact',
        view: selectImpactView(state),
        baseline: state.impact.baseline,
        ...(state.impact.waiting.length > 0 && { waiting: state.impact.waiting.map(entryText) }),
      }
    : selectIsOnTable(state)
      ? { page: 'table', view: selectTableView(state), baseline: state.table.baseline }
      : { view: selectView(state), baseline: state.scene.baseline }),
  guess: state.prediction.guess,
  origin: state.scene.origin,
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
  } else if (page === 'table') {
    const selected = { kind: 'sphere', index: 0 } as const;
    update('table', {
      committed: view.scene,
      draft: null,
      baseline,
      display: view.display,
      selected,
      isDrawing: false,
    });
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
