// What a press or an arrow key does on the table.
import { toScreen } from '../../../../src/drawing/viewport.ts';
import type { Refusal } from '../../../../src/language/refusal.ts';
import { roundStep, snapPoint } from '../../../../src/math/snap.ts';
import { add, distance, scale, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { takenFromCrowd } from '../../../../src/table/edits.ts';
import { movedTable, speedStepOf, type TableHandle } from '../../../../src/table/handles.ts';
import type { Item } from '../../../../src/table/scene.ts';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import { goTo } from '../../../store/clock.ts';
import { cancel, commit } from '../../../store/editing.ts';
import { getState } from '../../../store/hooks.ts';
import { reportRefusal } from '../../../store/layout.ts';
import { selectSnapStep, selectViewport } from '../../../store/selectors.ts';
import { chooseItem, previewTable } from '../../../store/table/edits.ts';
import { selectItem, selectTableScene } from '../../../store/table/selectors.ts';
import { REACH, worldAt, type Gestures, type Press } from '../../common/stage/gestures.ts';
import { handleAt, type TableHandlePlace } from './handle-places.ts';

const sizesOf = () => ({ step: selectSnapStep(getState()), arrowTime: getState().camera.scales.arrowTime });

/** Where the pointer ends in a place that is refused, the last good one stays, and a message says why. */
function editing(edit: (point: Vec) => Refusal | undefined): Press {
  const before = selectItem(getState());
  let refusal: Refusal | undefined;
  return {
    move(point) {
      goTo(0);
      refusal = edit(point);
    },
    abandon() {
      cancel();
      chooseItem(before);
    },
    finish() {
      commit();
      if (refusal) reportRefusal(refusal);
    },
  };
}

function moving({ id, item: pressed, at }: TableHandlePlace, pressedAt: Vec): Press {
  const before = selectTableScene(getState());
  const isOfCrowd = pressed.kind === 'sphere' && pressed.index >= before.spheres.length;
  const scene = isOfCrowd ? takenFromCrowd(before, pressed.index) : before;
  const item: Item = isOfCrowd ? { kind: 'sphere', index: before.spheres.length } : pressed;
  const sphere = item.kind === 'sphere' ? scene.spheres[item.index] : undefined;
  // A sphere that is taken in mid-run stays under the pointer, while the rest go back to the start.
  const from =
    sphere && id === 'whole' ? add(sphere, subtract(worldAt(pressedAt), worldAt(at))) : worldAt(pressedAt);
  const press = editing((point) => {
    const to = worldAt(point);
    const by =
      sphere && id === 'rim' ? vec(distance(to, sphere) - distance(from, sphere), 0) : subtract(to, from);
    return previewTable(movedTable(scene, { item, handle: id, by, ...sizesOf() }, true));
  });
  const refusal = isOfCrowd ? previewTable(scene) : undefined;
  if (refusal) reportRefusal(refusal);
  else chooseItem(item);
  return press;
}

/** Its ends go to round places, or to the end of another wall, so that a box can be closed. */
function drawing(pressedAt: Vec): Press {
  const [scene, viewport] = [selectTableScene(getState()), selectViewport(getState())];
  const ends = scene.walls.flatMap(({ ax, ay, bx, by }) => [vec(ax, ay), vec(bx, by)]);
  const endAt = (point: Vec) =>
    ends.find((end) => distance(toScreen(viewport, end), point) < REACH / 2) ??
    snapPoint(worldAt(point), roundStep(3 * sizesOf().step));
  const from = endAt(pressedAt);
  return editing((point) => {
    const to = endAt(point);
    if (distance(from, to) === 0) return previewTable(scene);
    chooseItem({ kind: 'wall', index: scene.walls.length });
    return previewTable({
      ...scene,
      walls: [...scene.walls, { ax: from.x, ay: from.y, bx: to.x, by: to.y }],
    });
  });
}

/** A key carries a sphere over what is in its way, up to this many steps. */
const LONGEST_HOP = 200;

function nudge(focused: string | undefined, steps: Vec): void {
  const state = getState();
  const [item, scene, sizes] = [selectItem(state), selectTableScene(state), sizesOf()];
  if (!item || selectIsInLesson(state)) return;
  const handle = (focused ?? 'whole') as TableHandle;
  const step = handle === 'arrow' ? speedStepOf(sizes) * sizes.arrowTime : sizes.step;
  const by = scale(handle === 'rim' ? vec(steps.x + steps.y, 0) : steps, step);
  const tryHop = (hop: number) =>
    previewTable(movedTable(scene, { item, handle, by: scale(by, hop), ...sizes }, false));
  goTo(0);
  let refusal = tryHop(1);
  for (let hop = 2; refusal?.kind === 'sphereInSphere' && handle === 'whole' && hop <= LONGEST_HOP; hop++)
    refusal = tryHop(hop);
  if (refusal) reportRefusal(refusal);
}

export const TABLE_GESTURES: Gestures<TableHandlePlace> = {
  handlesAt: (point) => [handleAt(getState(), point) ?? []].flat(),
  press: (handle, point) =>
    handle ? moving(handle, point) : getState().table.isDrawing ? drawing(point) : 'pan',
  nudge,
};
