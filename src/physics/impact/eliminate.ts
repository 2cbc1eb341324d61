// Solves as a pupil does: one equation in one unknown while there is one, then a pair, and only then factors and
// quadratics. An equation is solved for a blank if it has one, then for a blank restitution, and last for a letter.

import { spend } from '../../algebra/budget.ts';
import { distinctVariables, Polynomial, type Variable } from '../../algebra/polynomial.ts';
import { outermostRoot } from '../../algebra/projection.ts';
import { withoutSureFactors } from '../../algebra/regions.ts';
import type { Held, Named, SourceKind } from './claim.ts';
import { rankLetters } from './letters.ts';
import {
  canVanish,
  followFactors,
  leadOf,
  liveFactors,
  plainRoots,
  reduceBy,
  removeRoot,
  rootsOver,
  solveLinear,
  solvePair,
  solveQuadratic,
  takeRoots,
} from './moves.ts';
import type { PosedStory } from './pose.ts';
import type { Attack, DeadEnd } from './progress.ts';
/** The lower its tier, the sooner a variable is solved for. Within a tier, the order is only a preference. */
export type Ranking = (variable: Variable) => readonly [tier: number, order: number];

const ROLES: readonly Named['role'][] = ['impulse', 'lasts', 'wait', 'mu', 'v', 'u', 'm'];

/** The laws that give the square of one speed. */
const SPEED_LAWS: readonly SourceKind[] = ['speed', 'drop', 'rise', 'slide', 'journey'];
export const TIERS = { blank: 0, e: 1, u: 2, letter: 3 } as const;

export function rankVariables({ story, letters, blanks }: PosedStory): Ranking {
  const order = rankLetters(story, letters);
  return ({ name }) => {
    const blank = blanks.get(name);
    if (!blank) return [TIERS.letter + order.indexOf(name), 0];
    const { role, impact, bodies: [body = 0] = [] } = blank.named;
    return [TIERS[blank.spare ?? 'blank'], 100 * ROLES.indexOf(role) - 10 * impact - body];
  };
}

/** The cheapest is taken. A linear equation costs as many as its unknowns. */
const COSTS = {
  alone: 1.9,
  fact: 3,
  outOfTurn: 5,
  mayVanish: 10,
  size: 15,
  factors: 20,
  roots: 30,
  reduce: 35,
  square: 40,
  formula: 45,
  lastResort: 55,
  stuck: 60,
};

interface Option {
  readonly cost: number;
  readonly take: () => Attack[];
}

const countUpTo = (variables: readonly Variable[], tier: number, rank: Ranking) =>
  variables.filter((each) => rank(each)[0] <= tier).length;

const keyOf = ({ value }: Held) => value.factors.map(([{ key }]) => key).join();

/** Reducing for one variable can undo reducing for another, and go round for ever. */
const hasReduced = ({ trace }: Attack, ...pair: Held[]) =>
  trace.some(
    ({ kind, from }) => kind === 'reduce' && from.map(keyOf).join(';') === pair.map(keyOf).join(';'),
  );

function* optionsFor(
  attack: Attack,
  held: Held,
  singles: ReadonlyMap<Held, Polynomial>,
  rank: Ranking,
  deadEnds: DeadEnd[],
): Generator<Option> {
  const polynomial = singles.get(held);
  // A given speed has two signs, and each is simpler to follow than a formula for both.
  const { kind } = held.claim.source;
  const { bases } =
    kind === 'speed' || !SPEED_LAWS.includes(kind) ? held.value : withoutSureFactors(held.value);
  const [only, other] = bases.filter((each) => rank(each)[0] <= TIERS.u);
  const isAlone = only && !other && rank(only)[0] === TIERS.blank && SPEED_LAWS.includes(kind);
  if (!polynomial) {
    const factors = liveFactors(held.value, attack.conditions);
    yield {
      cost: isAlone ? COSTS.alone : COSTS.factors,
      take: () => followFactors(attack, held, factors, deadEnds),
    };
    return;
  }
  const variables = polynomial.bases.toSorted(
    (one, other) => rank(one)[0] - rank(other)[0] || rank(one)[1] - rank(other)[1],
  );
  const [top = 0] = variables.map((each) => rank(each)[0]);
  // A fact waits for the laws, unless it gives a value outright.
  const sums = held.value.factors.filter(([{ terms }]) => terms.length > 1);
  const isOutright =
    sums.length <= 1 && polynomial.terms.length <= 2 && !held.value.bases.some(({ isAngle }) => isAngle);
  const delay = held.claim.source.kind === 'fact' && !isOutright ? COSTS.fact : 0;
  const effort = delay + countUpTo(variables, TIERS.e, rank) + variables.length / 100;
  const pending = distinctVariables([...singles.values()].flatMap(({ bases }) => bases));
  const others = [...singles].filter(([other]) => other !== held);
  for (const variable of variables) {
    const [target, [tier]] = [{ held, polynomial, variable }, rank(variable)];
    const [root, degree] = [outermostRoot(rootsOver(target)), polynomial.degree(variable)];
    // When the equations are enough to fix it as well, it does not matter which variable goes first.
    const isInTurn =
      tier === top || (!root && degree === 1 && countUpTo(pending, tier, rank) <= singles.size);
    // A blank restitution is also better found than given up on.
    if (!isInTurn && tier === TIERS.e && !root && degree <= 2)
      yield {
        cost: COSTS.lastResort,
        take: () => (degree === 1 ? solveLinear : solveQuadratic)(attack, target, deadEnds),
      };
    if (!isInTurn) continue;
    if (root) {
      yield {
        cost: effort + (root.sizeOf ? COSTS.size : COSTS.square),
        take: () => removeRoot(attack, target, root, deadEnds),
      };
    } else if (degree === 1) {
      const cost =
        effort +
        (tier > top ? COSTS.outOfTurn : 0) +
        (canVanish(leadOf(target), attack) ? COSTS.mayVanish : 0);
      yield { cost, take: () => solveLinear(attack, target, deadEnds) };
    } else {
      const roots = plainRoots(target);
      if (roots)
        yield {
          cost: isAlone ? COSTS.alone : COSTS.roots,
          take: () => takeRoots(attack, target, roots(), [], deadEnds),
        };
      for (const [other, own] of others) {
        const lower = { held: other, polynomial: own, variable };
        const isLower =
          own.degree(variable) > 0 && own.degree(variable) <= degree && rootsOver(lower).length === 0;
        const cost = COSTS.reduce + effort / 4 + countUpTo(own.bases, TIERS.e, rank) / 4;
        if (isLower && !hasReduced(attack, held, other))
          yield { cost, take: () => reduceBy(attack, target, lower, deadEnds) };
      }
      yield {
        cost:
          isAlone && kind !== 'speed'
            ? COSTS.alone
            : effort + (degree === 2 ? COSTS.formula : COSTS.stuck + (degree % 2)),
        take: () => solveQuadratic(attack, target, deadEnds),
      };
    }
  }
  const [y, x, third] = variables.filter((each) => rank(each)[0] === TIERS.blank);
  if (!x || !y || third) return;
  for (const [other, own] of others) {
    if (countUpTo(own.bases, TIERS.blank, rank) !== 2) continue;
    const take = solvePair(
      attack,
      { held, polynomial, variable: x },
      { held: other, polynomial: own, variable: y },
      deadEnds,
    );
    if (take) yield { cost: effort - 0.5, take };
  }
}

/** Before the last impact, hard equations wait while the next one may still bring easier ones. */
export function eliminate(attack: Attack, rank: Ranking, isLast: boolean, deadEnds: DeadEnd[]): Attack[] {
  // Depth is paid for too, so that the budget runs out before the stack does.
  spend(20 + attack.trace.length);
  const singles = new Map<Held, Polynomial>();
  for (const held of attack.equations) {
    const [only, other] = liveFactors(held.value, attack.conditions);
    if (!only) deadEnds.push({ attack, failed: held });
    if (!only) return [];
    if (!other) singles.set(held, only);
  }
  // A fact that only ties letters to each other is best used when the story has been worked in them.
  const isPutOff = ({ claim: { source }, value }: Held) =>
    !isLast &&
    source.kind === 'fact' &&
    countUpTo(value.bases, TIERS.u, rank) === 0 &&
    withoutSureFactors(value).bases.length > 1;
  const [best] = attack.equations
    .filter((held) => !isPutOff(held))
    .flatMap((held) => [...optionsFor(attack, held, singles, rank, deadEnds)])
    .toSorted((one, other) => one.cost - other.cost);
  const open = distinctVariables(attack.equations.flatMap(({ value }) => value.bases));
  const waits = !isLast && countUpTo(open, TIERS.u, rank) > attack.equations.length;
  if (!best || (waits && best.cost >= COSTS.reduce)) return [attack];
  return best.take().flatMap((next) => eliminate(next, rank, isLast, deadEnds));
}
