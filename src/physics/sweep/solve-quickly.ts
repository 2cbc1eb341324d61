// Floating point with a running error bound, after Shewchuk's filtered predicates (1997): an answer is
// given only when the bound proves it. docs/mathematics.md derives the bounds.
import type { Solution, ValidScene } from '../types.ts';
import { bounceInPlane, bounceInSpace, goStraight } from './quick-result.ts';

/**
 * 16 roundings of u = 2⁻⁵³ each. With |·| the sum of a vector's absolute coordinates and P = |C₁| + |C₂|, reading the
 * decimals and subtracting leave 2uP in d, and likewise in w. The most is needed by c in space: 4u |d| P from d, 3u for
 * three squares and their sum, and u for the subtraction, so 8.
 */
const SLACK = 2 ** -49;
/** Added to each bound, so that anything near underflow goes to exact arithmetic. */
const UNDERFLOW = 1e-250;
/** Allowed in t₀ and n. A bounce multiplies it by less than 20, which keeps results within 1e-9. */
const TOLERANCE = 5e-11;

/** The result, or null when the scene is too near a boundary for floating point to prove it. */
export function solveQuickly(scene: ValidScene): Solution | null {
  const { position: c1, velocity: v1, radius: r1 } = scene.spheres[0];
  const { position: c2, velocity: v2, radius: r2 } = scene.spheres[1];
  // The plane is z = 0, which adds no rounding.
  const isSpace = scene.dimensions === 3;
  const z1 = isSpace ? (c1.z ?? 0) : 0;
  const z2 = isSpace ? (c2.z ?? 0) : 0;
  const vz1 = isSpace ? (v1.z ?? 0) : 0;
  const vz2 = isSpace ? (v2.z ?? 0) : 0;
  // Coordinates rather than vectors: allocating those would take longer than the arithmetic.
  const dx = c1.x - c2.x;
  const dy = c1.y - c2.y;
  const dz = z1 - z2;
  const wx = v1.x - v2.x;
  const wy = v1.y - v2.y;
  const wz = vz1 - vz2;
  const R = r1 + r2;

  // The errors of d and w follow the inputs' sizes, not their own: they come from subtractions.
  const { abs } = Math;
  const dError = SLACK * (abs(c1.x) + abs(c1.y) + abs(z1) + abs(c2.x) + abs(c2.y) + abs(z2));
  const wError = SLACK * (abs(v1.x) + abs(v1.y) + abs(vz1) + abs(v2.x) + abs(v2.y) + abs(vz2));
  const dSize = abs(dx) + abs(dy) + abs(dz) + dError;
  const wSize = abs(wx) + abs(wy) + abs(wz) + wError;

  const c = dx * dx + dy * dy + dz * dz - R * R;
  const cError = dSize * dError + SLACK * R * R + UNDERFLOW;
  if (c < -cError) return goStraight(scene, 'overlap');
  if (c <= cError) return null;
  // Two numbers are equal exactly when they print alike.
  if (wx === 0 && wy === 0 && wz === 0) return goStraight(scene, 'no-relative-motion');

  const halfB = dx * wx + dy * wy + dz * wz;
  const productError = dSize * wError + wSize * dError + UNDERFLOW;
  if (halfB > productError) return goStraight(scene, 'not-approaching');
  if (halfB >= -productError) return null;

  // With k = w × d, Δ/4 = aR² − k·k does not cancel for far, fast scenes, as b² − 4ac does. Each product wᵢdⱼ occurs
  // in k at most once, so productError bounds the errors of k's three parts together, and k·k is out by at most
  // (2|k| + δk) δk. Its own 4 roundings are within that bound's slack, since δk ≥ 32u |k|.
  const a = wx * wx + wy * wy + wz * wz;
  const aError = wSize * wError + UNDERFLOW;
  const kx = wy * dz - wz * dy;
  const ky = wz * dx - wx * dz;
  const kz = wx * dy - wy * dx;
  const kSize = abs(kx) + abs(ky) + abs(kz);
  const quarterDelta = a * R * R - (kx * kx + ky * ky + kz * kz);
  const deltaError = (aError + SLACK * a) * R * R + (2 * kSize + productError) * productError + UNDERFLOW;
  if (quarterDelta < -deltaError) return goStraight(scene, 'miss');
  if (quarterDelta <= deltaError) return null;

  // f(T) and f′(T)/2 at the duration T. Each coefficient's error is scaled by its power of T. Doubling adds 16
  // roundings of every term, where reading T and evaluating need 6.
  const T = scene.duration ?? 1;
  const endSlope = a * T + halfB;
  const endValue = (a * T + 2 * halfB) * T + c;
  const slopeError = 2 * (aError * T + productError);
  const endError = 2 * ((aError * T + 2 * productError) * T + cError);
  if (endValue > endError && endSlope < -slopeError) return goStraight(scene, 'too-late');
  if (endValue >= -endError && endSlope <= slopeError) return null;

  const root = Math.sqrt(quarterDelta);
  const sumError = productError + deltaError / root;
  const timeError = cError / c + sumError / (root - halfB);
  const normalError = (sumError * wSize) / (a * R) + (2 * aError) / a;
  if (!(timeError + normalError < TOLERANCE)) return null;

  // R n = (k × w − √(Δ/4) w) / a, since d + t₀w would cancel too.
  const x = (ky * wz - kz * wy - root * wx) / (a * R) + 0;
  const y = (kz * wx - kx * wz - root * wy) / (a * R) + 0;
  const t0 = Math.min(T, c / (root - halfB));
  if (!isSpace) return bounceInPlane(scene, t0, { x, y });
  return bounceInSpace(scene, t0, { x, y, z: (kx * wy - ky * wx - root * wz) / (a * R) + 0 });
}
