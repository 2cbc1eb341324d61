import { Exact } from '../../math/exact.ts';
import type { ExactVec } from '../../math/exact-vector.ts';
import { outcomeOf, quadraticOf, type Quadratic } from './quadratic.ts';
import { forBoth, type ValidScene, type Outcome, type Pair, type Result } from '../types.ts';
import type { Vec } from '../../math/vector.ts';

export interface ExactImpact {
  readonly t0: Exact;
  readonly positions: Pair<ExactVec>;
  readonly normal: ExactVec;
  readonly velocities: Pair<ExactVec>;
}

export interface ExactSolution extends Quadratic {
  readonly outcome: Outcome;
  readonly impact: ExactImpact | null;
}

/** j, the size of the impulse that each sphere gives the other along the normal. */
export function impulseOf({ spheres, w }: Quadratic, normal: ExactVec, restitution: number): Exact {
  const [first, second] = spheres;
  const reducedMass = first.mass.times(second.mass).over(first.mass.plus(second.mass));
  return w.dot(normal).negated().times(Exact.of(restitution).plus(1)).times(reducedMass);
}

function bounce(scene: ValidScene, quadratic: Quadratic, normal: ExactVec): Pair<ExactVec> {
  const { spheres } = quadratic;
  if (scene.model !== 'impulse') {
    return forBoth((index) => {
      const { velocity } = spheres[index];
      return velocity.minus(normal.times(velocity.dot(normal).times(2)));
    });
  }
  const impulse = normal.times(impulseOf(quadratic, normal, scene.restitution ?? 1));
  const [first, second] = spheres;
  return [first.velocity.plus(impulse.over(first.mass)), second.velocity.minus(impulse.over(second.mass))];
}

export function straightPositionsAt({ spheres }: Quadratic, t: Exact): Pair<ExactVec> {
  return forBoth((index) => spheres[index].position.plus(spheres[index].velocity.times(t)));
}

export function exactPositionsAt(solution: ExactSolution, t: Exact): Pair<ExactVec> {
  const { impact } = solution;
  if (!impact || t.compare(impact.t0) <= 0) return straightPositionsAt(solution, t);
  const elapsed = t.minus(impact.t0);
  return forBoth((index) => impact.positions[index].plus(impact.velocities[index].times(elapsed)));
}

export function solveExactly(scene: ValidScene): ExactSolution {
  const quadratic = quadraticOf(scene);
  const outcome = outcomeOf(quadratic);
  const [t0] = quadratic.roots;
  if (!t0 || (outcome !== 'hit' && outcome !== 'graze')) return { ...quadratic, outcome, impact: null };

  const positions = straightPositionsAt(quadratic, t0);
  const normal = positions[0].minus(positions[1]).over(quadratic.R);
  return {
    ...quadratic,
    outcome,
    impact: { t0, positions, normal, velocities: bounce(scene, quadratic, normal) },
  };
}

const toVecs = (pair: Pair<ExactVec>): [Vec, Vec] => forBoth((index) => pair[index].toVec());

export function roundedResult(solution: ExactSolution): Result {
  const { outcome, impact } = solution;
  return {
    outcome,
    impact: impact && {
      t0: impact.t0.toNumber(),
      positions: toVecs(impact.positions),
      normal: impact.normal.toVec(),
      velocities: toVecs(impact.velocities),
    },
    final: toVecs(exactPositionsAt(solution, Exact.of(1))),
  };
}
