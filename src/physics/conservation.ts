// Momentum and energy on each side of the bounce.
import { ExactVec } from '../math/exact-vector.ts';
import type { Exact } from '../math/exact.ts';
import { atan2 } from '../math/trigonometry.ts';
import type { Quadratic } from './sweep/quadratic.ts';
import { forBoth, type Pair } from './types.ts';

export interface Totals {
  readonly velocities: Pair<ExactVec>;
  readonly momenta: Pair<ExactVec>;
  readonly energies: Pair<Exact>;
  readonly momentum: ExactVec;
  readonly energy: Exact;
}

/** `speedUnit` is the velocities' unit in m/s, for momenta in N s and energies in joules. */
export function totalsOf(
  { spheres }: Quadratic,
  velocities: Pair<ExactVec> = forBoth((index) => spheres[index].velocity),
  speedUnit: Exact | number = 1,
): Totals {
  const momenta = forBoth((index) => velocities[index].times(spheres[index].mass).times(speedUnit));
  const energies = forBoth((index) => momenta[index].dot(velocities[index]).times(speedUnit).over(2));
  return {
    velocities,
    momenta,
    energies,
    momentum: momenta[0].plus(momenta[1]),
    energy: energies[0].plus(energies[1]),
  };
}

/** In degrees, from 0 to 180; null when either vector is zero. */
export function angleBetween(u: ExactVec, v: ExactVec): Exact | null {
  if (u.isZero || v.isZero) return null;
  return atan2(u.z || v.z ? u.crossSquared(v).sqrt() : u.cross(v).abs(), u.dot(v));
}

/** In degrees from the x axis towards the y axis, from −180 to 180. */
export function headingOf(v: ExactVec): Exact | null {
  const angle = angleBetween(ExactVec.of({ x: 1, y: 0 }), v);
  return angle && v.y.sign < 0 ? angle.negated() : angle;
}

/** Between a velocity's line and the normal's: from 0 to 90 degrees. */
export const angleToNormal = (velocity: ExactVec, normal: ExactVec): Exact | null =>
  angleBetween(velocity, velocity.dot(normal).sign < 0 ? normal.times(-1) : normal);
