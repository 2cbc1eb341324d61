// Undo and redo.
import { stringifyWithScenes } from '../../src/explore/keys.ts';
import { isSameScene } from '../../src/explore/scene.ts';
import { isSameImpact } from '../../src/impact/keys.ts';
import { isSameTable } from '../../src/table/scene.ts';
import { keepInView } from './camera.ts';
import { selectHasDraft } from './selectors.ts';
import { restoreSnapshot, snapshotOf } from './snapshot.ts';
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
export function historyAfterDraft({ scene, impact, table, history }: State): State['history'] {
  if (scene.draft && !isSameScene(scene.draft, scene.committed))
    return withStep(history, { scene: scene.committed });
  if (impact.draft && !isSameImpact(impact.draft, impact.committed))
    return withStep(history, { impact: impact.committed });
  if (table.draft && !isSameTable(table.draft, table.committed))
    return withStep(history, { table: table.committed });
  return history;
}

/** The steps that edited the scene on the stage, as opposed to one that it replaced. */
export function editsSinceOpened(): readonly UndoStep[] {
  const { past } = getState().history;
  return past.slice(past.findLastIndex((step) => 'snapshot' in step) + 1);
}

export const recordSnapshot = (): void => recordStep({ snapshot: snapshotOf(getState()) });

/** Shows another scene in a way that Undo takes back whole. */
export function replaceSnapshot(snapshot: Snapshot): void {
  if (stringifyWithScenes(snapshot) !== stringifyWithScenes(snapshotOf(getState()))) recordSnapshot();
  restoreSnapshot(snapshot);
}

/** Applies a step, and returns the one that reverses it. */
function apply(step: UndoStep): UndoStep {
  const state = getState();
  if ('snapshot' in step) {
    restoreSnapshot(step.snapshot);
    return { snapshot: snapshotOf(state) };
  }
  if ('impact' in step) {
    update('impact', { committed: step.impact, waiting: [] });
    update('scene', { revision: state.scene.revision + 1 });
    return { impact: state.impact.committed };
  }
  if ('table' in step) {
    update('table', { committed: step.table });
    update('scene', { revision: state.scene.revision + 1 });
    keepInView();
    return { table: state.table.committed };
  }
  update('scene', { committed: step.scene, revision: state.scene.revision + 1 });
  keepInView('spheres');
  return { scene: state.scene.committed };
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
