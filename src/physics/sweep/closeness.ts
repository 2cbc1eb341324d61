// How near the centres come over 0 ≤ t ≤ duration, as if nothing bounced.
import { Exact } from '../../math/exact.ts';
import { distanceAt, formQuadratic, type Quadratic } from './quadratic.ts';
import type { ExactSolution } from './solve-exactly.ts';

export interface TimeRange {
  readonly from: Exact;
  /** Null when it never ends. */
  readonly to: Exact | null;
}

type Limited = Quadratic & Pick<ExactSolution, 'duration'>;

const notBeforeStart = (t: Exact): Exact => (t.sign < 0 ? Exact.of(0) : t);
const notAfter = (t: Exact, end: Exact | null): Exact => (end && t.compare(end) > 0 ? end : t);

/** At the parabola's vertex, or at the end of the duration nearest to it. A constant gap gives t = 0. */
export function closestWithin(solution: Limited): { t: Exact; distance: Exact } {
  const { a, b, duration } = solution;
  const t = a.sign === 0 ? Exact.of(0) : notAfter(notBeforeStart(b.over(a.times(-2))), duration);
  return { t, distance: distanceAt(solution, t) };
}

/** When the centres are at most `distance` apart; null when they never are. It may be a single instant. */
export function withinRange({ spheres, duration }: Limited, distance: Exact): TimeRange | null {
  if (distance.sign < 0) return null;
  const { a, c, roots } = formQuadratic(spheres, distance);
  if (a.sign === 0) return c.sign <= 0 ? { from: Exact.of(0), to: duration } : null;
  const [entry, exit = entry] = roots;
  if (!entry || !exit || exit.sign < 0 || (duration && entry.compare(duration) > 0)) return null;
  return { from: notBeforeStart(entry), to: notAfter(exit, duration) };
}
