// What may be seen of a solution. Views and exports are handed only this.
import type { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { valueAt, type Quadratic } from '../physics/sweep/quadratic.ts';
import type { ExactImpact } from '../physics/sweep/solve-exactly.ts';
import type { Outcome } from '../physics/types.ts';
import { REVEAL, unlessHidden, type Hiding } from '../working/hiding.ts';
import { findListed, type Listed, type QuantityRow } from '../working/quantities.ts';
import { lacksRange } from './position.ts';
import { isCourseScaleFree, Scene } from './scene.ts';
import { solveScene, type SceneSolution } from './solution.ts';

export type SweepGivens = Pick<Quadratic, 'spheres' | 'd' | 'w' | 'R'>;
export type Equation = SweepGivens & Pick<Quadratic, 'a' | 'b' | 'c'>;
export type Contact = Omit<ExactImpact, 'velocities'>;

export interface Timing
  extends Quadratic, Pick<SceneSolution, 'start' | 'duration' | 'span' | 'closest' | 'within'> {
  readonly outcome: Outcome;
  readonly contact: Contact | null;
}

/** Each part is null while it is hidden, and when it depends on a range that is not given. */
export interface Revealed {
  /** Its course is an answer too. */
  readonly scene: Scene;
  /** The range is not given, and what can be found without it may show. */
  readonly isSketched: boolean;
  readonly givens: SweepGivens;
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
  readonly find: (rows: readonly QuantityRow<SceneSolution>[], list: string) => Listed[];
}

const withCourseHidden = memoiseByIdentity((scene: Scene) => new Scene(scene.values, true));

export function reveal(solution: SceneSolution, hiding: Hiding): Revealed {
  const { scene } = solution;
  const isSketch = lacksRange(scene.values);
  // A sketch has no whether, when and where: its one answer shows at the first level.
  const whole = revealParts(
    solution,
    isSketch && hiding.level > REVEAL.nothing ? { ...hiding, level: REVEAL.where } : hiding,
  );
  const hidesCourse = scene.helm && (!whole.when || (isSketch && !isCourseScaleFree(scene)));
  if (!hidesCourse && !isSketch) return whole;
  const shown = hidesCourse ? withCourseHidden(scene) : scene;
  const { spheres, d, w, R } = solveScene(shown);
  return {
    ...whole,
    scene: shown,
    givens: { spheres, d, w, R },
    isSketched: isSketch && whole.when !== null,
    equation: null,
    whether: isSketch ? null : whole.whether,
    when: null,
    where: null,
    sampling: null,
  };
}

function revealParts(solution: SceneSolution, hiding: Hiding): Revealed {
  const {
    scene,
    spheres,
    d,
    w,
    R,
    a,
    b,
    c,
    delta,
    roots,
    outcome,
    impact,
    start,
    duration,
    span,
    closest,
    within,
  } = solution;
  const givens = { spheres, d, w, R };
  const contact = impact && { t0: impact.t0, positions: impact.positions, normal: impact.normal };
  return {
    scene,
    isSketched: false,
    givens,
    equation: unlessHidden({ reveal: REVEAL.nothing, withheldAs: 'working' }, hiding, { ...givens, a, b, c }),
    whether: unlessHidden({ reveal: REVEAL.whether }, hiding, {
      touches: impact !== null,
      startsInContact: valueAt(solution, start).sign <= 0,
      delta,
    }),
    when: unlessHidden({ reveal: REVEAL.when }, hiding, {
      ...givens,
      a,
      b,
      c,
      delta,
      roots,
      outcome,
      contact,
      start,
      duration,
      span,
      closest,
      within,
    }),
    where: unlessHidden({ reveal: REVEAL.where }, hiding, solution),
    sampling: unlessHidden({ reveal: REVEAL.where, withheldAs: 'sampling' }, hiding, solution),
    find: (rows, list) => findListed(rows, list, solution, hiding),
  };
}
