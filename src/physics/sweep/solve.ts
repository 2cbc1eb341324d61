import { checkScene } from '../limits.ts';
import { quadraticOf, workingOf } from './quadratic.ts';
import { roundedResult, solveExactly } from './solve-exactly.ts';
import { solveQuickly } from './solve-quickly.ts';
import type { ValidScene, Result, SceneInput, Solution, Working } from '../types.ts';
import { vec } from '../../math/vector.ts';

type SphereGivens = [x: number, y: number, vx: number, vy: number, radius: number];
type Givens = [...SphereGivens, ...SphereGivens];

// A class, because a getter on an object literal makes each call several times slower.
class LazySolution implements Solution {
  readonly outcome: Result['outcome'];
  readonly impact: Result['impact'];
  readonly final: Result['final'];
  /** The caller may change its scene afterwards. A flat array is by far the cheapest copy. */
  readonly #givens: Givens;
  #working: Working | undefined;

  constructor(scene: ValidScene, result: Result) {
    this.outcome = result.outcome;
    this.impact = result.impact;
    this.final = result.final;
    const p = scene.spheres[0];
    const q = scene.spheres[1];
    this.#givens = [
      p.position.x,
      p.position.y,
      p.velocity.x,
      p.velocity.y,
      p.radius,
      q.position.x,
      q.position.y,
      q.velocity.x,
      q.velocity.y,
      q.radius,
    ];
  }

  get working(): Working {
    const [x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2] = this.#givens;
    const spheres = [
      { position: vec(x1, y1), velocity: vec(vx1, vy1), radius: r1 },
      { position: vec(x2, y2), velocity: vec(vx2, vy2), radius: r2 },
    ] as const;
    return (this.#working ??= workingOf(quadraticOf({ spheres })));
  }
}

/**
 * Whether and when two spheres touch during one step, and where they end. Each input is read as the decimal
 * it prints as, and the outcome is exact. Throws a RangeError that names the field when one is out of range.
 */
export function solve(scene: SceneInput): Solution {
  checkScene(scene);
  return new LazySolution(scene, solveQuickly(scene) ?? roundedResult(solveExactly(scene)));
}
