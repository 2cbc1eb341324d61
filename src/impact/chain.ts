// Solves each impact in turn, carrying the spheres' exact velocities from one to the next.
import type { Given } from '../language/given.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import type { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { velocityAmong } from '../physics/impact/quantities.ts';
import { solveImpact, type ImpactSolution } from '../physics/impact/solve-impact.ts';
import { BOTH, type Pair, type SphereIndex } from '../physics/types.ts';
import { pose, type Posed } from './problem.ts';
import { blanked, type Givens, type ImpactScene, type Setup } from './scene.ts';

/** A sphere as its latest impact left it. */
interface Body {
  readonly mass: Given | undefined;
  readonly velocity: ExactVec | undefined;
  readonly hasU: boolean;
  /** What it has hit, latest last, with the direction in which that lay. A wall has no number. */
  readonly met: readonly {
    readonly number?: number;
    readonly towards: ExactVec;
    readonly isOblique: boolean;
  }[];
}

export interface Meeting {
  readonly spheres: Pair<number>;
  readonly velocities: Pair<ExactVec>;
  /** Off a straight line it depends on distances, which the page does not have. */
  readonly verdict: 'yes' | 'no' | 'depends';
}

export interface PosedImpact extends Posed {
  readonly scene: ImpactScene;
  readonly setup: Setup;
  /** The givens that come from earlier impacts, which cannot be edited here. */
  readonly carried: Givens;
  /** The numbers that its two spheres have throughout the chain. */
  readonly numbers: Pair<number>;
  /** For each of them, the sphere that it met before this impact and could meet again. */
  readonly partners: Pair<number | undefined>;
  /** An earlier impact has not given the velocity that this one starts from. */
  readonly isWaiting: boolean;
}

export interface SolvedImpact extends PosedImpact {
  /** Null while it is waiting, or its letters are mixed. */
  readonly solution: ImpactSolution | null;
  readonly meetings: readonly Meeting[];
}

const carriedGiven = (value: Exact, letter: 'm' | 'u' | undefined): Given => ({ text: '', value, letter });

function carriedBy(body: Body | undefined, sphere: 1 | 2): Givens {
  const { mass, velocity, hasU } = body ?? {};
  const part = (value: Exact) => carriedGiven(value, hasU ? 'u' : undefined);
  return {
    ...(mass && { [`m${sphere}`]: mass }),
    ...(velocity && { [`ux${sphere}`]: part(velocity.x), [`uy${sphere}`]: part(velocity.y) }),
  };
}

function meetingsOf({ numbers, partners }: PosedImpact, bodies: ReadonlyMap<number, Body>): Meeting[] {
  return BOTH.flatMap((index): Meeting[] => {
    const [own, partner] = [numbers[index], partners[index] ?? 0];
    const [body, other] = [bodies.get(own), bodies.get(partner)];
    const last = body?.met.findLast(({ number }) => number === partner);
    if (!last || !body?.velocity || !other?.velocity) return [];
    const isClosing = body.velocity.minus(other.velocity).dot(last.towards).sign > 0;
    const isStraight = [...body.met, ...other.met].every(({ isOblique }) => !isOblique);
    const verdict = !isClosing ? 'no' : isStraight ? 'yes' : 'depends';
    return [
      own < partner
        ? { spheres: [own, partner], velocities: [body.velocity, other.velocity], verdict }
        : { spheres: [partner, own], velocities: [other.velocity, body.velocity], verdict },
    ];
  });
}

function record(
  { problem, numbers, letters }: PosedImpact,
  solution: ImpactSolution | null,
  bodies: Map<number, Body>,
) {
  const { isWall, sticks, isOblique } = problem;
  const isReal = solution && !['apart', 'conflict'].includes(solution.status.kind);
  const quantities = isReal ? solution.quantities : {};
  const { m1, m2 } = quantities;
  const isJoined = sticks && !isWall;
  for (const index of isWall ? ([0] as const) : BOTH) {
    const mass = isJoined ? m2 && m1?.plus(m2) : [m1, m2][index];
    const towards = solution?.frame.line.times(index === 0 ? 1 : -1);
    const number = isWall ? undefined : numbers[1 - index];
    bodies.set(numbers[index], {
      mass: mass && carriedGiven(mass, letters.m ? 'm' : undefined),
      velocity: velocityAmong(quantities, index === 0 ? 'v1' : 'v2'),
      hasU: letters.u,
      met: [
        ...(bodies.get(numbers[index])?.met ?? []),
        // A sphere that has stuck is no longer one that can be met.
        ...(towards ? [{ number: isJoined ? undefined : number, towards, isOblique }] : []),
      ],
    });
  }
}

export const solveChain = memoiseByIdentity((scene: ImpactScene): SolvedImpact[] => {
  const bodies = new Map<number, Body>();
  const impacts: SolvedImpact[] = [];
  for (const setup of scene.setups) {
    const last = impacts.at(-1);
    const side: SphereIndex = last?.problem.isWall ? 0 : setup.carries;
    const own = last?.numbers[side] ?? 1;
    const partner = setup.with === 'partner' ? last?.partners[side] : undefined;
    const numbers = [own, partner ?? Math.max(1, ...bodies.keys()) + 1] as const;
    const [body, other] = [bodies.get(own), bodies.get(numbers[1])];
    const carried = { ...carriedBy(body, 1), ...carriedBy(other, 2) };
    const replaced = { ...(body && blanked('u1')), ...(other && blanked('u2')) };
    const typed = Object.entries(setup.givens).filter(([key]) => !(key in replaced));
    const posed = pose({ ...setup, givens: { ...Object.fromEntries(typed), ...carried } }, scene);

    // In a straight line, what comes next lies on the far side from what was last hit.
    const behind = body?.met.at(-1);
    const isInLine = behind && !behind.isOblique && !posed.problem.isOblique;
    const problem = isInLine
      ? { ...posed.problem, line: behind.towards.times(-1), isLineFixed: true }
      : posed.problem;
    const partnerOf = (of: Body | undefined) =>
      of?.met.findLast(({ number }) => number !== undefined && !numbers.includes(number))?.number;
    const isWaiting =
      [body, other].some((each) => each && !each.velocity) ||
      (setup.with === 'partner' && partner === undefined);
    const partners = [partnerOf(body), partnerOf(other)] as const;
    const impact = { ...posed, problem, scene, setup, carried, numbers, partners, isWaiting };
    const solution = isWaiting || posed.mixed ? null : solveImpact(problem);
    record(impact, solution, bodies);
    impacts.push({ ...impact, solution, meetings: meetingsOf(impact, bodies) });
  }
  return impacts;
});

export function shownImpact(scene: ImpactScene): SolvedImpact {
  const impacts = solveChain(scene);
  return (impacts[scene.shown] ?? impacts[0]) as SolvedImpact;
}
