import { checkScene } from './limits.ts';
import { quadraticOf, workingOf } from './quadratic.ts';
import { roundedResult, solveExactly } from './solve-exactly.ts';
import { solveQuickly } from './solve-quickly.ts';
import type { CheckedScene, Result, SceneInput, Solution, Working } from './types.ts';

// A class, because a getter on an object literal makes each call several times slower.
class LazySolution implements Solution {
  readonly outcome: Result['outcome'];
  readonly impact: Result['impact'];
  readonly final: Result['final'];
  readonly #scene: CheckedScene;
  #working: Working | undefined;

  constructor(scene: CheckedScene, result: Result) {
    this.outcome = result.outcome;
    this.impact = result.impact;
    this.final = result.final;
    this.#scene = scene;
  }

  get working(): Working {
    return (this.#working ??= workingOf(quadraticOf(this.#scene)));
  }
}

/**
 * Whether and when two spheres touch during one step, and where they end. Each input is read as the decimal
 * it prints as, and the outcome is exact. Throws a RangeError that names the field when one is out of range.
 */
export function solve(input: SceneInput): Solution {
  const scene = checkScene(input);
  return new LazySolution(scene, solveQuickly(scene) ?? roundedResult(solveExactly(scene)));
}
