import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { deduce, waysToFit, withFound, type Deduced } from './deduce.ts';
import { fitted, SAMPLES_OF_E, type InE } from './in-terms-of-e.ts';
import { lawsOf, sizesOf, startValues, velocitiesOf } from './laws.ts';
import { isSettled, whatIsMissing } from './missing.ts';
import { quantitiesOf, velocityAmong, type Quantities, type QuantityName } from './quantities.ts';
import type { Solving, ImpactAxes, Oddity, Problem, Status, Variable } from './types.ts';

export type Formulas = Readonly<Partial<Record<Variable | QuantityName, InE>>>;

export interface ImpactSolution extends Solving {
  readonly status: Status;
  /** Givens and results alike. Where the givens describe no impact, there are no results. */
  readonly quantities: Quantities;
  readonly oddities: readonly Oddity[];
  /** For what depends on a missing e. */
  readonly formulas: Formulas;
}

type Attempt = Omit<ImpactSolution, 'formulas'> & { readonly faults: number };

const X_AXIS = ExactVec.of({ x: 1, y: 0 });

/** Sphere 1 is pushed back along the line, and sphere 2 on. */
function changeOf({ u1, u2, v1, v2, sticks }: Problem): ExactVec | undefined {
  const [first, second] = sticks ? [v1.vector ?? v2.vector, v1.vector ?? v2.vector] : [v1.vector, v2.vector];
  return [first && u1.vector?.minus(first), u2.vector && second?.minus(u2.vector)].find(
    (change) => change && !change.isZero,
  );
}

/** The line as it is first read, then turned round. */
function framesOf(problem: Problem): ImpactAxes[] {
  const { sticks, isOblique, isLineFixed } = problem;
  const change = changeOf(problem);
  const source = problem.line ? 'given' : change ? 'change' : 'assumed';
  const along = problem.line ?? change ?? X_AXIS;
  // Spheres that stick need no line, so any way in which they approach will do.
  const candidates =
    sticks && isOblique && source === 'assumed' ? [along, ExactVec.of({ x: 0, y: 1 })] : [along];
  return candidates.flatMap((vector) =>
    (isLineFixed ? [1] : [1, -1]).map((turn): ImpactAxes => {
      const line = vector.over(vector.length()).times(turn);
      if (sticks && isOblique) return { line, source, axis: X_AXIS, sense: 1 };
      return line.y.sign === 0
        ? { line, source, axis: X_AXIS, sense: line.x.sign }
        : { line, source, axis: line, sense: 1 };
    }),
  );
}

function odditiesOf({ e, m1, m2, impulse }: Quantities): Oddity[] {
  const found: Record<Oddity, boolean | undefined> = {
    m1: m1 && m1.sign <= 0,
    m2: m2 && m2.sign <= 0,
    eOverOne: e && e.compare(1) > 0,
    eNegative: e && e.sign < 0,
    pulls: impulse && impulse.sign < 0,
  };
  return (Object.keys(found) as Oddity[]).filter((name) => found[name]);
}

/** A given size or direction that the values found do not have. */
function misfitOf(problem: Problem, quantities: Quantities, { values }: Deduced): Deduced['failed'] {
  const wrongSize = sizesOf(problem).find(({ parts, size }) => {
    const [x, y] = parts.map((name) => values[name]);
    return x && y && x.squared().plus(y.squared()).compare(size.squared()) !== 0;
  });
  if (wrongSize) return [wrongSize.name];
  const backwards = velocitiesOf(problem).find((name) => {
    const { direction } = problem[name];
    return direction && velocityAmong(quantities, name)?.dot(direction).sign === -1;
  });
  if (backwards) return [`direction.${backwards}`];
  // Spheres that stick have one velocity, and none at all against a wall.
  const [first, second] = [problem.v1.vector, problem.v2.vector];
  const differs = first && (problem.isWall ? !first.isZero : second && !first.minus(second).isZero);
  return problem.sticks && differs ? ['restitution'] : undefined;
}

/** How far a reading of the givens is from a real impact. The least wins. */
const FAULTS = { odd: 1, conflict: 2, apart: 3 };

function attempt(problem: Problem, frame: ImpactAxes, from?: Deduced): Attempt {
  const [laws, start] = [lawsOf(problem, frame), startValues(problem, frame)];
  const progress = deduce(laws, from ?? { values: start, trace: [] });
  const { values, trace } = progress;
  const quantities = quantitiesOf(problem, frame, values);
  const refused = (status: Status, faults: number): Attempt => ({
    frame,
    start,
    values,
    trace,
    status,
    faults,
    quantities: quantitiesOf(problem, frame, start),
    oddities: [],
  });
  if (quantities.approach && quantities.approach.sign <= 0) return refused({ kind: 'apart' }, FAULTS.apart);
  const failed = progress.failed ?? misfitOf(problem, quantities, progress);
  if (failed) return refused({ kind: 'conflict', by: failed }, FAULTS.conflict);

  const oddities = odditiesOf(quantities);
  const faults = oddities.length > 0 || quantities.separation?.sign === -1 ? FAULTS.odd : 0;
  let status: Status = { kind: 'solved' };
  for (const size of sizesOf(problem)) {
    const ways = waysToFit(size, laws, values)?.map((way) =>
      attempt(problem, frame, withFound(progress, [size.name], way)),
    );
    if (!ways) continue;
    const [best, next] = ways.toSorted((one, other) => one.faults - other.faults);
    if (!best) return refused({ kind: 'conflict', by: [size.name] }, FAULTS.conflict);
    if (next?.faults !== 0) return best;
    status = { kind: 'twoAnswers', size: size.name };
  }
  return { frame, start, values, trace, status, quantities, oddities, faults };
}

function inTermsOfE(problem: Problem, known: ImpactSolution): ImpactSolution {
  const laws = lawsOf(problem, known.frame);
  const runs = SAMPLES_OF_E.flatMap((e) => {
    const { values, trace, failed } = deduce(laws, { values: { ...known.values, e }, trace: known.trace });
    const all = { ...values, ...quantitiesOf(problem, known.frame, values) };
    return !failed && isSettled(problem, values) ? { e, trace, all } : [];
  });
  const [first] = runs;
  if (!first) return known;
  const settled = { ...known.values, ...known.quantities };
  const open = (Object.keys(first.all) as (keyof Formulas)[]).filter(
    (name) => !settled[name] && first.all[name],
  );
  const formulas = open.map((name) => [
    name,
    fitted(runs.map(({ e, all }) => [e, all[name] ?? Exact.of(0)])),
  ]);
  return {
    ...known,
    status: { kind: 'inTermsOfE' },
    trace: first.trace,
    formulas: Object.fromEntries(formulas),
  };
}

/** All that the givens determine, with the order in which it follows. */
export function solveImpact(problem: Problem): ImpactSolution {
  const [first, ...others] = framesOf(problem) as [ImpactAxes, ...ImpactAxes[]];
  const best = others.reduce(
    (sofar, frame) => {
      const other = sofar.faults > 0 && attempt(problem, frame);
      return other && other.faults < sofar.faults ? other : sofar;
    },
    attempt(problem, first),
  );
  const solution = { ...best, formulas: {} };
  if (best.status.kind !== 'solved' || isSettled(problem, best.values)) return solution;

  const status = whatIsMissing(problem, lawsOf(problem, best.frame), best.values);
  const lacksOnlyE = status.kind === 'tooFew' && status.needed === 1 && status.slots.includes('e');
  return lacksOnlyE ? inTermsOfE(problem, { ...solution, status }) : { ...solution, status };
}
