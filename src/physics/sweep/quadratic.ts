import type { ExactVec } from '../../math/exact-vector.ts';
import type { Exact } from '../../math/exact.ts';
import type { Outcome, Pair, Working } from '../types.ts';
import type { ExactSphere } from './exact-input.ts';

/** f(t) = ‖d + t w‖² − R² = a t² + b t + c, exactly. */
export interface Quadratic {
  readonly spheres: Pair<ExactSphere>;
  readonly d: ExactVec;
  readonly w: ExactVec;
  readonly R: Exact;
  readonly a: Exact;
  readonly b: Exact;
  readonly c: Exact;
  readonly delta: Exact;
  /** None, one or two, in increasing order. */
  readonly roots: readonly Exact[];
}

function rootsOf(a: Exact, b: Exact, delta: Exact): Exact[] {
  if (a.sign === 0 || delta.sign < 0) return [];
  const root = delta.sqrt();
  const offsets = delta.sign === 0 ? [root] : [root.negated(), root];
  return offsets.map((offset) => offset.minus(b).over(a.times(2)));
}

/** R is the distance between the centres at which f is 0: that of contact, unless another is given. */
export function formQuadratic(
  spheres: Pair<ExactSphere>,
  R: Exact = spheres[0].radius.plus(spheres[1].radius),
): Quadratic {
  const [first, second] = spheres;
  const d = first.position.minus(second.position);
  const w = first.velocity.minus(second.velocity);
  const a = w.dot(w);
  const b = d.dot(w).times(2);
  const c = d.dot(d).minus(R.squared());
  const delta = b.squared().minus(a.times(c).times(4));
  return { spheres, d, w, R, a, b, c, delta, roots: rootsOf(a, b, delta) };
}

export const valueAt = ({ a, b, c }: Quadratic, t: Exact): Exact => a.times(t).plus(b).times(t).plus(c);

export const slopeAt = ({ a, b }: Quadratic, t: Exact): Exact => a.times(t).times(2).plus(b);

export function outcomeOf(quadratic: Quadratic, duration: Exact | null, start: Exact): Outcome {
  const { a, delta } = quadratic;
  const [b, c] = [slopeAt(quadratic, start), valueAt(quadratic, start)];
  if (c.sign < 0) return 'overlap';
  if (a.sign === 0) return 'no-relative-motion';
  if (b.sign >= 0) return 'not-approaching';
  if (delta.sign < 0) return 'miss';
  // Both roots lie after the duration when f is still positive and still falling at its end.
  if (duration && valueAt(quadratic, duration).sign > 0 && slopeAt(quadratic, duration).sign < 0)
    return 'too-late';
  return delta.sign === 0 ? 'graze' : 'hit';
}

/** The distance between the centres at time t if nothing bounces. */
export const distanceAt = ({ d, w }: Quadratic, t: Exact): Exact => d.plus(w.times(t)).length();

/** The parabola's vertex, where the centres are nearest. */
export function closestApproach(quadratic: Quadratic): { t: Exact; distance: Exact } | null {
  if (quadratic.a.sign === 0) return null;
  const t = quadratic.b.over(quadratic.a.times(-2));
  return { t, distance: distanceAt(quadratic, t) };
}

export function workingOf(quadratic: Quadratic): Working {
  const { d, w, R, a, b, c, delta, roots } = quadratic;
  const closest = closestApproach(quadratic);
  return {
    d: d.toVec(),
    w: w.toVec(),
    R: R.toNumber(),
    a: a.toNumber(),
    b: b.toNumber(),
    c: c.toNumber(),
    discriminant: delta.toNumber(),
    roots: roots.map((root) => root.toNumber()),
    closest: closest && { t: closest.t.toNumber(), distance: closest.distance.toNumber() },
  };
}
