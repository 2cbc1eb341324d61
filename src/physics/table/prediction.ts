// When a sphere would next touch something if nothing else happened. Infinity means never.
// A prediction depends on the two bodies alone, not on when it is made, so the grid cannot change a run.
import { Body, type Struck, type Wall } from './bodies.ts';
import type { States } from './states.ts';

/** Surfaces touch when their gap is within this share of the radii. */
export const TOUCHING = 1e-12;
/** A sum of a few rounded products is uncertain by this share of their size. */
export const ROUNDING = 8 * Number.EPSILON;

/**
 * The smaller root of ‖d + t w‖² = R², in the form that does not cancel (docs/mathematics.md).
 * `speeds` sizes the rounding in w: closing more slowly than that is resting.
 */
function delayToPoint(dx: number, dy: number, wx: number, wy: number, R: number, speeds: number): number {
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

/** Counted from `t`. This is the engine's inner loop, so it reads the spheres' numbers directly. */
function delayToSphere(states: States, a: number, b: number, t: number): number {
  const avx = states.vx(a);
  const avy = states.vy(a);
  const bvx = states.vx(b);
  const bvy = states.vy(b);
  const sinceA = t - states.t(a);
  const sinceB = t - states.t(b);
  const ax = states.x(a) + avx * sinceA;
  const ay = states.y(a) + avy * sinceA;
  const bx = states.x(b) + bvx * sinceB;
  const by = states.y(b) + bvy * sinceB;
  const { abs } = Math;
  const R = resolvable(states.radius(a) + states.radius(b), (abs(ax + bx) + abs(ay + by)) / 2);
  return delayToPoint(ax - bx, ay - by, avx - bvx, avy - bvy, R, abs(avx) + abs(avy) + (abs(bvx) + abs(bvy)));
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
  obstacle instanceof Body
    ? delayToSphere(body.states, body.index, obstacle.index, body.t)
    : delayToWall(body, obstacle);

export const wallImpactTime = (body: Body, wall: Wall): number => body.t + delayToWall(body, wall);

export function sphereImpactTime(states: States, a: number, b: number): number {
  const t = Math.max(states.t(a), states.t(b));
  return t + delayToSphere(states, a, b, t);
}
