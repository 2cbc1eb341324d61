import { Exact } from '../math/exact.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { exactInputOf } from '../physics/sweep/exact-input.ts';
import { exactPositionsAt, solveExactly, type ExactSolution } from '../physics/sweep/solve-exactly.ts';
import type { Pair } from '../physics/types.ts';
import type { Scene } from './scene.ts';

/** The outcome, t₀, the impact and the final positions. What is drawn is rounded from what is written. */
export interface SceneSolution extends ExactSolution {
  readonly scene: Scene;
  readonly final: Pair<ExactVec>;
}

export const solveScene = memoiseByIdentity((scene: Scene): SceneSolution => {
  const solution = solveExactly(exactInputOf(scene));
  return { ...solution, scene, final: exactPositionsAt(solution, Exact.of(1)) };
});
