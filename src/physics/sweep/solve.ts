// Two spheres in straight lines. Seen from sphere 2, the gap is d + tw, and they touch when its length is R: a quadratic
// in t. Floating point answers wherever its error bound proves the outcome; any closer call is decided exactly.
import type { Vec3 } from '../../math/vector.ts';
import type { SceneInput, Solution, ValidScene } from '../types.ts';
import { exactInputOf } from './exact-input.ts';
import { checkedGivens, type CheckedInput } from './givens.ts';
import { LazySolution } from './lazy-solution.ts';
import { roundedResult, solveExactly } from './solve-exactly.ts';
import { solveQuickly } from './solve-quickly.ts';

function solveAndRound(scene: ValidScene, givens: CheckedInput): Solution {
  const { outcome, impact, final } = roundedResult(solveExactly(exactInputOf(scene)));
  return new LazySolution(givens, outcome, impact, final);
}

/** In three dimensions, every vector of the solution has a z. */
export function solve(scene: SceneInput & { readonly dimensions: 3 }): Solution<Vec3>;
/**
 * Whether and when two spheres touch within the duration, and where they end. Each input is read as the decimal
 * it prints as, and the outcome is exact. Throws a RangeError that names the field when one is out of range.
 */
export function solve(scene: SceneInput): Solution;
export function solve(scene: SceneInput): Solution {
  const givens = checkedGivens(scene);
  return solveQuickly(scene as ValidScene, givens) ?? solveAndRound(scene as ValidScene, givens);
}
