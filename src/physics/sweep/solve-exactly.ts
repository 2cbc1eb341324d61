// The same quadratic in exact numbers. The signs of a, b, c and Δ give the outcome, and the smaller root the time of
// impact. The normal is the gap at that time over R, and the bounce changes only the velocities' parts along it.
import type { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import type { Vec } from '../../math/vector.ts';
import { forBoth, type Outcome, type Pair, type SweepResult } from '../types.ts';
import { finiteDuration, type ExactInput } from './exact-input.ts';
import { formQuadratic, outcomeOf, type Quadratic } from './quadratic.ts';

export interface ExactImpact {
  readonly t0: Exact;
  readonly positions: Pair<ExactVec>;
  /** The zero vector when two points meet. */
  readonly normal: ExactVec;
  readonly velocities: Pair<ExactVec>;
}

export interface ExactSolution extends Quadratic, ExactInput {
  readonly start: Exact;
  readonly outcome: Outcome;
  readonly impact: ExactImpact | null;
}

/** j, the size of the impulse that each sphere gives the other along the normal. */
export function impulseOf({ spheres, w }: Quadratic, normal: ExactVec, restitution: Exact | number): Exact {
  const [first, second] = spheres;
  const reducedMass = first.mass.times(second.mass).over(first.mass.plus(second.mass));
  return w.dot(normal).negated().times(Exact.of(restitution).plus(1)).times(reducedMass);
}

function bounce({ model, restitution }: ExactInput, quadratic: Quadratic, normal: ExactVec): Pair<ExactVec> {
  const { spheres } = quadratic;
  if (model !== 'impulse') {
    return forBoth((index) => {
      const { velocity } = spheres[index];
      return velocity.minus(normal.times(velocity.dot(normal).times(2)));
    });
  }
  const impulse = normal.times(impulseOf(quadratic, normal, restitution));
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

function impactAt(input: ExactInput, quadratic: Quadratic, t0: Exact): ExactImpact {
  const { spheres, R } = quadratic;
  const positions = straightPositionsAt(quadratic, t0);
  const apart = positions[0].minus(positions[1]);
  // Two points have no line of centres to bounce along, so they go straight on.
  if (R.sign === 0) {
    const velocities = forBoth((index) => spheres[index].velocity);
    return { t0, positions, normal: apart.map(() => Exact.of(0)), velocities };
  }
  const normal = apart.over(R);
  return { t0, positions, normal, velocities: bounce(input, quadratic, normal) };
}

export function solveExactly(input: ExactInput): ExactSolution {
  const { spheres, model, restitution, duration, start = Exact.of(0) } = input;
  const quadratic = formQuadratic(spheres);
  const outcome = outcomeOf(quadratic, duration, start);
  const [t0] = quadratic.roots;
  const impact = t0 && (outcome === 'hit' || outcome === 'graze') ? impactAt(input, quadratic, t0) : null;
  return { ...quadratic, model, restitution, duration, start, outcome, impact };
}

const toVecs = (pair: Pair<ExactVec>): [Vec, Vec] => forBoth((index) => pair[index].toVec());

export function roundedResult(solution: ExactSolution, span: Exact = finiteDuration(solution)): SweepResult {
  const { outcome, impact } = solution;
  return {
    outcome,
    impact: impact && {
      t0: impact.t0.toNumber(),
      positions: toVecs(impact.positions),
      normal: impact.normal.toVec(),
      velocities: toVecs(impact.velocities),
    },
    final: toVecs(exactPositionsAt(solution, span)),
  };
}
