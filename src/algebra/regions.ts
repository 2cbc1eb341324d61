// Where inequalities hold. Factors of evident sign go first. What is left is a sign chart: the roots cut a
// variable's domain into points and stretches, and one value stands for each. With several variables, each
// such value has a chart in the next variable above it.

import { Exact } from '../math/exact.ts';
import { seededRandom } from '../math/random.ts';
import { spend } from './budget.ts';
import { distinctVariables, hasVariable, type Polynomial, type Variable } from './polynomial.ts';
import { projectOnto } from './projection.ts';
import { Ratio } from './ratio.ts';
import { realRoots, sortDistinct } from './real-roots.ts';
import { evidentSign } from './signs.ts';

export type Comparison = '=' | '≠' | '>' | '≥' | '<' | '≤';

/** How the value compares with 0. */
export interface Constraint {
  readonly value: Ratio;
  readonly relation: Comparison;
}

export type Sample = ReadonlyMap<string, Exact>;

/** A missing end is infinite. */
export interface Stretch {
  readonly from?: Exact;
  readonly to?: Exact;
  readonly hasFrom: boolean;
  readonly hasTo: boolean;
}

const SIGNS = { '=': [0], '≠': [-1, 1], '>': [1], '≥': [0, 1], '<': [-1], '≤': [-1, 0] };
export const OPPOSITES = { '=': '≠', '≠': '=', '>': '≤', '≥': '<', '<': '≥', '≤': '>' } as const;
export const allowsSign = (relation: Comparison, sign: number): boolean => SIGNS[relation].includes(sign);

/** Undefined when the signs of its factors do not show whether it holds. */
export function evidentTruth({ value, relation }: Constraint): boolean | undefined {
  const { sign } = value;
  if (!sign) return undefined;
  const holds = allowsSign(relation, sign.sign);
  return sign.isStrict || holds === allowsSign(relation, 0) ? holds : undefined;
}

/** With the same sign, and without the factors that are never 0. */
export function withoutSureFactors(value: Ratio): Ratio {
  let { sign } = value.constant;
  const unsure = value.factors.filter(([factor, power]) => {
    const known = evidentSign(factor);
    if (known?.isStrict && power % 2 !== 0) sign *= known.sign;
    return !known?.isStrict;
  });
  return Ratio.from(Exact.of(sign), unsure);
}

function holdsAt({ value, relation }: Constraint, point: Sample): boolean {
  let { sign } = value.constant;
  for (const [factor, power] of value.factors) {
    const own = factor.at(point)?.sign;
    if (own === undefined || (own === 0 && power < 0)) return false;
    sign *= own ** Math.abs(power);
  }
  return allowsSign(relation, sign);
}

/** A short decimal strictly between the ends. */
function pickBetween(from: Exact | undefined, to: Exact | undefined): Exact {
  if (!from || !to) return Exact.ratio(from ? from.floor() + 1n : to ? to.ceiling() - 1n : 1n);
  const middle = from.plus(to).over(2);
  for (let digits = 1; ; digits++) {
    spend(10);
    const short = Exact.of(middle.round(digits));
    if (short.compare(from) > 0 && short.compare(to) < 0) return short;
  }
}

interface Cell extends Stretch {
  readonly value: Exact;
}

/** In order, from the least. */
function cutDomain(variable: Variable, polynomials: readonly Polynomial[], point: Sample): Cell[] {
  const { domain } = variable;
  const [low, high] = [
    domain === 'any' ? undefined : Exact.of(0),
    domain === 'unit' ? Exact.of(1) : undefined,
  ];
  const roots = polynomials.flatMap((each) =>
    realRoots(each.coefficients(variable).map((coefficient) => coefficient.at(point) ?? Exact.of(0))),
  );
  const inside = roots.filter((root) => (!low || root.sign > 0) && (!high || root.compare(high) < 0));
  const ends = [low, ...sortDistinct(inside), high];
  return ends.flatMap((from, place): Cell[] => {
    const isIn = from && (place > 0 || domain !== 'positive');
    const own = isIn ? [{ value: from, from, to: from, hasFrom: true, hasTo: true }] : [];
    if (place === ends.length - 1) return own;
    const to = ends[place + 1];
    return [...own, { value: pickBetween(from, to), from, to, hasFrom: false, hasTo: false }];
  });
}

const basesOf = (constraints: readonly Constraint[]) =>
  distinctVariables(constraints.flatMap(({ value }) => value.bases));

function makeChart(constraints: readonly Constraint[], first?: Variable) {
  const polynomials = constraints.flatMap(({ value }) => value.factors.map(([factor]) => factor));
  const weight = (x: Variable) => polynomials.reduce((sum, each) => sum + each.degree(x) ** 2, 0);
  const others = basesOf(constraints).filter(({ name }) => name !== first?.name);
  const order = [...(first ? [first] : []), ...others.toSorted((one, other) => weight(other) - weight(one))];
  const levels = projectOnto(polynomials, order);
  // Strict inequalities that hold at a root hold beside it too.
  const needsRoots = constraints.some(({ relation }) => allowsSign(relation, 0));
  const cells = (level: number, point: Sample) =>
    order[level] ? cutDomain(order[level], levels[level] ?? [], point) : [];
  /** Completes a point that has values for the variables before this level. */
  function complete(level: number, point: Sample): Sample | null {
    const [last, next] = [order[level - 1], order[level]];
    const due = constraints.filter(
      ({ value: { bases } }) =>
        last && hasVariable(bases, last) && bases.every(({ name }) => point.has(name)),
    );
    if (!due.every((constraint) => holdsAt(constraint, point))) return null;
    if (!next) return point;
    const all = cells(level, point);
    const tried = [
      ...all.filter(({ hasFrom }) => !hasFrom),
      ...all.filter(({ hasFrom }) => hasFrom && needsRoots),
    ];
    for (const { value } of tried) {
      const whole = complete(level + 1, new Map(point).set(next.name, value));
      if (whole) return whole;
    }
    return null;
  }
  return { cells, complete };
}

const GUESSES = 40;
const SIZES = [1, 2, 3, 0.5, 5, 0.2, 10, 0.1, 30, 0.03].map((size) => Exact.of(size));
const SHARES = [0.5, 0.9, 0.1, 0.7, 0.3, 0.99, 0.01].map((share) => Exact.of(share));

/** With many variables, a lucky value is far cheaper than a chart. */
function guessSample(constraints: readonly Constraint[]): Sample | null {
  const [random, variables] = [seededRandom('sample'), basesOf(constraints)];
  const pick = ({ domain }: Variable) =>
    domain === 'unit'
      ? random.pick(SHARES)
      : random.pick(SIZES).times(domain === 'any' ? random.pick([1, -1]) : 1);
  for (let count = 0; count < GUESSES * (variables.length - 1); count++) {
    const point = new Map(variables.map((variable) => [variable.name, pick(variable)]));
    if (constraints.every((constraint) => holdsAt(constraint, point))) return point;
  }
  return null;
}

function sampleGroup(group: readonly Constraint[]): Sample | null {
  const guessed = guessSample(group);
  if (guessed) return guessed;
  // A contradiction among a few of the variables is also cheaper to find.
  const count = basesOf(group).length;
  for (const { value } of group.toReversed()) {
    const part = group.filter((other) => other.value.bases.every((each) => hasVariable(value.bases, each)));
    if (value.bases.length < count && !sampleGroup(part)) return null;
  }
  return makeChart(group).complete(0, new Map());
}

/** Groups that share no variable; null when a constraint evidently fails. */
function groupConstraints(all: readonly Constraint[]): Constraint[][] | null {
  let groups: Constraint[][] = [];
  for (const { value, relation } of all) {
    const truth = evidentTruth({ value, relation });
    if (truth === false) return null;
    if (truth) continue;
    const own = { value: withoutSureFactors(value), relation };
    const linked = groups.filter((group) =>
      basesOf(group).some((each) => hasVariable(own.value.bases, each)),
    );
    groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), own]];
  }
  return groups;
}

/** Values at which all hold, for the variables that matter to that; null when there are none. */
export function findSample(constraints: readonly Constraint[]): Sample | null {
  const groups = groupConstraints(constraints);
  const point = new Map<string, Exact>();
  for (const group of groups?.toReversed() ?? []) {
    const own = sampleGroup(group);
    if (!own) return null;
    for (const [name, value] of own) point.set(name, value);
  }
  return groups && point;
}

/** Whether it holds wherever the others do, which they do somewhere. */
export function followsFrom(claim: Constraint, given: readonly Constraint[]): boolean {
  const truth = evidentTruth(claim);
  if (truth !== undefined) return truth;
  const groups = groupConstraints([...given, { ...claim, relation: OPPOSITES[claim.relation] }]);
  return !groups || !sampleGroup(groups.at(-1) ?? []);
}

export function uniteStretches(stretches: readonly Stretch[]): Stretch[] {
  const byStart = (one: Stretch, other: Stretch) =>
    (one.from && other.from ? one.from.compare(other.from) : Number(!other.from) - Number(!one.from)) ||
    Number(other.hasFrom) - Number(one.hasFrom);
  return stretches.toSorted(byStart).reduce<Stretch[]>((united, { from, to, hasFrom, hasTo }) => {
    const last = united.at(-1);
    const gap = last?.to && from ? from.compare(last.to) : -1;
    if (!last || gap > 0 || (gap === 0 && !last.hasTo && !hasFrom))
      return [...united, { from, to, hasFrom, hasTo }];
    const reach = last.to && to ? to.compare(last.to) : last.to ? 1 : -1;
    return reach < 0 ? united : united.with(-1, { ...last, to, hasTo: hasTo || (reach === 0 && last.hasTo) });
  }, []);
}

/** The values of one variable at which the others can make all hold, given that they do somewhere. */
export function findStretches(variable: Variable, constraints: readonly Constraint[]): Stretch[] {
  const groups = groupConstraints(constraints);
  if (!groups) return [];
  const group = groups.find((each) => hasVariable(basesOf(each), variable)) ?? [];
  const { cells, complete } = makeChart(group, variable);
  return uniteStretches(
    cells(0, new Map()).filter(({ value }) => complete(1, new Map([[variable.name, value]]))),
  );
}
