// The quantities of one impact as numbers or as formulas. Each is worked out when it is first read.
import { withinBudget } from '../algebra/budget.ts';
import { hasVariable, type Variable } from '../algebra/polynomial.ts';
import { Ratio } from '../algebra/ratio.ts';
import { formulaCode, isNumberTree, tree, type LetterFormula } from '../algebra/tree.ts';
import { workOut } from '../algebra/work-out.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { simplestForm } from '../math/simplest.ts';
import { atan2 } from '../math/trigonometry.ts';
import type { Dimension } from '../math/units.ts';
import {
  directionInSolution,
  measureIn,
  valueInSolution,
  writeInLetters,
} from '../physics/impact/answers.ts';
import type { Symbolic } from '../physics/impact/claim.ts';
import { measureAt, scopeOf } from '../physics/impact/facts.ts';
import { lineVector } from '../physics/impact/line.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import type { Scenario } from '../physics/impact/pose.ts';
import type { StorySolution } from '../physics/impact/solve-story.ts';
import { referencesIn, VELOCITIES, type Reference, type VelocityName } from '../physics/impact/story.ts';
import type { ImpactFrame } from '../physics/impact/velocities.ts';
import type { PosedImpact } from './chain.ts';

export type KnownValues = Readonly<Partial<Record<QuantityId, Exact>>>;
export type Formulas = Readonly<Partial<Record<QuantityId, LetterFormula>>>;

/** The letter of which every mass is a multiple, and the one of which every speed is; empty when there is none. */
export interface ScaleLetters {
  readonly m: string;
  readonly u: string;
}

export const NO_SCALES: ScaleLetters = { m: '', u: '' };

/** The powers of mass and of speed in each dimension. */
const POWERS: Partial<Record<Dimension, readonly [number, number]>> = {
  mass: [1, 0],
  speed: [0, 1],
  momentum: [1, 1],
  force: [1, 1],
  energy: [1, 2],
};

export function scaleFormula(dimension: Dimension, { m, u }: ScaleLetters): LetterFormula {
  const powers = POWERS[dimension] ?? [];
  return tree.product(
    ...[m, u].flatMap((name, place) =>
      name && powers[place] ? tree.power(tree.letter(name), powers[place]) : [],
    ),
  );
}

/** Enough for any one quantity that fits on a screen. */
const BUDGET = 40_000;

const freeVariable = ({ posed, lent }: StorySolution, letter: string) =>
  posed.letters.get(letter) ??
  posed.blanks.get([...lent].find(([, name]) => name === letter)?.[0] ?? '')?.variable;

export function findScales(solution: StorySolution, { masses, velocities }: Scenario): ScaleLetters {
  const { posed, lent } = solution;
  const letterOf = ({ name, domain, isAngle }: Variable) =>
    domain === 'positive' && !isAngle
      ? (lent.get(name) ?? (posed.letters.has(name) ? name : undefined))
      : undefined;
  const shared = (formulas: readonly Symbolic[]) => {
    const values = formulas
      .map((each) => workOut(each, scopeOf(solution)))
      .filter(
        ({ isZero, bases }) =>
          !isZero && bases.every(({ name }) => posed.letters.has(name) || lent.has(name)),
      );
    const divides = (value: Ratio, variable: Variable) =>
      !hasVariable(value.over(Ratio.of(variable)).bases, variable);
    const scale = values[0]?.bases.find(
      (each) =>
        letterOf(each) && values.every((value) => hasVariable(value.bases, each) && divides(value, each)),
    );
    return (scale && letterOf(scale)) ?? '';
  };
  const scales = withinBudget(BUDGET, () => ({
    m: shared(masses),
    u: shared(Object.values(velocities).flatMap(({ xy }) => xy)),
  })).value;
  return scales && scales.m !== scales.u ? scales : NO_SCALES;
}

export interface QuantityValue {
  /** With the scales' letters read as 1. */
  readonly value?: Exact;
  readonly formula?: LetterFormula;
  /** Without the scales' letters. */
  readonly ratio?: Ratio;
}

function measureOne(
  solution: StorySolution,
  reference: Reference & { id: QuantityId },
  scales: ScaleLetters,
  inDecimals: boolean,
): QuantityValue {
  const measure = measureAt(solution, reference);
  if (!measure || 'span' in measure) {
    const outcome = measureIn(solution, reference, inDecimals);
    return outcome.kind === 'number' || outcome.kind === 'formula' ? outcome : {};
  }
  const whole = valueInSolution(measure, solution);
  if (!whole?.bases.every(({ name }) => solution.posed.letters.has(name) || solution.lent.has(name)))
    return {};
  const powers = POWERS[MEASURES[reference.id].dimension] ?? [];
  const ratio = [scales.m, scales.u].reduce((rest, letter, place) => {
    const variable = freeVariable(solution, letter);
    return variable ? rest.over(Ratio.of(variable).power(powers[place] ?? 0)) : rest;
  }, whole);
  return ratio.number
    ? { value: simplestForm(ratio.number) }
    : { formula: writeInLetters(whole, solution, inDecimals), ratio };
}

const keyOfMeasured = ({ value, formula }: QuantityValue) =>
  formulaCode(formula ?? tree.number(value ?? 0)) + String(!value);

/** What all the solutions agree on. */
export function makeMeasurer(
  solutions: readonly StorySolution[],
  impact: number,
  scales: ScaleLetters,
  inDecimals = false,
): (id: QuantityId) => QuantityValue {
  const found = new Map<QuantityId, QuantityValue>();
  return (id) => {
    if (!found.has(id)) {
      const [first = {}, ...rest] = solutions.map(
        (each) =>
          withinBudget(BUDGET, () => measureOne(each, { id, impact }, scales, inDecimals)).value ?? {},
      );
      found.set(id, rest.every((other) => keyOfMeasured(other) === keyOfMeasured(first)) ? first : {});
    }
    return found.get(id) ?? {};
  };
}

/** An object with every quantity's id, whose values are worked out as they are read. */
export const onDemand = <Value>(
  read: (id: QuantityId) => Value | undefined,
): Readonly<Partial<Record<QuantityId, Value>>> =>
  new Proxy({}, { get: (_, id) => (Object.hasOwn(MEASURES, id) ? read(id as QuantityId) : undefined) });

export function velocityAmong(readings: KnownValues, name: VelocityName): ExactVec | undefined {
  const [x, y] = [readings[`${name}.x`], readings[`${name}.y`]];
  return x && y && new ExactVec(x, y);
}

/** A quarter turn from +x towards +y. */
export const acrossOf = ({ x, y }: ExactVec): ExactVec => new ExactVec(y.negated(), x);

/** Spheres that stick have one velocity afterwards, and pieces one before. It goes by the first one's name. */
export const ownerOf = (
  { sticks, bursts }: Pick<Scenario, 'sticks' | 'bursts'>,
  name: VelocityName,
): VelocityName => (sticks && name === 'v2' ? 'v1' : bursts && name === 'u2' ? 'u1' : name);

/**
 * Momentum in x and y is the whole story: there is no line of centres, or the question gives angles and says
 * nothing that needs one.
 */
export function isByMomentum({ scenario, setup, posed: { story } }: PosedImpact): boolean {
  const { frame, given, isWall, index } = scenario;
  if (isWall || frame.source !== 'unknown') return !isWall && frame.source === 'none';
  const needsLine = ({ id, impact }: Reference) =>
    impact === index && id && (MEASURES[id].needsLine || id === 'separation');
  return (
    setup.isPolar &&
    (!given.e || isNumberTree(given.e, 1)) &&
    VELOCITIES.every((name) => !given[name].slant) &&
    ![...story.facts, ...story.asks].flatMap(referencesIn).some(needsLine)
  );
}

export interface ImpactAxes {
  /** The unit vector from sphere 1 to sphere 2. It is +x while that is unknown, hidden or in letters. */
  readonly line: ExactVec;
  /** What velocities are resolved along: +x wherever that will do, so that signs read as on paper. */
  readonly axis: ExactVec;
  readonly source: ImpactFrame['source'];
  /** The line is a vector of numbers, and may be shown. */
  readonly isKnown: boolean;
}

const X_AXIS = ExactVec.of({ x: 1, y: 0 });

export function findAxes(solution: StorySolution, index: number): ImpactAxes {
  const scenario = solution.posed.scenarios[index];
  const vector =
    scenario &&
    withinBudget(BUDGET, () =>
      directionInSolution({ vector: lineVector(scenario, solution.senses[index] ?? 1), span: 360 }, solution),
    ).value;
  const [x, y] = vector?.map(({ number }) => number) ?? [];
  const found = x && y && new ExactVec(x, y);
  const line = found ? found.over(found.length()) : X_AXIS;
  const axis = line.y.sign === 0 || scenario?.sticks ? X_AXIS : line;
  return { line, axis, source: scenario?.frame.source ?? 'none', isKnown: !!found };
}

/** From 0 to 90°: to the wall, to the line of centres, or where there is none to the x axis. */
export function acuteAngleOf(impact: PosedImpact, name: VelocityName, velocity: ExactVec, frame: ImpactAxes) {
  const { isWall, sticks } = impact.scenario;
  const isFromAxis = isByMomentum(impact) || (sticks && name.startsWith('v'));
  const reference = isWall ? acrossOf(frame.line) : isFromAxis ? X_AXIS : frame.line;
  // A typed 40° comes back through its cosine, which is not exact.
  return {
    reference,
    angle: simplestForm(atan2(velocity.cross(reference).abs(), velocity.dot(reference).abs())),
  };
}

/** As `data-quantity` has it: a sphere keeps its number all along the chain. */
export function publicName(id: QuantityId, { numbers }: Pick<PosedImpact, 'numbers'>): string {
  const { place } = MEASURES[id];
  return place === undefined ? id : id.replace(String(place + 1), String(numbers[place]));
}
