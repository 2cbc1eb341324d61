// Floating point with a running error bound, after Shewchuk's filtered predicates (1997): an answer is
// given only when the bound proves it. docs/mathematics.md derives the bounds.
import type { ValidScene, Outcome, Result } from '../types.ts';
import { advance, dot, type Vec } from '../../math/vector.ts';

/** 16 roundings of 2⁻⁵³ each; no bound below needs more than 8, reading the decimals included. */
const SLACK = 2 ** -49;
/** Added to each bound, so that anything near underflow goes to exact arithmetic. */
const UNDERFLOW = 1e-250;
/** Allowed in t₀ and n. A bounce multiplies it by less than 20, which keeps results within 1e-9. */
const TOLERANCE = 5e-11;

function goStraight({ spheres }: ValidScene, outcome: Outcome): Result {
  const first = spheres[0];
  const second = spheres[1];
  return {
    outcome,
    impact: null,
    final: [advance(first.position, first.velocity, 1), advance(second.position, second.velocity, 1)],
  };
}

function bounceAt(scene: ValidScene, t0: number, normal: Vec): Result {
  const first = scene.spheres[0];
  const second = scene.spheres[1];
  let firstPush = -2 * dot(first.velocity, normal);
  let secondPush = -2 * dot(second.velocity, normal);
  if (scene.model === 'impulse') {
    const change =
      -(1 + (scene.restitution ?? 1)) *
      ((first.velocity.x - second.velocity.x) * normal.x + (first.velocity.y - second.velocity.y) * normal.y);
    const m1 = first.mass ?? 1;
    const m2 = second.mass ?? 1;
    firstPush = change * (m2 / (m1 + m2));
    secondPush = -change * (m1 / (m1 + m2));
  }
  const p1 = advance(first.position, first.velocity, t0);
  const p2 = advance(second.position, second.velocity, t0);
  const v1 = advance(first.velocity, normal, firstPush);
  const v2 = advance(second.velocity, normal, secondPush);
  return {
    outcome: 'hit',
    impact: { t0, positions: [p1, p2], normal, velocities: [v1, v2] },
    final: [advance(p1, v1, 1 - t0), advance(p2, v2, 1 - t0)],
  };
}

const sizeOf = (v: Vec): number => Math.abs(v.x) + Math.abs(v.y);

/** The result, or null when the scene is too near a boundary for floating point to prove it. */
export function solveQuickly(scene: ValidScene): Result | null {
  const first = scene.spheres[0];
  const second = scene.spheres[1];
  // Coordinates rather than vectors: allocating those would take longer than the arithmetic.
  const dx = first.position.x - second.position.x;
  const dy = first.position.y - second.position.y;
  const wx = first.velocity.x - second.velocity.x;
  const wy = first.velocity.y - second.velocity.y;
  const R = first.radius + second.radius;

  // The errors of d and w follow the inputs' sizes, not their own: they come from subtractions.
  const dError = SLACK * (sizeOf(first.position) + sizeOf(second.position));
  const wError = SLACK * (sizeOf(first.velocity) + sizeOf(second.velocity));
  const dSize = Math.abs(dx) + Math.abs(dy) + dError;
  const wSize = Math.abs(wx) + Math.abs(wy) + wError;

  const c = dx * dx + dy * dy - R * R;
  const cError = dSize * dError + SLACK * R * R + UNDERFLOW;
  if (c < -cError) return goStraight(scene, 'overlap');
  if (c <= cError) return null;
  // Two numbers are equal exactly when they print alike.
  if (wx === 0 && wy === 0) return goStraight(scene, 'no-relative-motion');

  const halfB = dx * wx + dy * wy;
  const productError = dSize * wError + wSize * dError + UNDERFLOW;
  if (halfB > productError) return goStraight(scene, 'not-approaching');
  if (halfB >= -productError) return null;

  // Δ/4 = aR² − k² does not cancel for far, fast scenes, as b² − 4ac does.
  const a = wx * wx + wy * wy;
  const aError = wSize * wError + UNDERFLOW;
  const k = wx * dy - wy * dx;
  const quarterDelta = a * R * R - k * k;
  const deltaError =
    (aError + SLACK * a) * R * R + (2 * Math.abs(k) + productError) * productError + UNDERFLOW;
  if (quarterDelta < -deltaError) return goStraight(scene, 'miss');
  if (quarterDelta <= deltaError) return null;

  const endValue = a + 2 * halfB + c;
  const endSlope = a + halfB;
  const endError = 2 * (aError + 2 * productError + cError);
  if (endValue > endError && endSlope < -endError) return goStraight(scene, 'too-late');
  if (endValue >= -endError && endSlope <= endError) return null;

  const root = Math.sqrt(quarterDelta);
  const sumError = productError + deltaError / root;
  const timeError = cError / c + sumError / (root - halfB);
  const normalError = (sumError * wSize) / (a * R) + (2 * aError) / a;
  if (!(timeError + normalError < TOLERANCE)) return null;

  // R n = (k (−w_y, wₓ) − √(Δ/4) w) / a, since d + t₀w would cancel too.
  const normal = { x: (-k * wy - root * wx) / (a * R) + 0, y: (k * wx - root * wy) / (a * R) + 0 };
  return bounceAt(scene, Math.min(1, c / (root - halfB)), normal);
}
