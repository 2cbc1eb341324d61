// When a sphere would next touch something if nothing else happened. Infinity means never.
// A prediction depends on the two bodies alone, not on when it is made, so the grid cannot change a run.
import { Body, RADIUS, read, T, VX, VY, X, Y, type Obstacle, type Wall } from './bodies.ts';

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

/** Counted from `t`. This is the engine's inner loop, so it reads the spheres' numbers directly. */
function delayToSphere(states: Float64Array, a: number, b: number, t: number): number {
  const avx = read(states, a, VX);
  const avy = read(states, a, VY);
  const bvx = read(states, b, VX);
  const bvy = read(states, b, VY);
  const sinceA = t - read(states, a, T);
  const sinceB = t - read(states, b, T);
  const dx = read(states, a, X) + avx * sinceA - (read(states, b, X) + bvx * sinceB);
  const dy = read(states, a, Y) + avy * sinceA - (read(states, b, Y) + bvy * sinceB);
  const speeds = Math.abs(avx) + Math.abs(avy) + (Math.abs(bvx) + Math.abs(bvy));
  return delayToPoint(
    dx,
    dy,
    avx - bvx,
    avy - bvy,
    read(states, a, RADIUS) + read(states, b, RADIUS),
    speeds,
  );
}

/** Counted from the sphere's own time. It reaches the wall's line, and if that is past an end, perhaps the end. */
function delayToWall({ x, y, vx, vy, radius, roughSpeed }: Body, wall: Wall): number {
  const across = wall.across(x, y);
  const closing = (vx * wall.uy - vy * wall.ux) * Math.sign(across);
  const nearsLine = closing > ROUNDING * roughSpeed;
  const delay = nearsLine ? Math.max(0, (Math.abs(across) - radius) / closing) : 0;
  const end = wall.endAt(wall.along(x + vx * delay, y + vy * delay));
  if (end) return delayToPoint(x - end.x, y - end.y, vx, vy, radius, roughSpeed);
  return nearsLine ? delay : Infinity;
}

/** For bodies that have been moved to the same time. */
export const delayTo = (body: Body, obstacle: Obstacle): number =>
  obstacle instanceof Body
    ? delayToSphere(body.states, body.index, obstacle.index, body.t)
    : delayToWall(body, obstacle);

export const wallImpactTime = (body: Body, wall: Wall): number => body.t + delayToWall(body, wall);

export function sphereImpactTime(states: Float64Array, a: number, b: number): number {
  const t = Math.max(read(states, a, T), read(states, b, T));
  return t + delayToSphere(states, a, b, t);
}
