// How near the centres come over start ≤ t ≤ duration, as if nothing bounced.
import { Exact } from '../../math/exact.ts';
import { distanceAt, formQuadratic, type Quadratic } from './quadratic.ts';
import type { ExactSolution } from './solve-exactly.ts';

export interface TimeRange {
  readonly from: Exact;
  /** Null when it never ends. */
  readonly to: Exact | null;
}

type Limited = Quadratic & Pick<ExactSolution, 'duration' | 'start'>;

const notBefore = (t: Exact, start: Exact): Exact => (t.compare(start) < 0 ? start : t);
const notAfter = (t: Exact, end: Exact | null): Exact => (end && t.compare(end) > 0 ? end : t);

/** At the parabola's vertex, or at the end of the duration nearest to it. A constant gap gives the start. */
export function closestWithin(solution: Limited): { t: Exact; distance: Exact } {
  const { a, b, duration, start } = solution;
  const t = a.sign === 0 ? start : notAfter(notBefore(b.over(a.times(-2)), start), duration);
  return { t, distance: distanceAt(solution, t) };
}

/** When the centres are at most `distance` apart; null when they never are. It may be a single instant. */
export function withinRange({ spheres, duration, start }: Limited, distance: Exact): TimeRange | null {
  if (distance.sign < 0) return null;
  const { a, c, roots } = formQuadratic(spheres, distance);
  if (a.sign === 0) return c.sign <= 0 ? { from: start, to: duration } : null;
  const [entry, exit = entry] = roots;
  if (!entry || !exit || exit.compare(start) < 0 || (duration && entry.compare(duration) > 0)) return null;
  return { from: notBefore(entry, start), to: notAfter(exit, duration) };
}
