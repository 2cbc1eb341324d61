import { Body, lengthOf, type Struck } from './bodies.ts';
import { delayTo, ROUNDING, TOUCHING } from './prediction.ts';

export interface TableContact {
  /** Of two spheres, the one with the lower index. */
  readonly body: Body;
  readonly obstacle: Struck;
  /** The unit normal, from the obstacle to the body. */
  readonly nx: number;
  readonly ny: number;
}

/** From the obstacle's centre, or a wall's nearest point, to the body's centre. */
function offset(body: Body, obstacle: Struck, t: number): { x: number; y: number } {
  const x = body.xAt(t);
  const y = body.yAt(t);
  if (obstacle instanceof Body) return { x: x - obstacle.xAt(t), y: y - obstacle.yAt(t) };
  const end = obstacle.endAt(obstacle.along(x, y));
  if (end) return { x: x - end.x, y: y - end.y };
  const across = obstacle.across(x, y);
  return { x: -obstacle.uy * across, y: obstacle.ux * across };
}

const reach = (body: Body, obstacle: Struck) =>
  body.radius + (obstacle instanceof Body ? obstacle.radius : 0);

/** Between the surfaces; negative when they overlap. */
export function gapAt(body: Body, obstacle: Struck, t: number): number {
  const { x, y } = offset(body, obstacle, t);
  return Math.sqrt(x * x + y * y) - reach(body, obstacle);
}

/** The widest gap that is touching: a share of the radii, or the rounding of the coordinates if that is more. */
export function tolerance(body: Body, obstacle: Struck): number {
  const { x, y } = obstacle instanceof Body ? obstacle : obstacle.from;
  const size = Math.max(Math.abs(body.x), Math.abs(body.y), Math.abs(x), Math.abs(y));
  return Math.max(TOUCHING * reach(body, obstacle), ROUNDING * size);
}

/** The clock is rounded too, by which a sphere is misplaced in proportion to its speed. */
export function touchesAt(body: Body, obstacle: Struck, t: number): boolean {
  const speeds = body.roughSpeed + (obstacle instanceof Body ? obstacle.roughSpeed : 0);
  return gapAt(body, obstacle, t) <= Math.max(tolerance(body, obstacle), Number.EPSILON * speeds * t);
}

export function contactAt(body: Body, obstacle: Struck, t: number): TableContact {
  if (obstacle instanceof Body && obstacle.index < body.index) return contactAt(obstacle, body, t);
  const { x, y } = offset(body, obstacle, t);
  const size = Math.sqrt(x * x + y * y);
  if (size > 0) return { body, obstacle, nx: x / size + 0, ny: y / size + 0 };
  // Radii below the rounding of the coordinates leave no offset, so the impact is taken as head-on.
  const wx = body.vx - (obstacle instanceof Body ? obstacle.vx : 0);
  const wy = body.vy - (obstacle instanceof Body ? obstacle.vy : 0);
  const speed = lengthOf(wx, wy) || 1;
  return { body, obstacle, nx: -wx / speed + 0, ny: -wy / speed + 0 };
}

/** How fast the gap is shrinking. */
export function closingSpeed({ body, obstacle, nx, ny }: TableContact): number {
  if (obstacle instanceof Body) return (obstacle.vx - body.vx) * nx + (obstacle.vy - body.vy) * ny;
  return -body.vx * nx - body.vy * ny;
}

export const restitutionAt = ({ obstacle }: TableContact, betweenSpheres: number): number =>
  obstacle instanceof Body ? betweenSpheres : obstacle.restitution;

/** Faster than rounding can account for. */
export const isClosing = ({ body, obstacle }: TableContact): boolean => delayTo(body, obstacle) < Infinity;
