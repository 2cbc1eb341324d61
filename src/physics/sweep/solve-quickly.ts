// Floating point with a running error bound, after Shewchuk's filtered predicates (1997): an answer is
// given only when the bound proves it. docs/mathematics.md derives the bounds.
import type { Solution, ValidScene } from '../types.ts';
import type { CheckedInput } from './givens.ts';
import { bounceInPlane, bounceInSpace, goStraight } from './quick-result.ts';

/** ε: sixteen roundings of u = 2⁻⁵³. Each bound that decides a sign then has a factor of 2 to spare. */
const SLACK = 2 ** -49;
/** Added to each bound, so that anything near underflow goes to exact arithmetic. */
const UNDERFLOW = 1e-250;
/** Allowed in t₀ and n. A bounce multiplies it by less than 14, which keeps results within 1e-9. */
const TOLERANCE = 5e-11;

/** The result, or null when the scene is too near a boundary for floating point to prove it. */
export function solveQuickly(scene: ValidScene, givens: CheckedInput): Solution | null {
  const { 0: x1, 1: y1, 2: vx1, 3: vy1, 4: r1, 5: x2, 6: y2, 7: vx2, 8: vy2, 9: r2 } = givens;
  // The plane is z = 0, which adds no rounding.
  const isSpace = scene.dimensions === 3;
  const z1 = isSpace ? (givens[10] as number) : 0;
  const vz1 = isSpace ? (givens[11] as number) : 0;
  const z2 = isSpace ? (givens[12] as number) : 0;
  const vz2 = isSpace ? (givens[13] as number) : 0;
  // Coordinates rather than vectors: allocating those would take longer than the arithmetic.
  const dx = x1 - x2;
  const dy = y1 - y2;
  const dz = z1 - z2;
  const wx = vx1 - vx2;
  const wy = vy1 - vy2;
  const wz = vz1 - vz2;
  const R = r1 + r2;

  // The errors of d and w follow the inputs' sizes, not their own: they come from subtractions.
  const { abs } = Math;
  const dError = SLACK * (abs(x1) + abs(y1) + abs(z1) + abs(x2) + abs(y2) + abs(z2));
  const wError = SLACK * (abs(vx1) + abs(vy1) + abs(vz1) + abs(vx2) + abs(vy2) + abs(vz2));
  const dSize = abs(dx) + abs(dy) + abs(dz) + dError;
  const wSize = abs(wx) + abs(wy) + abs(wz) + wError;

  const c = dx * dx + dy * dy + dz * dz - R * R;
  const cError = dSize * dError + SLACK * R * R + UNDERFLOW;
  if (c < -cError) return goStraight(scene, givens, 'overlap');
  if (c <= cError) return null;
  // Two numbers are equal exactly when they print alike.
  if (wx === 0 && wy === 0 && wz === 0) return goStraight(scene, givens, 'no-relative-motion');

  const halfB = dx * wx + dy * wy + dz * wz;
  const productError = dSize * wError + wSize * dError + UNDERFLOW;
  if (halfB > productError) return goStraight(scene, givens, 'not-approaching');
  if (halfB >= -productError) return null;

  // With k = w × d, Δ/4 = aR² − k·k does not cancel for far, fast scenes, as b² − 4ac does. Each product wᵢdⱼ occurs
  // in k at most once, so productError bounds the errors of k's three parts together.
  const a = wx * wx + wy * wy + wz * wz;
  const aError = wSize * wError + UNDERFLOW;
  const kx = wy * dz - wz * dy;
  const ky = wz * dx - wx * dz;
  const kz = wx * dy - wy * dx;
  const kSize = abs(kx) + abs(ky) + abs(kz);
  const quarterDelta = a * R * R - (kx * kx + ky * ky + kz * kz);
  const deltaError = (aError + SLACK * a) * R * R + (2 * kSize + productError) * productError + UNDERFLOW;
  if (quarterDelta < -deltaError) return goStraight(scene, givens, 'miss');
  if (quarterDelta <= deltaError) return null;

  // f(T) and f′(T)/2 at the duration T. Each coefficient's error is scaled by its power of T. Doubling adds 16
  // roundings of every term, where reading T and evaluating need 6.
  const T = scene.duration ?? 1;
  const endSlope = a * T + halfB;
  const endValue = (a * T + 2 * halfB) * T + c;
  const slopeError = 2 * (aError * T + productError);
  const endError = 2 * ((aError * T + 2 * productError) * T + cError);
  if (endValue > endError && endSlope < -slopeError) return goStraight(scene, givens, 'too-late');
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
  if (!isSpace) return bounceInPlane(scene, givens, t0, { x, y });
  return bounceInSpace(scene, givens, t0, { x, y, z: (kx * wy - ky * wx - root * wz) / (a * R) + 0 });
}
