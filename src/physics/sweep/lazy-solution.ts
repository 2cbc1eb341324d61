// What `solve` returns. Its `working` needs exact arithmetic, and so waits until it is asked for.
import { vec, type Vec } from '../../math/vector.ts';
import type { Impact, Outcome, Solution, Working } from '../types.ts';
import { exactInputOf } from './exact-input.ts';
import type { CheckedInput } from './givens.ts';
import { formQuadratic, workingOf } from './quadratic.ts';

// A class, because a getter on an object literal makes each call several times slower.
export class LazySolution implements Solution {
  // `declare`, or each would be set twice: to undefined first.
  declare readonly outcome: Outcome;
  declare readonly impact: Impact | null;
  declare readonly final: [Vec, Vec];
  readonly #givens: CheckedInput;
  #working: Working | undefined;

  // The parts come one by one: gathering them in an object first costs `solve` a tenth of its speed.
  constructor(givens: CheckedInput, outcome: Outcome, impact: Impact | null, final: [Vec, Vec]) {
    this.outcome = outcome;
    this.impact = impact;
    this.final = final;
    this.#givens = givens;
  }

  get working(): Working {
    const [x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2, z1, vz1, z2, vz2] = this.#givens;
    const spheres = [
      { position: vec(x1, y1, z1), velocity: vec(vx1, vy1, vz1), radius: r1 },
      { position: vec(x2, y2, z2), velocity: vec(vx2, vy2, vz2), radius: r2 },
    ] as const;
    const dimensions = z1 === undefined ? 2 : 3;
    return (this.#working ??= workingOf(formQuadratic(exactInputOf({ spheres, dimensions }).spheres)));
  }
}
