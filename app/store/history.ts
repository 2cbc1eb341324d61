// Undo and redo.
import { stringifyWithScenes } from '../../src/formats/scene-json.ts';
import { selectEdited, selectHasDraft, selectSubject } from './base-selectors.ts';
import { keepInView } from './camera.ts';
import { replaceScene, restoreSnapshot, takeSnapshot } from './snapshot.ts';
import type { Snapshot, State, UndoStep } from './state.ts';
import { getState, update } from './store.ts';

const UNDO_STEPS = 200;

export function setHistory(history: State['history']): void {
  update('history', history);
  if (getState().layout.notice?.isAboutScene) update('layout', { notice: null });
}

export const clearHistory = (): void => setHistory({ past: [], future: [] });

const withStep = ({ past }: State['history'], step: UndoStep): State['history'] => ({
  past: [...past, step].slice(-UNDO_STEPS),
  future: [],
});

export const recordStep = (step: UndoStep): void => setHistory(withStep(getState().history, step));

/** The history as it would be if the gesture in hand ended now, as it does when a reload cuts it short. */
export function historyAfterDraft(state: State): State['history'] {
  const { draft, committed } = selectEdited(state);
  return draft && !selectSubject(state).isSame(draft, committed)
    ? withStep(state.history, { scene: committed })
    : state.history;
}

/** The scene before each edit of it, as opposed to one that it replaced. */
export function scenesSinceOpened<Scene>(): Scene[] {
  const { past } = getState().history;
  const edits = past.slice(past.findLastIndex((step) => 'snapshot' in step) + 1);
  return edits.flatMap((step) => ('scene' in step ? [step.scene as Scene] : []));
}

export const recordSnapshot = (): void => recordStep({ snapshot: takeSnapshot(getState()) });

/** Shows another scene in a way that Undo takes back whole. */
export function replaceSnapshot(snapshot: Snapshot): void {
  if (stringifyWithScenes(snapshot) !== stringifyWithScenes(takeSnapshot(getState()))) recordSnapshot();
  restoreSnapshot(snapshot);
}

/** Applies a step, and returns the one that reverses it. */
function apply(step: UndoStep): UndoStep {
  const state = getState();
  if ('snapshot' in step) {
    restoreSnapshot(step.snapshot);
    return { snapshot: takeSnapshot(state) };
  }
  replaceScene(step.scene);
  keepInView('spheres');
  return { scene: selectEdited(state).committed };
}

export function undo(): void {
  const { past, future } = getState().history;
  const step = past.at(-1);
  if (step && !selectHasDraft(getState()))
    setHistory({ past: past.slice(0, -1), future: [...future, apply(step)] });
}

export function redo(): void {
  const { past, future } = getState().history;
  const step = future.at(-1);
  if (step && !selectHasDraft(getState()))
    setHistory({ past: [...past, apply(step)], future: future.slice(0, -1) });
}
