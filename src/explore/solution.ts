import { exactOf } from '../language/given.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { roundStep } from '../math/snap.ts';
import { distance, length } from '../math/vector.ts';
import { closestWithin, withinRange, type TimeRange } from '../physics/sweep/closeness.ts';
import { exactPositionsAt, solveExactly, type ExactSolution } from '../physics/sweep/solve-exactly.ts';
import type { Pair } from '../physics/types.ts';
import type { Scene } from './scene.ts';

/** The outcome, t₀, the impact and the final positions. What is drawn is rounded from what is written. */
export interface SceneSolution extends ExactSolution {
  readonly scene: Scene;
  /** How much time is shown: the duration, or with no limit, a round time by which everything has happened. */
  readonly span: Exact;
  /** At the end of the span. */
  readonly final: Pair<ExactVec>;
  /** As if nothing bounced. Few views need it, and its root is dear. */
  readonly closest: () => { readonly t: Exact; readonly distance: Exact };
  /** Null when no range is asked about; `times` is null when they never come that close. */
  readonly within: { readonly distance: Exact; readonly times: TimeRange | null } | null;
}

const roundTime = (time: number) =>
  roundStep(Math.min(1e100, Math.max(1e-100, time)), [1, 1.5, 2, 3, 4, 5, 6, 8]);

/** About how long the faster sphere takes to cross the scene. It depends on the givens alone. */
export function crossingTime({ spheres: [first, second] }: Scene): number {
  const size = Math.max(distance(first.position, second.position), first.radius + second.radius);
  const time = size / Math.max(length(first.velocity), length(second.velocity));
  return time > 0 && Number.isFinite(time) ? time : 1;
}

function spanOf(scene: Scene, solution: ExactSolution, within: SceneSolution['within']): Exact {
  const { duration, impact, a, b } = solution;
  const start = solution.start.toNumber();
  if (duration) return duration;
  const events = [impact?.t0 ?? (a.sign === 0 ? null : b.over(a.times(-2))), within?.times?.to];
  const last = Math.max(0, ...events.map((t) => t?.toNumber() ?? 0));
  return Exact.of(roundTime(last > start ? start + 1.3 * (last - start) : start + crossingTime(scene)));
}

export const solveScene = memoiseByIdentity((scene: Scene): SceneSolution => {
  const solution = solveExactly(scene.exact);
  const range = scene.values.within === null ? null : exactOf(scene.values.within);
  const within = range && { distance: range, times: withinRange(solution, range) };
  const span = spanOf(scene, solution, within);
  let closest: ReturnType<SceneSolution['closest']> | undefined;
  return {
    ...solution,
    scene,
    span,
    within,
    final: exactPositionsAt(solution, span),
    closest: () => (closest ??= closestWithin(solution)),
  };
});
