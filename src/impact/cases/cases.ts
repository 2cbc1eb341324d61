// Where a story changes as one letter runs through its values, with the others held. What can change is the sign
// of a few formulas: a velocity along a line of centres, a gap's rate of closing at the end, and the conditions
// under which the story holds. Their exact roots cut the letter's values into stretches, and a cut stays only if
// something that can be put into words differs across it.
import { pairs } from 'd3-array';
import { withinBudget } from '../../algebra/budget.ts';
import type { Variable } from '../../algebra/polynomial.ts';
import type { Bindings } from '../../algebra/ratio.ts';
import type { Constraint, Stretch } from '../../algebra/regions.ts';
import { tree } from '../../algebra/tree.ts';
import { workOut } from '../../algebra/work-out.ts';
import { Exact } from '../../math/exact.ts';
import { stretchesOf } from '../../physics/impact/answers.ts';
import type { Held, Symbolic } from '../../physics/impact/claim.ts';
import { scopeOf } from '../../physics/impact/facts.ts';
import { partAlong } from '../../physics/impact/line.ts';
import { isLinedUp, lineUp, occupantVelocity } from '../../physics/impact/order.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import { placesOf, VELOCITY_AT } from '../../physics/impact/story.ts';
import type { Pair } from '../../physics/types.ts';
import { nameFate, type Fate } from '../findings.ts';
import { boundsOfLetter } from '../wording.ts';
import { isNear } from './approximate.ts';
import { CASES_BUDGET, pinConstraints, type FreeLetter } from './free-letters.ts';
import type { Version } from './versions.ts';

export type Happening =
  | { readonly sphere: number; readonly impact: number; readonly fate: Fate }
  /** At the end of a story in a line. A wall has no number. `front` is the one ahead, when both go the same way. */
  | { readonly pair: Pair<number | undefined>; readonly closes: boolean; readonly front?: number };

export interface Case {
  /** The version of the story that holds here; none when it cannot happen. */
  readonly version?: Version;
  /** The facts hold too. */
  readonly fits: boolean;
  readonly happenings: readonly Happening[];
}

export interface Cases {
  /** From 0, and to the letter's greatest value if it has one. An angle's are in degrees. */
  readonly cuts: readonly Exact[];
  readonly atCut: readonly Case[];
  readonly afterCut: readonly Case[];
}

export const isFact = ({ claim }: Held): boolean => claim.source.kind === 'fact';

export function isWithinStretches(stretches: readonly Stretch[], at: number): boolean {
  return stretches.some(({ from, to, hasFrom, hasTo }) => {
    const [low, high] = [from?.toNumber(), to?.toNumber()];
    if (low !== undefined && isNear(at, low)) return hasFrom;
    if (high !== undefined && isNear(at, high)) return hasTo;
    return at > (low ?? -Infinity) && at < (high ?? Infinity);
  });
}

/** The values of a letter at which all hold, with the other letters held. */
export function findHolding(
  variable: Variable,
  constraints: readonly Constraint[],
  others: Bindings,
): Stretch[] {
  const pinned = pinConstraints(constraints, others);
  return pinned ? stretchesOf(variable, pinned) : [];
}

/** Tells the case at any value, and adds to `ends` the values at which that may change. */
function chartVersion(
  version: Version,
  solution: StorySolution,
  variable: Variable,
  others: Bindings,
  ends: Exact[],
) {
  const holding = (constraints: readonly Constraint[]) => {
    const stretches = findHolding(variable, constraints, others);
    ends.push(...stretches.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
    return (at: number) => isWithinStretches(stretches, at);
  };
  const signOf = (formula: Symbolic): ((at: number) => number | undefined) => {
    const value = workOut(formula, scopeOf(solution)).substitute(others);
    if (value?.isZero || value?.sign?.isStrict) return () => value.sign?.sign ?? 0;
    if (!value?.bases.every(({ name }) => name === variable.name)) return () => undefined;
    const [isOver, isUnder] = [holding([{ value, relation: '>' }]), holding([{ value, relation: '<' }])];
    return (at) => Number(isOver(at)) - Number(isUnder(at));
  };

  const {
    posed: { scenarios },
    senses,
    conditions,
  } = solution;
  const fates = scenarios.flatMap((scenario) =>
    // Off a wall a sphere always turns back, and pieces in the plane have no line to turn back along.
    (scenario.isWall || (scenario.bursts && scenario.isOblique) ? [] : placesOf(scenario)).map((place) => {
      const [before, after] = [VELOCITY_AT.before[place], VELOCITY_AT.after[place]];
      const [u, v] = [signOf(partAlong(scenario, before)), signOf(partAlong(scenario, after))];
      return (at: number): Happening[] => {
        const fate = nameFate(u(at), v(at));
        return fate ? [{ sphere: scenario.numbers[place] ?? 1, impact: scenario.index, fate }] : [];
      };
    }),
  );
  const last = scenarios.at(-1);
  const order = last && last.index > 0 && isLinedUp(scenarios, last.index) ? lineUp(scenarios, senses) : [];
  const meetings = pairs(order).map((neighbours) => {
    const [left, right] = neighbours.map((each) => occupantVelocity(each, last?.bodies ?? [])) as [
      Symbolic,
      Symbolic,
    ];
    const [closing, leftWay, rightWay] = [signOf(tree.difference(left, right)), signOf(left), signOf(right)];
    const pair = [neighbours[0].number, neighbours[1].number] as const;
    return (at: number): Happening[] => {
      const [sign, way] = [closing(at), leftWay(at)];
      const front = way && way === rightWay(at) ? pair[way > 0 ? 1 : 0] : undefined;
      return sign === undefined ? [] : [{ pair, closes: sign > 0, front }];
    };
  });

  const [isPossible, fits] = [holding(conditions.filter((each) => !isFact(each))), holding(conditions)];
  return (at: number): Case | undefined =>
    isPossible(at)
      ? { version, fits: fits(at), happenings: [...fates, ...meetings].flatMap((find) => find(at)) }
      : undefined;
}

const IMPOSSIBLE: Case = { fits: false, happenings: [] };

/** Who is ahead only chooses the words. */
export const keyOfHappening = (happening: Happening): string =>
  JSON.stringify({ ...happening, front: undefined });

const isSameCase = (one: Case, other: Case) =>
  one.version === other.version &&
  one.fits === other.fits &&
  one.happenings.map(keyOfHappening).join() === other.happenings.map(keyOfHappening).join();

export function findCases(versions: readonly Version[], { variable }: FreeLetter, others: Bindings): Cases {
  const { from: least = Exact.of(0), to: most } = boundsOfLetter(variable);
  const ends: Exact[] = [];
  const charts = withinBudget(CASES_BUDGET, () =>
    versions.flatMap((each) =>
      each.solution ? chartVersion(each, each.solution, variable, others, ends) : [],
    ),
  ).value;
  // Past the budget the letter still slides, with nothing said of its cases.
  const caseAt = (at: number): Case =>
    charts
      ? (charts.map((chart) => chart(at)).find(Boolean) ?? IMPOSSIBLE)
      : { version: versions[0], fits: true, happenings: [] };

  const all = [least, ...(most ? [most] : []), ...ends]
    .toSorted((one, other) => one.toNumber() - other.toNumber())
    .filter((cut, place, sorted) => !isNear(cut.toNumber(), sorted[place - 1]?.toNumber() ?? NaN))
    .map((cut, place, sorted) => {
      const [at, next] = [cut.toNumber(), sorted[place + 1]?.toNumber()];
      return { cut, at: caseAt(at), after: caseAt(next === undefined ? 2 * at + 1 : (at + next) / 2) };
    });
  const kept = all.filter(({ at, after }, place) => {
    const before = all[place - 1]?.after;
    const isLast = most && place === all.length - 1;
    return !before || isLast || !isSameCase(before, at) || !isSameCase(at, after);
  });
  // A stretch of several is worded by its part next to a cut, which is where two go the same way.
  const afterCut = kept.slice(0, most ? -1 : undefined).map((own, place) => {
    const parts = all.slice(all.indexOf(own), kept[place + 1] && all.indexOf(kept[place + 1] ?? own));
    const hasFront = ({ after }: typeof own) =>
      after.happenings.some((each) => 'front' in each && each.front);
    return (parts.find(hasFront) ?? own).after;
  });
  return { cuts: kept.map(({ cut }) => cut), atCut: kept.map(({ at }) => at), afterCut };
}
