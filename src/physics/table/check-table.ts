import { within } from '../../math/range.ts';
import { checkDuration, checkRestitution, checkSphere, checkVector, describe } from '../limits.ts';
import { Body, type Struck, type Wall } from './bodies.ts';
import { gapAt, tolerance } from './contact.ts';
import { Grid } from './grid.ts';
import type { TableInput } from './types.ts';

const MOST_SPHERES = 10_000;
const MOST_WALLS = 1000;

function checkList(list: unknown, name: string, most: number): void {
  if (!Array.isArray(list)) throw new RangeError(`${name} must be an array, but is ${describe(list)}.`);
  if (list.length > most)
    throw new RangeError(`${name} must hold at most ${most} ${name}, but holds ${list.length}.`);
}

/** Throws when anything is outside the limits. */
export function checkTable(table: TableInput): void {
  checkList(table?.spheres, 'spheres', MOST_SPHERES);
  const { spheres, walls = [], restitution, duration, maxEvents } = table;
  checkList(walls, 'walls', MOST_WALLS);
  for (const [index, sphere] of spheres.entries()) {
    if (typeof sphere?.radius === 'number' && sphere.radius <= 0)
      throw new RangeError(
        `spheres[${index}].radius must be a number over 0 and at most 1e12, but is ${sphere.radius}.`,
      );
    checkSphere(sphere, `spheres[${index}]`);
  }
  for (const [index, wall] of walls.entries()) {
    const name = `walls[${index}]`;
    checkVector(wall?.from, name, 'from');
    checkVector(wall.to, name, 'to');
    checkRestitution(wall.restitution, `${name}.restitution`);
    if (wall.from.x === wall.to.x && wall.from.y === wall.to.y)
      throw new RangeError(`${name} has no length: its two ends are the same point.`);
  }
  checkRestitution(restitution, 'restitution');
  checkDuration(duration);
  if (maxEvents !== undefined && !(Number.isInteger(maxEvents) && within(maxEvents, { min: 0, max: 1e12 })))
    throw new RangeError(`maxEvents must be a whole number from 0 to 1e12, but is ${describe(maxEvents)}.`);
}

export const findOverlaps = (body: Body, obstacle: Struck): boolean =>
  gapAt(body, obstacle, 0) < -tolerance(body, obstacle);

/** The first sphere that starts inside something, and what that is. */
export function findOverlap(bodies: readonly Body[], walls: readonly Wall[]): [Body, Struck] | null {
  const grid = new Grid(bodies, walls, 0);
  for (const body of bodies) {
    const { spheres, count, walls: nearWalls } = grid.near(body.index);
    const others = Array.from(spheres.subarray(0, count).sort(), (index) => bodies[index] as Body);
    const obstacle = [...others, ...nearWalls].find((each) => findOverlaps(body, each));
    if (obstacle) return [body, obstacle];
  }
  return null;
}

export function checkApart(bodies: readonly Body[], walls: readonly Wall[]): void {
  const [body, obstacle] = findOverlap(bodies, walls) ?? [];
  if (!body || !obstacle) return;
  const other = `${obstacle instanceof Body ? 'spheres' : 'walls'}[${obstacle.index}]`;
  throw new RangeError(
    `spheres[${body.index}] overlaps ${other} at the start. They may touch, but not overlap.`,
  );
}
