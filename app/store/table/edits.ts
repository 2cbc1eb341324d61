// Editing the Table page's scene. As on Explore, a gesture previews edits, then commits as one step of Undo.
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import type { Refusal } from '../../../src/language/refusal.ts';
import { roundStep, snapPoint } from '../../../src/math/snap.ts';
import { withNewSphere, withNewWall, without } from '../../../src/table/edits.ts';
import { sphereAt } from '../../../src/table/examples.ts';
import { refusalOfLinkedTable } from '../../../src/table/keys.ts';
import { isSameTable, type Item, type TableScene } from '../../../src/table/scene.ts';
import type { TableDisplay } from '../../../src/table/view.ts';
import { fit, keepInView } from '../camera.ts';
import { goTo } from '../clock.ts';
import { recordSnapshot, recordStep } from '../history.ts';
import { notify } from '../layout.ts';
import { getState, update } from '../store.ts';
import { selectItem, selectTableScene, selectUnplaced } from './selectors.ts';

function draft(scene: TableScene, isMoving: boolean): Refusal | undefined {
  const refusal = refusalOfLinkedTable(scene);
  if (refusal || isSameTable(scene, selectTableScene(getState()))) return refusal;
  update('scene', { isMoving });
  update('table', { draft: scene });
  return undefined;
}

/** For a drag, a slider or a held key. What would overlap is refused, and the last good scene stays. */
export const previewTable = (scene: TableScene): Refusal | undefined => draft(scene, true);

/** For a number being typed, which can put a sphere anywhere. */
export function previewTypedTable(scene: TableScene): Refusal | undefined {
  const refusal = draft(scene, false);
  if (refusal) cancelTable();
  keepInView();
  return refusal;
}

/** An item's numbers are typed one at a time, and may have no room until the last. Till then they wait. */
export function typeItem(edit: (scene: TableScene) => TableScene): void {
  const state = getState();
  const { committed, selected } = state.table;
  const scene = edit(selectUnplaced(state)?.scene ?? committed);
  const refusal = previewTypedTable(scene);
  update('table', {
    unplaced: refusal && selected ? { on: committed, item: selected, scene, refusal } : null,
  });
  commitTable();
}

export const dropUnplaced = (): void => update('table', { unplaced: null });

export function cancelTable(): void {
  update('table', { draft: null });
  update('scene', { isMoving: false });
}

export function commitTable(): void {
  const { committed, draft: scene } = getState().table;
  if (!scene) return;
  if (!isSameTable(scene, committed)) {
    recordStep({ table: committed });
    update('table', { committed: scene });
  }
  cancelTable();
}

export const reportRefusal = (refusal: Refusal): void =>
  notify({ isProblem: true, isAboutScene: true, words: (locale) => describeRefusal(refusal, locale) });

/** For a button, which has no room of its own for a message. Returns whether the change was made. */
export function changeTable(change: (scene: TableScene) => TableScene): boolean {
  commitTable();
  const refusal = previewTypedTable(change(getState().table.committed));
  commitTable();
  if (refusal) reportRefusal(refusal);
  return !refusal;
}

export const chooseItem = (selected: Item | null): void => update('table', { selected });
export const setDrawing = (isDrawing: boolean): void => update('table', { isDrawing });

/** Near the middle of the view, at a size that suits it. */
export function addItem(kind: Item['kind']): void {
  const { centre, width, height } = getState().camera.view;
  const step = roundStep(Math.max(width, height) / 50);
  const { x, y } = snapPoint(centre, step);
  const isAdded = changeTable((scene) =>
    kind === 'sphere'
      ? withNewSphere(scene, sphereAt(x, y, { r: scene.spheres.at(-1)?.r ?? roundStep(step * 0.9) }), step)
      : withNewWall(scene, { x, y }, roundStep(2 * step)),
  );
  if (!isAdded) return;
  const { spheres, walls } = getState().table.committed;
  goTo(0);
  chooseItem({ kind, index: (kind === 'sphere' ? spheres : walls).length - 1 });
}

export function removeItem(): void {
  const item = selectItem(getState());
  if (item && changeTable((scene) => without(scene, item))) chooseItem(null);
}

export function resetTable(): void {
  const state = getState();
  if (!isSameTable(state.table.baseline, selectTableScene(state)) || state.camera.isUsers) recordSnapshot();
  update('table', { committed: state.table.baseline, draft: null });
  update('scene', { isMoving: false, revision: state.scene.revision + 1 });
  goTo(0);
  fit();
}

export const setTableDisplay = (change: Partial<TableDisplay>): void =>
  update('table', { display: { ...getState().table.display, ...change } });
