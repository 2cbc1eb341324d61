// The one place where an answer is hidden. Views and exports are handed only what this returns.
import type { Exact } from '../math/exact.ts';
import type { Quadratic } from '../physics/sweep/quadratic.ts';
import type { ExactImpact } from '../physics/sweep/solve-exactly.ts';
import type { Outcome } from '../physics/types.ts';
import type { Scene } from './scene.ts';
import type { SceneSolution } from './solution.ts';

/** How much of the answer shows. Each level includes those before it. Links hold these numbers. */
export const REVEAL = { nothing: 0, whether: 1, when: 2, where: 3 } as const;

export type Givens = Pick<Quadratic, 'spheres' | 'd' | 'w' | 'R'>;
export type Equation = Givens & Pick<Quadratic, 'a' | 'b' | 'c'>;
export type Contact = Omit<ExactImpact, 'velocities'>;

export interface Timing extends Quadratic, Pick<SceneSolution, 'duration' | 'span' | 'closest' | 'within'> {
  readonly outcome: Outcome;
  readonly contact: Contact | null;
}

/** Each part is null while it is hidden. */
export interface Revealed {
  readonly scene: Scene;
  readonly givens: Givens;
  /** Every step of working and the graph start from it. A lesson may be asking for its coefficients. */
  readonly equation: Equation | null;
  readonly whether: {
    /** There is an impact. */
    readonly touches: boolean;
    readonly startsInContact: boolean;
    readonly delta: Exact;
  } | null;
  readonly when: Timing | null;
  readonly where: SceneSolution | null;
  /** For saying how other numbers of substeps would fare, which a lesson may ask next. */
  readonly sampling: SceneSolution | null;
}

/** What a lesson keeps back besides its level. */
export type Withheld = 'equation' | 'sampling' | null;

export function reveal(solution: SceneSolution, level: number, withheld: Withheld = null): Revealed {
  const { scene, spheres, d, w, R, a, b, c, delta, roots, outcome, impact, duration, span, closest, within } =
    solution;
  const givens = { spheres, d, w, R };
  const contact = impact && { t0: impact.t0, positions: impact.positions, normal: impact.normal };
  const where = level >= REVEAL.where ? solution : null;
  return {
    scene,
    givens,
    equation: withheld === 'equation' ? null : { ...givens, a, b, c },
    whether:
      level >= REVEAL.whether ? { touches: impact !== null, startsInContact: c.sign <= 0, delta } : null,
    when:
      level >= REVEAL.when
        ? { ...givens, a, b, c, delta, roots, outcome, contact, duration, span, closest, within }
        : null,
    where,
    sampling: withheld === null ? where : null,
  };
}
