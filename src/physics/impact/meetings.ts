// Whether two spheres that have met will meet again. In a straight line, what lies beyond either can only send it
// towards the other, so each side is run on by itself, with the restitutions that its pairs have had. They never
// meet only when both sides come to an end with the two still not closing.
import { Ratio } from '../../algebra/ratio.ts';
import { followsFrom, type Constraint } from '../../algebra/regions.ts';
import { workOut } from '../../algebra/work-out.ts';
import { dotOf, gapOf } from './claim.ts';
import { scopeOf } from './facts.ts';
import { lineVector } from './line.ts';
import { isLinedUp, lineUp, occupantVelocity, type Occupant } from './order.ts';
import { bodyNumbered, partnerAfter, type Scenario } from './pose.ts';
import type { Attack } from './progress.ts';

export interface Reunion {
  /** The lower number first. */
  readonly spheres: readonly [number, number];
  /** 'later' is when they are not closing now, but something else sends one back. */
  readonly verdict: 'yes' | 'later' | 'no' | 'depends';
  /** Where it depends on the letters, what makes neighbours close now. */
  readonly closing?: Constraint;
}

interface Runner {
  readonly standing: Occupant;
  /** A wall has none. */
  readonly mass?: Ratio;
  readonly velocity: Ratio;
}

const MOST_REBOUNDS = 12;

function decide(value: Ratio, { conditions }: Attack): boolean | undefined {
  if (followsFrom({ value, relation: '>' }, conditions)) return true;
  return followsFrom({ value, relation: '≤' }, conditions) ? false : undefined;
}

function restitutionOf(
  solution: Attack,
  { index, bodies }: Scenario,
  pair: readonly Occupant[],
): Ratio | undefined {
  const members = pair.map(({ number }) => bodyNumbered(bodies, number));
  const last = solution.posed.scenarios
    .slice(0, index + 1)
    .findLast(
      ({ numbers, isWall, bursts, index: own }) =>
        !bursts &&
        pair.every(({ hits }, place) =>
          hits
            ? hits.includes(own)
            : numbers.slice(0, isWall ? 1 : 2).some((each) => bodyNumbered(bodies, each) === members[place]),
        ),
    );
  return last && workOut(last.values.e, scopeOf(solution));
}

/** The velocities that the innermost of one side may end with; `isWhole` when nothing more can happen there. */
function runSide(
  solution: Attack,
  scenario: Scenario,
  side: readonly Runner[],
  left = MOST_REBOUNDS,
): { runners: readonly Runner[]; isWhole: boolean } {
  const closing = side
    .slice(1)
    .map((right, place) => decide((side[place] ?? right).velocity.minus(right.velocity), solution));
  const place = closing.indexOf(true);
  const [one, other] = [side[place], side[place + 1]];
  const e = one && other && restitutionOf(solution, scenario, [one.standing, other.standing]);
  // With two pairs closing, distances decide which meets first.
  if (!one || !other || !e || left === 0 || closing.filter((each) => each !== false).length > 1)
    return { runners: side, isWhole: closing.every((each) => each === false) };
  const change = one.velocity.minus(other.velocity).times(e.plus(Ratio.of(1)));
  const share = ({ mass }: Runner, rival: Runner) =>
    !mass ? Ratio.of(0) : rival.mass ? rival.mass.over(mass.plus(rival.mass)) : Ratio.of(1);
  const after = side
    .with(place, { ...one, velocity: one.velocity.minus(change.times(share(one, other))) })
    .with(place + 1, { ...other, velocity: other.velocity.plus(change.times(share(other, one))) });
  return runSide(solution, scenario, after, left - 1);
}

function verdictInLine(
  solution: Attack,
  scenario: Scenario,
  pair: readonly number[],
): Omit<Reunion, 'spheres'> {
  const [{ bodies, index }, scope] = [scenario, scopeOf(solution)];
  const runners = lineUp(solution.posed.scenarios, solution.senses.slice(0, index + 1)).map(
    (standing): Runner => {
      const mass = bodyNumbered(bodies, standing.number)?.mass;
      return {
        standing,
        mass: mass && workOut(mass, scope),
        velocity: workOut(occupantVelocity(standing, bodies), scope),
      };
    },
  );
  const [first = 0, second = 0] = pair
    .map((number) =>
      runners.findIndex(
        ({ standing }) => bodyNumbered(bodies, standing.number) === bodyNumbered(bodies, number),
      ),
    )
    .toSorted((one, other) => one - other);
  const gain = (left: readonly Runner[], right: readonly Runner[]) =>
    (left.at(-1)?.velocity ?? Ratio.of(0)).minus(right[0]?.velocity ?? Ratio.of(0));
  const sides = [runners.slice(0, first + 1), runners.slice(second)] as const;
  if (runners.slice(first, second).some(({ mass }) => !mass)) return { verdict: 'no' };
  const [now, isNext] = [decide(gain(...sides), solution), second === first + 1];
  if (now) return { verdict: isNext ? 'yes' : 'depends' };
  const [left, right] = [runSide(solution, scenario, sides[0]), runSide(solution, scenario, sides[1])];
  const later = decide(gain(left.runners, right.runners), solution);
  if (later && isNext) return { verdict: 'later' };
  if (later === false && left.isWhole && right.isWhole) return { verdict: 'no' };
  return {
    verdict: 'depends',
    closing: isNext && now === undefined ? { value: gain(...sides), relation: '>' } : undefined,
  };
}

/** Off a straight line a meeting depends on distances, unless neither is heading for anything that it has hit. */
function verdictInPlane(
  solution: Attack,
  { index, bodies }: Scenario,
  pair: readonly number[],
): Pick<Reunion, 'verdict'> {
  const members = pair.map((number) => bodyNumbered(bodies, number));
  const isParting = solution.posed.scenarios.slice(0, index + 1).every((earlier) => {
    const [one, other] = earlier.numbers
      .slice(0, earlier.isWall ? 1 : 2)
      .map((number) => bodyNumbered(bodies, number));
    if (!one || !members.some((each) => each === one || each === other)) return true;
    const gap = other ? gapOf(one.motion.xy, other.motion.xy) : one.motion.xy;
    const { v1, v2 } = earlier.velocities;
    const line = earlier.bursts
      ? gapOf(v2.xy, v1.xy)
      : lineVector(earlier, solution.senses[earlier.index] ?? 1);
    return decide(workOut(dotOf(gap, line), scopeOf(solution)), solution) === false;
  });
  return { verdict: isParting ? 'no' : 'depends' };
}

/** For each sphere of an impact, and the one that it met before. */
export function findReunions(solution: Attack, scenario: Scenario): Reunion[] {
  return (scenario.isWall || scenario.sticks ? ([0] as const) : ([0, 1] as const)).flatMap((place) => {
    const [own, partner] = [scenario.numbers[place], partnerAfter(scenario, place)];
    if (!partner) return [];
    const isOrdered = scenario.isOblique || isLinedUp(solution.posed.scenarios, scenario.index);
    const spheres = [Math.min(own, partner), Math.max(own, partner)] as const;
    if (!isOrdered) return { spheres, verdict: 'depends' };
    return { spheres, ...(scenario.isOblique ? verdictInPlane : verdictInLine)(solution, scenario, spheres) };
  });
}
