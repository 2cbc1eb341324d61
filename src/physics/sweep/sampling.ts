// The usual game method: move by 1/N of the step, test for contact, and repeat. Touching counts.
import { Exact } from '../../math/exact.ts';
import type { Range } from '../../math/range.ts';
import { distanceAt, type Quadratic } from './quadratic.ts';
import type { ExactSolution } from './solve-exactly.ts';

export const SUBSTEPS: Range = { min: 1, max: 64 };

/** Which samples k, at t = k/N, find the spheres in contact. None does when `first` exceeds `last`. */
export function samplesInContact(
  { a, c, roots }: Quadratic,
  substeps: number,
): { first: number; last: number } {
  const [entry, exit = entry] = roots;
  if (!entry || !exit) return { first: 1, last: a.sign === 0 && c.sign <= 0 ? substeps : 0 };
  return {
    first: Math.max(1, Number(entry.times(substeps).ceiling())),
    last: Math.min(substeps, Number(exit.times(substeps).floor())),
  };
}

export function catches(solution: ExactSolution, substeps: number): boolean {
  const { first, last } = samplesInContact(solution, substeps);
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

export function firstCatch(solution: ExactSolution, substeps: number): Catch | null {
  const { first, last } = samplesInContact(solution, substeps);
  if (!solution.impact || first > last) return null;
  const t = Exact.ratio(first, substeps);
  return {
    sample: first,
    t,
    delay: t.minus(solution.impact.t0),
    depth: solution.R.minus(distanceAt(solution, t)),
  };
}

/**
 * The N from which a catch is certain: a substep no longer than the contact cannot step over it, and a contact
 * that lasts until t = 1 is found by the last sample. Null for a graze within the step, which lasts no time.
 */
export function guaranteedSubsteps({ roots }: ExactSolution): bigint | null {
  const [entry, exit = entry] = roots;
  if (!entry || !exit) return null;
  if (exit.compare(1) >= 0) return 1n;
  return entry === exit ? null : Exact.of(1).over(exit.minus(entry)).ceiling();
}
