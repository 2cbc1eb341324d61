// Editing the Table page's scene.
import type { Refusal } from '../../../src/language/refusal.ts';
import { roundStep, snapPoint } from '../../../src/math/snap.ts';
import { withNewSphere, withNewWall, without } from '../../../src/table/edits.ts';
import { sphereAt } from '../../../src/table/examples.ts';
import { refusalOfLinkedTable } from '../../../src/table/keys.ts';
import type { Item, TableScene } from '../../../src/table/scene.ts';
import { goTo } from '../clock.ts';
import { cancelTyped, commit, commitOrReport, previewScene } from '../editing.ts';
import { getState, update } from '../store.ts';
import { selectItem, selectUnplaced } from './selectors.ts';

function draft(scene: TableScene, isMoving: boolean): Refusal | undefined {
  const refusal = refusalOfLinkedTable(scene);
  if (!refusal) previewScene(scene, isMoving);
  return refusal;
}

/** For a drag, a slider or a held key. What would overlap is refused, and the last good scene stays. */
export const previewTable = (scene: TableScene): Refusal | undefined => draft(scene, true);

export const previewTypedTable = (scene: TableScene): Refusal | undefined => draft(scene, false);

/** An item's numbers are typed one at a time, and may have no room until the last. Till then they wait. */
export function typeItem(edit: (scene: TableScene) => TableScene): void {
  const state = getState();
  const { committed, selected } = state.table;
  const scene = edit(selectUnplaced(state)?.scene ?? committed);
  const refusal = previewTypedTable(scene);
  if (refusal) cancelTyped();
  update('table', {
    unplaced: refusal && selected ? { on: committed, item: selected, scene, refusal } : null,
  });
  commit();
}

export const dropUnplaced = (): void => update('table', { unplaced: null });

/** Returns whether the change was made. */
const changeTable = (change: (scene: TableScene) => TableScene): boolean =>
  commitOrReport(() => previewTypedTable(change(getState().table.committed)));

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
