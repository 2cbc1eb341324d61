import { within } from '../../math/range.ts';
import { checkDuration, checkRestitution, checkSphere, checkVector, describe } from '../limits.ts';
import { Body, rankOf, type Struck } from './bodies.ts';
import { gapAt, tolerance } from './contact.ts';
import { Schedule } from './schedule.ts';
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
export function findOverlap(bodies: readonly Body[], schedule: Schedule): [Body, Struck] | null {
  for (const body of bodies) {
    const overlapped = schedule.touchedBy(body, null, 0).filter((each) => findOverlaps(body, each));
    const [obstacle] = overlapped.sort((one, other) => rankOf(one) - rankOf(other));
    if (obstacle) return [body, obstacle];
  }
  return null;
}

export function checkApart(bodies: readonly Body[], schedule: Schedule): void {
  const [body, obstacle] = findOverlap(bodies, schedule) ?? [];
  if (!body || !obstacle) return;
  const other = `${obstacle instanceof Body ? 'spheres' : 'walls'}[${obstacle.index}]`;
  throw new RangeError(
    `spheres[${body.index}] overlaps ${other} at the start. They may touch, but not overlap.`,
  );
}
