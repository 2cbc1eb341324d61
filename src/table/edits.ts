import { roundStep, stepped } from '../math/snap.ts';
import { vec, type Vec } from '../math/vector.ts';
import { membersOf } from './crowd.ts';
import { refusalOfTable, roomOn } from './overlaps.ts';
import type { Item, TableScene, TableSphere, TableWall } from './scene.ts';

export function withSphere(scene: TableScene, index: number, change: Partial<TableSphere>): TableScene {
  return {
    ...scene,
    spheres: scene.spheres.map((sphere, at) => (at === index ? { ...sphere, ...change } : sphere)),
  };
}

export function withWall(scene: TableScene, index: number, change: Partial<TableWall>): TableScene {
  return { ...scene, walls: scene.walls.map((wall, at) => (at === index ? { ...wall, ...change } : wall)) };
}

export const without = (scene: TableScene, { kind, index }: Item): TableScene =>
  kind === 'sphere'
    ? { ...scene, spheres: scene.spheres.toSpliced(index, 1) }
    : { ...scene, walls: scene.walls.toSpliced(index, 1) };

const REACH = 24;
/** Whole steps from a point, the nearest first. */
const OFFSETS = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, at) =>
  vec((at % (2 * REACH + 1)) - REACH, Math.floor(at / (2 * REACH + 1)) - REACH),
).sort((one, other) => one.x ** 2 + one.y ** 2 - other.x ** 2 - other.y ** 2);

/** The sphere at the nearest round place where there is room; as it is, if there is none nearby. */
function nudgedClear(others: TableScene, sphere: TableSphere, finest: number): TableSphere {
  const isFree = roomOn(others);
  for (const step of [finest, roundStep(Math.max(finest, sphere.r / 2))]) {
    // A float's own rounding is harmless while searching; the place that is kept is then made a short decimal.
    for (const { x, y } of OFFSETS) {
      if (!isFree({ ...sphere, x: sphere.x + x * step, y: sphere.y + y * step })) continue;
      const placed = { ...sphere, x: stepped(sphere.x, step, x), y: stepped(sphere.y, step, y) };
      if (isFree(placed)) return placed;
    }
  }
  return sphere;
}

export function withSphereNear(scene: TableScene, index: number, { x, y }: Vec, step: number): TableScene {
  const sphere = scene.spheres[index];
  if (!sphere) return scene;
  return withSphere(
    scene,
    index,
    nudgedClear(without(scene, { kind: 'sphere', index }), { ...sphere, x, y }, step),
  );
}

export const withNewSphere = (scene: TableScene, sphere: TableSphere, step: number): TableScene => ({
  ...scene,
  spheres: [...scene.spheres, nudgedClear(scene, sphere, step)],
});

/** An upright wall, as near to `middle` as there is room for, and not on top of another. */
export function withNewWall(scene: TableScene, middle: Vec, step: number): TableScene {
  const placed = ({ x, y }: Vec): TableScene => {
    const ax = stepped(middle.x, step, x);
    const wall = { ax, ay: stepped(middle.y, step, y - 2), bx: ax, by: stepped(middle.y, step, y + 2) };
    return { ...scene, walls: [...scene.walls, wall] };
  };
  const isVacant = ({ x }: Vec) =>
    !scene.walls.some(({ ax, bx }) => ax === bx && ax === stepped(middle.x, step, x));
  return placed(
    OFFSETS.slice(0, 400).find((offset) => isVacant(offset) && !refusalOfTable(placed(offset))) ?? vec(0, 0),
  );
}

/** Makes one of the crowd a sphere of the user's own, which can be edited. `index` counts all the spheres. */
export function takenFromCrowd(scene: TableScene, index: number): TableScene {
  const member = membersOf(scene)[index - scene.spheres.length];
  if (!member) return scene;
  const crowd = { ...scene.crowd, taken: [...scene.crowd.taken, member.place] };
  return { ...scene, crowd, spheres: [...scene.spheres, member.sphere] };
}
