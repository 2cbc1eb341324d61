import { selectEdited, selectStage, selectView } from './base-selectors.ts';
import { frame } from './camera.ts';
import { clearHighlight, setSpotlight } from './selection.ts';
import { selectRules } from './selectors.ts';
import type { Edited, Snapshot, State } from './state.ts';
import { getState, updateAll } from './store.ts';

export function takeSnapshot(state: State): Snapshot {
  const slice = selectEdited(state);
  return {
    view: selectView(state),
    baseline: slice.baseline,

    guess: state.prediction.guess,
    origin: state.editing.origin,
  };
}

/** Changes the slice of whichever subject has the stage, and what all share, at one stroke. */
export function updateStage(change: Partial<Edited>, editing: Partial<State['editing']>): void {
  updateAll({ [selectStage(getState())]: change, editing });
}

/** As a whole, so that refused text goes from the boxes. */
export function replaceScene(scene: object, rest: Partial<Edited> = {}): void {
  const state = getState();
  updateStage(
    { committed: scene, draft: null, ...rest },
    { isMoving: false, revision: state.editing.revision + 1 },
  );
}

/** On the stage of the route that is open. */
export function restoreSnapshot({ view, baseline, guess, origin }: Snapshot): void {
  clearHighlight();
  setSpotlight(null);
  replaceScene(view.scene, { baseline, display: view.display, ...selectRules(getState()).opened });
  updateAll({
    editing: { origin },
    clock: { time: view.time, playing: false, isIntro: false },
    prediction: { reveal: view.reveal, guess },
    presentation: { lines: 0, level: 0 },
    camera: { panning: false },
  });
  frame(view.camera);
}
