// Solves a whole story in letters. Every blank is an unknown, and each law and fact an equation or an inequality
// in the unknowns and the letters. Impact by impact, the equations are eliminated in a pupil's order, following
// every root and every case, and the inequalities sift what comes out. Each solution keeps its moves, which are
// its working, and the conditions on whatever stays free. A missing line of centres is first tried along the x
// axis, and a blank restitution over 1 only when nothing else fits.
import { withinBudget, type BeyondCause } from '../../algebra/budget.ts';
import { findSample } from '../../algebra/regions.ts';
import { workOut } from '../../algebra/work-out.ts';
import { asLeaf, claim, gapOf, hold } from './claim.ts';
import { eliminate, rankVariables, type Ranking } from './eliminate.ts';
import { impactOfFact, scopeOf, stateFact } from './facts.ts';
import { stateLaws } from './laws.ts';
import { spareLetter } from './letters.ts';
import { closingOf } from './line.ts';
import { countForcedLetters, fixesLines, furthestImpact, subsetsOf, usesAxes } from './open-lines.ts';
import { sensesOpenTo } from './order.ts';
import { isUnsteady } from './journey.ts';
import { poseStory, type PosedStory, type Scenario } from './pose.ts';
import { withClaims, type Attack, type DeadEnd } from './progress.ts';
import { findSpecialCases, isNeedlessTurn, withoutRepeats } from './sift.ts';
import type { Story } from './story.ts';

export interface StorySolution extends Attack {
  /** It holds only where a letter has a value that the general solution leaves free. */
  readonly isSpecial: boolean;
  /** The letters given to blanks that stay free, by the blanks' names. */
  readonly lent: ReadonlyMap<string, string>;
}

export type Obstruction =
  | { readonly kind: 'conflict' | 'apart'; readonly impact: number; readonly deadEnd?: DeadEnd }
  /** An impact has no partner to meet, or a fact speaks of what the story does not have. */
  | { readonly kind: 'unposed'; readonly impact: number; readonly fact?: number }
  /** `reached` counts the impacts that went through before it became too hard. */
  | { readonly kind: 'beyond'; readonly cause: BeyondCause | 'unsteady'; readonly reached?: number };

export interface SolvedStory {
  readonly solutions: readonly StorySolution[];
  /** The roots and cases that were dropped. */
  readonly deadEnds: readonly DeadEnd[];
  /** Why there is no solution. */
  readonly obstruction?: Obstruction;
}

/** Under a third of a second. */
const BUDGET = 300_000;

/** Keeps an attack whose conditions can hold together, and otherwise names the first that cannot. */
function ifPossible(attack: Attack, deadEnds: DeadEnd[]): Attack[] {
  const { conditions } = attack;
  if (findSample(conditions)) return [attack];
  const failed = conditions.find((_, place) => !findSample(conditions.slice(0, place + 1)));
  if (failed) deadEnds.push({ attack, failed });
  return [];
}

/** In a line, the faster of two pieces lies ahead. That splits a solution only where a later impact depends on it. */
function orderPieces(
  attack: Attack,
  { bursts, pieces, isOblique, index, velocities }: Scenario,
  deadEnds: DeadEnd[],
): Attack[] {
  if (!bursts || pieces === 3 || isOblique) return [attack];
  const failures: DeadEnd[] = [];
  const ordered = [1, -1].flatMap((sense) => {
    const parting = claim(
      { kind: 'parting', impact: index },
      velocities.v2.xy[0],
      sense > 0 ? '>' : '<',
      velocities.v1.xy[0],
    );
    const turned = { ...attack, senses: attack.senses.with(index, sense) };
    return withClaims(turned, [hold(parting, scopeOf(attack))], failures).flatMap((each) =>
      ifPossible(each, failures),
    );
  });
  if (ordered.length === 0) deadEnds.push(...failures.slice(0, 1));
  return ordered.length > 1 && index === attack.posed.scenarios.length - 1 ? [attack] : ordered;
}

function solveFrom(from: Attack, rank: Ranking, deadEnds: DeadEnd[]): Attack[] {
  const { posed } = from;
  const scenario = posed.scenarios[from.senses.length];
  if (!scenario) return [from];
  const inSense = (sense: number) => {
    const attack = { ...from, senses: [...from.senses, sense] };
    const facts = posed.story.facts.flatMap((fact, place) =>
      impactOfFact(fact, posed) === scenario.index ? (stateFact(fact, place, attack) ?? []) : [],
    );
    const claims = [...stateLaws(posed, scenario, attack.senses), ...facts].map((each) =>
      hold(each, scopeOf(attack)),
    );
    return withClaims(attack, claims, deadEnds)
      .flatMap((each) => eliminate(each, rank, scenario === posed.scenarios.at(-1), deadEnds))
      .flatMap((each) => ifPossible(each, deadEnds))
      .flatMap((each) => orderPieces(each, scenario, deadEnds))
      .flatMap((each) => solveFrom(each, rank, deadEnds));
  };
  const [first = 1, second] = sensesOpenTo(posed.scenarios, scenario, from.senses);
  const straight = inSense(first);
  if (!second) return straight;
  const { bases } = workOut(closingOf(scenario, 1, 'u1', 'u2'), scopeOf(from));
  const isSettled =
    straight.length > 0 && straight.every(({ known }) => bases.every(({ name }) => !known.has(name)));
  return isSettled
    ? straight
    : [...straight, ...inSense(second).filter((each) => !isNeedlessTurn(each, straight, scenario))];
}

/** Even where a blank restitution may be found to be over 1, one that stays free is not. */
function withFreeRestitutions(attack: Attack, deadEnds: DeadEnd[]): Attack[] {
  const bounds = [...attack.posed.blanks.values()]
    .filter(
      ({ spare, variable }) =>
        spare === 'e' && variable.domain !== 'unit' && !attack.known.has(variable.name),
    )
    .map(({ named }) =>
      hold(claim({ kind: 'bound', impact: named.impact }, asLeaf(named), '≤', 1), scopeOf(attack)),
    );
  return bounds.length === 0
    ? [attack]
    : withClaims(attack, bounds, deadEnds).flatMap((each) => ifPossible(each, deadEnds));
}

function lendLetters({ posed: { blanks, letters }, known }: Attack): Map<string, string> {
  const lent = new Map<string, string>();
  for (const [name, { spare }] of blanks)
    if (spare && !known.has(name)) lent.set(name, spareLetter(spare, [...letters.keys(), ...lent.values()]));
  return lent;
}

const start = (posed: PosedStory): Attack => ({
  posed,
  senses: [],
  known: new Map(),
  equations: [],
  conditions: [],
  trace: [],
});

function attempt(posed: PosedStory): SolvedStory {
  const [rank, deadEnds] = [rankVariables(posed), [] as DeadEnd[]];
  const found = solveFrom(start(posed), rank, deadEnds).flatMap((each) =>
    withFreeRestitutions(each, deadEnds),
  );
  const attacks = withoutRepeats(found, deadEnds);
  const special = attacks.length > 1 ? findSpecialCases(attacks, rank) : [];
  const solutions = attacks
    .map((attack) => ({ ...attack, isSpecial: special.includes(attack), lent: lendLetters(attack) }))
    .toSorted((one, other) => Number(one.isSpecial) - Number(other.isSpecial));
  return { solutions, deadEnds };
}

/** The attack that got furthest says most about why none fits. */
function withObstruction({ deadEnds }: SolvedStory): SolvedStory {
  const isApart = ({ failed }: DeadEnd) => failed !== 'mirror' && failed.claim.source.kind === 'approach';
  const isAside = ({ attack }: DeadEnd) => attack.trace.some(({ kind }) => kind === 'special');
  // That a speed's negative root is negative says nothing about the story.
  const isWrongRoot = ({ attack, failed }: DeadEnd) =>
    failed !== 'mirror' &&
    failed.claim.source.kind === 'bound' &&
    attack.trace.at(-1)?.from[0]?.claim.source.kind === 'drop';
  const merit = (end: DeadEnd) =>
    -Number(isWrongRoot(end)) / 2 +
    4 * end.attack.senses.length +
    2 * Number(!isAside(end)) +
    Number(!isApart(end));
  const [deadEnd] = deadEnds.toSorted((one, other) => merit(other) - merit(one));
  const scenario = deadEnd?.attack.posed.scenarios[deadEnd.attack.senses.length - 1];
  // Along some line, bodies approach unless they have one velocity.
  const couldMeet =
    deadEnd &&
    scenario?.frame.source === 'unknown' &&
    gapOf(scenario.velocities.u1.xy, scenario.velocities.u2.xy).some(
      (part) => !workOut(part, scopeOf(deadEnd.attack)).isZero,
    );
  const kind = deadEnd && isApart(deadEnd) && !couldMeet ? 'apart' : 'conflict';
  return {
    solutions: [],
    deadEnds,
    obstruction: { kind, impact: (deadEnd?.attack.senses.length ?? 1) - 1, deadEnd },
  };
}

function findUnposed(posed: PosedStory): Obstruction | undefined {
  const { scenarios, story } = posed;
  if (scenarios.length < story.impacts.length) return { kind: 'unposed', impact: scenarios.length };
  const reached = scenarios.findIndex(isUnsteady);
  if (reached >= 0) return { kind: 'beyond', cause: 'unsteady', reached };
  const telling = { ...start(posed), senses: scenarios.map(() => 1) };
  const fact = story.facts.findIndex((each, place) => !stateFact(each, place, telling));
  const unposed = story.facts[fact];
  return unposed && { kind: 'unposed', impact: impactOfFact(unposed, posed), fact };
}

function search(story: Story, tried: SolvedStory[]): SolvedStory {
  const posed = poseStory(story);
  const obstruction = findUnposed(posed);
  if (obstruction) return { solutions: [], deadEnds: [], obstruction };
  const open = posed.scenarios.flatMap(({ isOblique, frame, index }) =>
    isOblique && frame.source === 'assumed' && (index > 0 || usesAxes(story)) ? index : [],
  );
  const hasBlankE = [...posed.blanks.values()].some(({ spare }) => spare === 'e');

  for (const isLenient of hasBlankE ? [false, true] : [false]) {
    const assumed = attempt(isLenient ? poseStory(story, { isLenient }) : posed);
    const fits = assumed.solutions.length > 0;
    const forced = fits ? countForcedLetters(assumed, story) : Infinity;
    if (forced === 0) return assumed;
    tried.push(assumed);
    const failsAt = fits ? Infinity : furthestImpact(assumed);
    for (const unknownLines of subsetsOf(open).filter((lines) => lines.some((index) => index <= failsAt))) {
      const run = () => attempt(poseStory(story, { unknownLines, isLenient }));
      const free = fits ? withinBudget(BUDGET / 20, run).value : run();
      if (free && fixesLines(free) && countForcedLetters(free, story) < forced) return free;
      if (free) tried.push(free);
      // With more lines left open, still less would be fixed.
      if (!fits && free?.solutions.length && open.length > 1) break;
    }
    if (fits) return assumed;
  }
  return (
    tried.find(({ solutions }) => solutions.length > 0) ?? withObstruction(tried.at(-1) ?? attempt(posed))
  );
}

export function solveStory(story: Story): SolvedStory {
  const tried: SolvedStory[] = [];
  const { value, beyond } = withinBudget(BUDGET, () => search(story, tried));
  const [first] = tried;
  const found = value ?? tried.find(({ solutions }) => solutions.length > 0);
  return (
    found ?? {
      solutions: [],
      deadEnds: [],
      obstruction: {
        kind: 'beyond',
        cause: beyond ?? 'tooMuchWork',
        reached: first && furthestImpact(first),
      },
    }
  );
}

/** The givens alone, with nothing solved. */
export const leaveUnsolved = (posed: PosedStory, senses: readonly number[]): StorySolution => ({
  ...start(posed),
  senses,
  isSpecial: false,
  lent: new Map(),
});

/** What the equations of a first impact give, possible or not: a pupil who misreads a question still gets an answer. */
export function solveRegardless(story: Story): StorySolution | undefined {
  return withinBudget(BUDGET, () => {
    const posed = poseStory(story, { isLenient: true });
    const attack = leaveUnsolved(posed, [posed.scenarios[0]?.frame.sense ?? 1]);
    const laws = posed.scenarios.flatMap((scenario) => stateLaws(posed, scenario, attack.senses));
    const equations = laws
      .filter(({ relation }) => relation === '=')
      .map((each) => hold(each, scopeOf(attack)));
    const [only, other] = withClaims(attack, equations, []).flatMap((each) =>
      eliminate(each, rankVariables(posed), true, []),
    );
    return only && !other ? { ...attack, ...only } : undefined;
  }).value;
}
