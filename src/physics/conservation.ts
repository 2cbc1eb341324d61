// Momentum and energy on each side of the bounce.
import { Exact } from '../math/exact.ts';
import { ExactVec } from '../math/exact-vector.ts';
import type { Quadratic } from './sweep/quadratic.ts';
import { forBoth, type Pair } from './types.ts';

export interface Totals {
  readonly velocities: Pair<ExactVec>;
  readonly momenta: Pair<ExactVec>;
  readonly energies: Pair<Exact>;
  readonly momentum: ExactVec;
  readonly energy: Exact;
}

export function totalsOf(
  { spheres }: Quadratic,
  velocities: Pair<ExactVec> = forBoth((index) => spheres[index].velocity),
): Totals {
  const momenta = forBoth((index) => velocities[index].times(spheres[index].mass));
  const energies = forBoth((index) => momenta[index].dot(velocities[index]).over(2));
  return {
    velocities,
    momenta,
    energies,
    momentum: momenta[0].plus(momenta[1]),
    energy: energies[0].plus(energies[1]),
  };
}

/** Pairs of cos² and degrees. With a rational cos², no other angle is a whole number of degrees. */
const WHOLE_ANGLES = [
  [1, 0],
  [0.75, 30],
  [0.5, 45],
  [0.25, 60],
  [0, 90],
] as const;
/** Gives a floating-point angle endless-looking digits, so that it is never shown as exact. */
const NEARLY_ONE = Exact.of(1).plus(1e-20);

/** In degrees, from 0 to 180; null when either vector is zero. */
export function angleBetween(u: ExactVec, v: ExactVec): Exact | null {
  if (u.isZero || v.isZero) return null;
  const along = u.dot(v);
  const cosineSquared = along.squared().over(u.dot(u).times(v.dot(v)));
  const whole = WHOLE_ANGLES.find(([square]) => cosineSquared.compare(square) === 0);
  if (whole) return Exact.of(along.sign < 0 ? 180 - whole[1] : whole[1]);

  const tangent = u.cross(v).over(along).abs();
  // A tiny tangent is its own angle, and might underflow as a number.
  const radians =
    tangent.compare(1e-12) < 0 ? Exact.of(tangent.round(17)) : Exact.of(Math.atan(tangent.toNumber()));
  const acute = radians.times(180 / Math.PI).times(NEARLY_ONE);
  return along.sign < 0 ? acute.negated().plus(180) : acute;
}

/** In degrees from the x axis towards the y axis, from −180 to 180. */
export function headingOf(v: ExactVec): Exact | null {
  const angle = angleBetween(ExactVec.of({ x: 1, y: 0 }), v);
  return angle && v.y.sign < 0 ? angle.negated() : angle;
}

/** Between a velocity's line and the normal's: from 0 to 90 degrees. */
export const angleToNormal = (velocity: ExactVec, normal: ExactVec): Exact | null =>
  angleBetween(velocity, velocity.dot(normal).sign < 0 ? normal.times(-1) : normal);
