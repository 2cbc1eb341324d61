// When a sphere would next touch something if nothing else happened. Infinity means never.
// A prediction depends on the two bodies alone, not on when it is made, so the grid cannot change a run.
import { Body, type Struck, type Wall } from './bodies.ts';

/** Surfaces touch when their gap is within this share of the radii. */
export const TOUCHING = 1e-12;
/** A sum of a few rounded products is uncertain by this share of their size. */
export const ROUNDING = 8 * Number.EPSILON;

/**
 * The smaller root of ‖d + t w‖² = R², in the form that does not cancel (docs/mathematics.md).
 * `speeds` sizes the rounding in w: closing more slowly than that is resting.
 */
export function delayToPoint(
  dx: number,
  dy: number,
  wx: number,
  wy: number,
  R: number,
  speeds: number,
): number {
  const halfB = dx * wx + dy * wy;
  if (halfB >= -ROUNDING * speeds * R) return Infinity;
  const aRR = (wx * wx + wy * wy) * R * R;
  const k = wx * dy - wy * dx;
  const quarterDelta = aRR - k * k;
  // A path that goes no deeper than touching is a graze, which pushes nothing.
  if (quarterDelta <= 2 * TOUCHING * aRR) return Infinity;
  const c = dx * dx + dy * dy - R * R;
  return c <= 0 ? 0 : c / (Math.sqrt(quarterDelta) - halfB);
}

/** A radius below the rounding of coordinates of this size would leave no telling which side a sphere is on. */
function resolvable(radius: number, size: number): number {
  return radius > ROUNDING * size ? radius : ROUNDING * size;
}

/** The distance between two spheres' centres at which they touch, when they are about (ax, ay) and (bx, by). */
export const reachOfPair = (radii: number, ax: number, ay: number, bx: number, by: number): number =>
  resolvable(radii, (Math.abs(ax + bx) + Math.abs(ay + by)) / 2);

/** Counted from `t`. */
function delayToSphere(a: Body, b: Body, t: number): number {
  const ax = a.xAt(t);
  const ay = a.yAt(t);
  const bx = b.xAt(t);
  const by = b.yAt(t);
  const R = reachOfPair(a.radius + b.radius, ax, ay, bx, by);
  return delayToPoint(ax - bx, ay - by, a.vx - b.vx, a.vy - b.vy, R, a.roughSpeed + b.roughSpeed);
}

/** Counted from the sphere's own time. It reaches the wall's line, and if that is past an end, perhaps the end. */
function delayToWall(body: Body, wall: Wall): number {
  const { x, y, vx, vy, roughSpeed } = body;
  const radius = resolvable(body.radius, wall.largestCoordinate);
  const across = wall.across(x, y);
  const closing = (vx * wall.uy - vy * wall.ux) * Math.sign(across);
  const nearsLine = closing > ROUNDING * roughSpeed;
  const delay = nearsLine ? Math.max(0, (Math.abs(across) - radius) / closing) : 0;
  const end = wall.endAt(wall.along(x + vx * delay, y + vy * delay));
  if (end) return delayToPoint(x - end.x, y - end.y, vx, vy, radius, roughSpeed);
  return nearsLine ? delay : Infinity;
}

/** For bodies that have been moved to the same time. */
export const delayTo = (body: Body, obstacle: Struck): number =>
  obstacle instanceof Body ? delayToSphere(body, obstacle, body.t) : delayToWall(body, obstacle);

export const wallImpactTime = (body: Body, wall: Wall): number => body.t + delayToWall(body, wall);

export function sphereImpactTime(a: Body, b: Body): number {
  const t = Math.max(a.t, b.t);
  return t + delayToSphere(a, b, t);
}
