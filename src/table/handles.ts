// What each handle on the table does to the scene. It moves by whole steps, so that a round number stays round.
import { roundStep, snap, stepped } from '../math/snap.ts';
import { vec, type Vec } from '../math/vector.ts';
import { withSphere, withSphereNear, withWall } from './edits.ts';
import type { Item, TableScene } from './scene.ts';

/** `whole` moves the sphere or the wall itself. */
export type TableHandle = 'whole' | 'arrow' | 'rim' | 'from' | 'to';

export interface Move {
  readonly item: Item;
  readonly handle: TableHandle;
  /** In the world's lengths. For the rim, x is the change of the radius. */
  readonly by: Vec;
  readonly step: number;
  /** An arrow shows how far its sphere goes in this time. */
  readonly arrowTime: number;
}

export const speedStepOf = ({ step, arrowTime }: Pick<Move, 'step' | 'arrowTime'>): number =>
  roundStep(step / arrowTime);

/** A value that does not move stays as it was typed. */
const moved = (value: number, by: number, step: number) =>
  Math.round(by / step) === 0 ? value : snap(value + by, step);

/** With `isNudged`, a sphere that would overlap goes to the nearest place where there is room. */
export function movedTable(scene: TableScene, move: Move, isNudged: boolean): TableScene {
  const { item, handle, by, step, arrowTime } = move;
  const { index } = item;
  const [sphere, wall] = [scene.spheres[index], scene.walls[index]];
  if (item.kind === 'wall' && wall) {
    const slid = (value: number, along: number) => stepped(value, step, Math.round(along / step));
    const end = handle === 'whole' ? slid : (value: number, along: number) => moved(value, along, step);
    return withWall(scene, index, {
      ...(handle !== 'to' && { ax: end(wall.ax, by.x), ay: end(wall.ay, by.y) }),
      ...(handle !== 'from' && { bx: end(wall.bx, by.x), by: end(wall.by, by.y) }),
    });
  }
  if (!sphere) return scene;
  if (handle === 'rim')
    return withSphere(scene, index, { r: Math.max(Math.min(step, sphere.r), moved(sphere.r, by.x, step)) });
  if (handle === 'arrow') {
    const speedStep = speedStepOf(move);
    return withSphere(scene, index, {
      vx: moved(sphere.vx, by.x / arrowTime, speedStep),
      vy: moved(sphere.vy, by.y / arrowTime, speedStep),
    });
  }
  const place = vec(moved(sphere.x, by.x, step), moved(sphere.y, by.y, step));
  return isNudged
    ? withSphereNear(scene, index, place, step)
    : withSphere(scene, index, { x: place.x, y: place.y });
}
