// Which letters get a slider. A scale, such as m or u, changes all masses or all speeds alike, and so needs none.
import { withinBudget } from '../../algebra/budget.ts';
import { hasVariable, type Variable } from '../../algebra/polynomial.ts';
import { Ratio, type Bindings } from '../../algebra/ratio.ts';
import { findSample, withoutSureFactors, type Constraint } from '../../algebra/regions.ts';
import { Exact } from '../../math/exact.ts';
import { atan, unitVectorAt } from '../../math/trigonometry.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import { MASSES, VELOCITIES } from '../../physics/impact/story.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { revealImpact } from '../revealed.ts';
import { approximateFormula, isNear, wholeFormula } from './approximate.ts';
import type { Version } from './versions.ts';

export interface FreeLetter {
  readonly name: string;
  readonly variable: Variable;
  /** The value that it is tried at first. An angle's is in degrees. */
  readonly initial: Exact;
}

export interface FreeLetters {
  readonly slid: readonly FreeLetter[];
  readonly scales: readonly FreeLetter[];
}

export const CASES_BUDGET = 100_000;

export const dependsOn = ({ value }: Constraint, variable: Variable): boolean =>
  hasVariable(withoutSureFactors(value).bases, variable);

/** What the solver's variable is when its letter has this value: an angle enters by its tangent. */
export function variableValue({ isAngle }: Variable, value: Exact): Exact {
  if (!isAngle) return value;
  const { x, y } = unitVectorAt(value);
  const tangent = y.over(x);
  return tangent.isApproximate ? Exact.of(tangent.round(12)) : tangent;
}

export const plainValue = ({ isAngle, domain }: Variable): number =>
  isAngle ? 30 : domain === 'positive' ? 2 : 0.5;

/** Plain values where the story allows them, and otherwise some at which it holds. */
function listFree({ posed, known, lent, conditions }: StorySolution): FreeLetter[] {
  const blanks = [...posed.blanks.values()].flatMap(({ variable }) =>
    lent.has(variable.name) ? variable : [],
  );
  const plain = [...posed.letters.values(), ...blanks]
    .filter(({ name }) => !known.has(name))
    .map((variable) => ({
      variable,
      name: lent.get(variable.name) ?? variable.name,
      initial: Exact.of(plainValue(variable)),
    }));
  if (plain.length === 0) return plain;

  const sample = withinBudget(CASES_BUDGET, () => {
    const pinned = pinConstraints(
      conditions,
      bindLetters(plain, ({ initial }) => initial),
    );
    return pinned && findSample(pinned) ? null : findSample(conditions);
  }).value;
  return plain.map((letter) => {
    const value = sample?.get(letter.variable.name);
    if (!value) return letter;
    return { ...letter, initial: letter.variable.isAngle ? Exact.of(atan(value).round(3)) : value };
  });
}

export const bindLetters = (
  letters: readonly FreeLetter[],
  valueOf: (letter: FreeLetter) => Exact,
): Bindings =>
  new Map(letters.map((each) => [each.variable.name, Ratio.of(variableValue(each.variable, valueOf(each)))]));

/** With some letters given values; null when one of them then has no value. */
export function pinConstraints<Each extends Constraint>(
  all: readonly Each[],
  values: Bindings,
): Each[] | null {
  const pinned = all.flatMap((each) => {
    const value = each.value.substitute(values);
    return value ? { ...each, value } : [];
  });
  return pinned.length === all.length ? pinned : null;
}

const ALIKE: readonly (readonly QuantityId[])[] = [
  MASSES,
  VELOCITIES.flatMap((name) => [`${name}.x`, `${name}.y`] as const),
  ['travel'],
];
/** Nothing special happens at these multiples of a round value. */
const [SHIFT, GROWTH] = [1.000137, 1.0173];

export function findFreeLetters({ impacts, solution }: Version): FreeLetters {
  const free = solution ? listFree(solution) : [];
  if (!solution || free.length === 0) return { slid: [], scales: [] };

  const revealed = impacts.map((impact) => revealImpact(impact, NOTHING_HIDDEN));
  const groups = ALIKE.map((ids) =>
    revealed.flatMap((impact) => ids.flatMap((id) => wholeFormula(impact, id) ?? [])),
  );
  const point = Object.fromEntries(
    free.map(({ name, initial }, place) => [name, initial.toNumber() * SHIFT ** (place + 1)]),
  );

  function isScale({ name, variable }: FreeLetter): boolean {
    if (variable.domain !== 'positive' || variable.isAngle) return false;
    if (solution?.conditions.some((each) => dependsOn(each, variable))) return false;
    const grown = { ...point, [name]: (point[name] ?? 1) * GROWTH };
    return groups.every((formulas) => {
      const [first = 1, ...rest] = formulas
        .map((each) => approximateFormula(each, grown) / approximateFormula(each, point))
        .filter((ratio) => !Number.isNaN(ratio));
      return rest.every((ratio) => isNear(ratio, first));
    });
  }
  const scales = free.filter(isScale);
  return { slid: free.filter((letter) => !scales.includes(letter)), scales };
}
