// The usual game method: move by 1/N of a span of time, test for contact, and repeat. Touching counts.
// The span is the duration, unless one is given. With no limit on the duration, one must be.
import { Exact } from '../../math/exact.ts';
import type { Range } from '../../math/range.ts';
import { finiteDuration } from './exact-input.ts';
import { distanceAt, type Quadratic } from './quadratic.ts';
import type { ExactSolution } from './solve-exactly.ts';

export const SUBSTEPS: Range = { min: 1, max: 64 };

const sampleTime = (sample: number, substeps: number, span: Exact): Exact =>
  span.times(Exact.ratio(sample, substeps));

/** Which samples k, at t = k × span / N, find the spheres in contact. None does when `first` exceeds `last`. */
export function samplesInContact(
  solution: Quadratic & Pick<ExactSolution, 'duration'>,
  substeps: number,
  span: Exact = finiteDuration(solution),
): { first: number; last: number } {
  const { a, c, roots } = solution;
  const [entry, exit = entry] = roots;
  if (!entry || !exit) return { first: 1, last: a.sign === 0 && c.sign <= 0 ? substeps : 0 };
  const rate = Exact.of(substeps).over(span);
  return {
    first: Math.max(1, Number(entry.times(rate).ceiling())),
    last: Math.min(substeps, Number(exit.times(rate).floor())),
  };
}

export function catches(solution: ExactSolution, substeps: number, span?: Exact): boolean {
  const { first, last } = samplesInContact(solution, substeps, span);
  return first <= last;
}

export interface Catch {
  readonly sample: number;
  readonly t: Exact;
  /** How long after the true impact. */
  readonly delay: Exact;
  /** How far the spheres have sunk into each other by then. */
  readonly depth: Exact;
}

export function firstCatch(
  solution: ExactSolution,
  substeps: number,
  span: Exact = finiteDuration(solution),
): Catch | null {
  const { first, last } = samplesInContact(solution, substeps, span);
  if (!solution.impact || first > last) return null;
  const t = sampleTime(first, substeps, span);
  return {
    sample: first,
    t,
    delay: t.minus(solution.impact.t0),
    depth: solution.R.minus(distanceAt(solution, t)),
  };
}

/**
 * The N from which a catch is certain: a substep no longer than the contact cannot step over it, and a contact
 * that lasts to the end of the span is found by the last sample. Null when the contact lies outside the span, and for
 * a graze before its end, which lasts no time.
 */
export function guaranteedSubsteps(
  solution: ExactSolution,
  span: Exact = finiteDuration(solution),
): bigint | null {
  const [entry, exit = entry] = solution.roots;
  if (!entry || !exit || exit.sign <= 0 || entry.compare(span) > 0) return null;
  if (exit.compare(span) >= 0) return 1n;
  return entry === exit ? null : span.over(entry.sign < 0 ? exit : exit.minus(entry)).ceiling();
}
