// The ways to take one equation further. Each gives the lines of attack that follow, which between them lose
// no solution and add none.

import { giveUp } from '../../algebra/budget.ts';
import { hasVariable, Polynomial, powerIn, type Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { realRoots } from '../../algebra/real-roots.ts';
import { allowsSign, followsFrom } from '../../algebra/regions.ts';
import { evidentSign } from '../../algebra/signs.ts';
import { Exact } from '../../math/exact.ts';
import type { Held } from './claim.ts';
import { derivedFrom, makeMove, type Attack, type DeadEnd } from './progress.ts';
/** The factors of an equation that can be 0, given the conditions. */
export function liveFactors(value: Ratio, conditions: readonly Held[]): Polynomial[] {
  const isRuledOut = ({ key }: Polynomial) =>
    conditions.some(
      ({ value: { factors }, relation }) =>
        !allowsSign(relation, 0) && factors.some(([factor]) => factor.key === key),
    );
  return value.factors.flatMap(([factor, power]) =>
    power < 0 || evidentSign(factor)?.isStrict || isRuledOut(factor) ? [] : [factor],
  );
}

export const canVanish = (value: Ratio, { conditions }: Attack): boolean =>
  value.isZero || liveFactors(value, conditions).length > 0;

/** An equation with one factor that can be 0, and the variable that it is to be solved for. */
export interface Target {
  readonly held: Held;
  readonly polynomial: Polynomial;
  readonly variable: Variable;
}

export const rootsOver = ({ polynomial, variable }: Target): Variable[] =>
  polynomial.variables.filter(({ square }) => square && hasVariable(square.bases, variable));

export const leadOf = ({ polynomial, variable }: Target): Ratio =>
  Ratio.of(polynomial.coefficients(variable).at(-1) ?? 0);

/** Divides by the leading coefficient, and works the case in which that is 0 apart. */
function dividing(
  attack: Attack,
  target: Target,
  deadEnds: DeadEnd[],
  go: (conditions: Held[]) => Attack[],
): Attack[] {
  const [{ held, polynomial, variable }, lead] = [target, leadOf(target)];
  if (!canVanish(lead, attack)) return go([]);
  const rest = Polynomial.sum(
    polynomial.terms.filter((term) => powerIn(term, variable) < polynomial.degree(variable)),
  );
  return [
    ...go([derivedFrom(held, 'divisor', lead, '≠')]),
    ...makeMove(attack, { kind: 'special', from: [held], gives: [lead, Ratio.of(rest)] }, [], deadEnds),
  ];
}

export function solveLinear(attack: Attack, target: Target, deadEnds: DeadEnd[]): Attack[] {
  const { held, polynomial, variable } = target;
  const value = Ratio.of(polynomial.coefficients(variable)[0] ?? 0)
    .over(leadOf(target))
    .scaled(-1);
  return dividing(attack, target, deadEnds, (conditions) =>
    makeMove(attack, { kind: 'linear', from: [held], found: [[variable, value]] }, conditions, deadEnds),
  );
}

/** a, b and c of ax + by + c; null when it is not of that form. */
function linearParts(
  polynomial: Polynomial,
  x: Variable,
  y: Variable,
): readonly [Polynomial, Polynomial, Polynomial] | null {
  const [rest, a, higher] = polynomial.coefficients(x);
  const [c, b, alsoHigher] = rest?.coefficients(y) ?? [];
  if (!a || !b || !c || higher || alsoHigher) return null;
  return [a, b, c].some(({ bases }) => hasVariable(bases, x) || hasVariable(bases, y)) ? null : [a, b, c];
}

/** Two equations in the same two unknowns; null unless they surely fix both. */
export function solvePair(
  attack: Attack,
  one: Target,
  other: Target,
  deadEnds: DeadEnd[],
): (() => Attack[]) | null {
  const [x, y] = [one.variable, other.variable];
  const [first, second] = [linearParts(one.polynomial, x, y), linearParts(other.polynomial, x, y)];
  if (!first || !second) return null;
  const minor = (i: 0 | 1 | 2, j: 0 | 1 | 2) =>
    Ratio.of(first[i].times(second[j]).minus(first[j].times(second[i])));
  const determinant = minor(0, 1);
  if (canVanish(determinant, attack)) return null;
  return () => {
    const found = [
      [x, minor(1, 2).over(determinant)],
      [y, minor(2, 0).over(determinant)],
    ] as const;
    return makeMove(attack, { kind: 'pair', from: [one.held, other.held], found }, [], deadEnds);
  };
}

const hasMinus = ({ terms }: Polynomial) => terms.some(({ coefficient }) => coefficient.sign < 0);

/** A positive root comes first. */
export const followFactors = (
  attack: Attack,
  held: Held,
  factors: readonly Polynomial[],
  deadEnds: DeadEnd[],
): Attack[] =>
  factors
    .toSorted((one, other) => Number(hasMinus(other)) - Number(hasMinus(one)))
    .flatMap((factor) =>
      makeMove(
        attack,
        { kind: 'factor', from: [held], gives: [Ratio.from(Exact.of(1), [[factor, 1]])] },
        [],
        deadEnds,
      ),
    );

/** A size is what is inside it or minus that. A + B√P is 0 when A² = B²P and the signs of A and B differ. */
export function removeRoot(
  attack: Attack,
  { held, polynomial }: Target,
  root: Variable,
  deadEnds: DeadEnd[],
): Attack[] {
  const [plain = Ratio.of(0), rooted = Ratio.of(0)] = polynomial
    .coefficients(root)
    .map((each) => Ratio.of(each));
  if (!root.sizeOf) {
    const gives = [plain.power(2).minus(rooted.power(2).times(Ratio.of(root.square ?? 0)))];
    const conditions = [
      derivedFrom(held, 'root', Ratio.of(root.square ?? 0), '≥'),
      derivedFrom(held, 'root', plain.times(rooted), '≤'),
    ];
    return makeMove(
      attack,
      { kind: 'square', from: [held], gives },
      plain.isZero ? [] : conditions,
      deadEnds,
    );
  }
  const inside = Ratio.of(root.sizeOf);
  const sure = [1, -1].find((sign) =>
    followsFrom({ value: inside.scaled(sign), relation: '≥' }, attack.conditions),
  );
  return (sure ? [sure] : [1, -1]).flatMap((sign) => {
    const gives = [plain.plus(rooted.times(inside).scaled(sign))];
    const conditions = sure ? [] : [derivedFrom(held, 'root', inside, sign > 0 ? '≥' : '<')];
    return makeMove(attack, { kind: 'sign', from: [held], gives }, conditions, deadEnds);
  });
}

/** Lowers the degree of one equation by taking multiples of another from it. */
export function reduceBy(attack: Attack, higher: Target, lower: Target, deadEnds: DeadEnd[]): Attack[] {
  const gives = [Ratio.of(higher.polynomial.remainder(lower.polynomial, lower.variable))];
  return dividing(attack, lower, deadEnds, (conditions) =>
    makeMove(attack, { kind: 'reduce', from: [higher.held, lower.held], gives }, conditions, deadEnds),
  );
}

/** The roots, when they are numbers or multiples of one positive letter. */
export function plainRoots({ polynomial, variable }: Target): (() => Ratio[]) | null {
  const [scale, other] = polynomial.variables.filter(({ name }) => name !== variable.name);
  const degree = polynomial.degree(variable);
  const isEven = (each: Variable) =>
    each.domain === 'positive' &&
    polynomial.terms.every((term) => powerIn(term, variable) + powerIn(term, each) === degree);
  if (other || (scale && !isEven(scale))) return null;
  return () =>
    realRoots(polynomial.coefficients(variable).map(({ leading }) => leading.coefficient)).map((root) =>
      Ratio.of(scale ?? 1).scaled(root),
    );
}

export function takeRoots(
  attack: Attack,
  { held, variable }: Target,
  roots: readonly Ratio[],
  conditions: readonly Held[],
  deadEnds: DeadEnd[],
): Attack[] {
  if (roots.length === 0) deadEnds.push({ attack, failed: held });
  return roots
    .toReversed()
    .flatMap((root) =>
      makeMove(
        attack,
        { kind: 'root', from: [held], found: [[variable, root]], roots },
        conditions,
        deadEnds,
      ),
    );
}

/** By the quadratic formula, in the variable or in its square. */
export function solveQuadratic(attack: Attack, target: Target, deadEnds: DeadEnd[]): Attack[] {
  const { held, polynomial, variable } = target;
  const all = polynomial.coefficients(variable).map((each) => Ratio.of(each));
  const inSquare = all.length === 5 && all.every((each, power) => power % 2 === 0 || each.isZero);
  const [c, b, a, higher] = inSquare ? all.filter((_, power) => power % 2 === 0) : all;
  if (!a || !b || !c || higher) giveUp('highDegree');
  const discriminant = b.power(2).minus(a.times(c).scaled(4));
  const root = discriminant.sqrt(true);
  return dividing(attack, target, deadEnds, (conditions) => {
    if (!root) {
      const slope = a
        .times(Ratio.of(variable).power(inSquare ? 2 : 1))
        .scaled(2)
        .plus(b);
      if (discriminant.sign?.isStrict) return takeRoots(attack, target, [], [], deadEnds);
      return makeMove(
        attack,
        { kind: 'special', from: [held], gives: [discriminant, slope] },
        conditions,
        deadEnds,
      );
    }
    const real = [...conditions, derivedFrom(held, 'root', discriminant, '≥')];
    const roots = [-1, 1].map((sign) => root.scaled(sign).minus(b).over(a.scaled(2)));
    if (!inSquare) return takeRoots(attack, target, roots, real, deadEnds);
    return roots.flatMap((square) => {
      const size = square.sqrt(true);
      return takeRoots(
        attack,
        target,
        size ? [size.scaled(-1), size] : [],
        [...real, derivedFrom(held, 'root', square, '≥')],
        deadEnds,
      );
    });
  });
}
