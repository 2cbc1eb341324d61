// What `solve` returns. Its `working` needs exact arithmetic, and so waits until it is asked for.
import { vec, type Vec } from '../../math/vector.ts';
import type { Impact, Outcome, Solution, ValidScene, Working } from '../types.ts';
import { exactInputOf } from './exact-input.ts';
import { quadraticOf, workingOf } from './quadratic.ts';

type SphereGivens = [x: number, y: number, vx: number, vy: number, radius: number];
type GivenZs = [z1?: number, vz1?: number, z2?: number, vz2?: number];
type Givens = [...SphereGivens, ...SphereGivens, ...GivenZs];

// A class, because a getter on an object literal makes each call several times slower.
export class LazySolution implements Solution {
  // `declare`, or each would be set twice: to undefined first.
  declare readonly outcome: Outcome;
  declare readonly impact: Impact | null;
  declare readonly final: [Vec, Vec];
  /** The caller may change its scene afterwards. A flat array is by far the cheapest copy. */
  readonly #givens: Givens;
  #working: Working | undefined;

  // The parts come one by one: gathering them in an object first costs `solve` a tenth of its speed.
  constructor(scene: ValidScene, outcome: Outcome, impact: Impact | null, final: [Vec, Vec]) {
    this.outcome = outcome;
    this.impact = impact;
    this.final = final;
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
    if (scene.dimensions === 3)
      this.#givens.push(p.position.z ?? 0, p.velocity.z ?? 0, q.position.z ?? 0, q.velocity.z ?? 0);
  }

  get working(): Working {
    const [x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2, z1, vz1, z2, vz2] = this.#givens;
    const spheres = [
      { position: vec(x1, y1, z1), velocity: vec(vx1, vy1, vz1), radius: r1 },
      { position: vec(x2, y2, z2), velocity: vec(vx2, vy2, vz2), radius: r2 },
    ] as const;
    const dimensions = z1 === undefined ? 2 : 3;
    return (this.#working ??= workingOf(quadraticOf(exactInputOf({ spheres, dimensions }).spheres)));
  }
}
