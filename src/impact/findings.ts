// All that is found about one impact of a story, before any of it is hidden.
import { withinBudget, type Budgeted } from '../algebra/budget.ts';
import { Ratio } from '../algebra/ratio.ts';
import { followsFrom, withoutSureFactors } from '../algebra/regions.ts';
import { leavesOf } from '../algebra/tree.ts';
import { workOut } from '../algebra/work-out.ts';
import { memoiseByIdentity, memoiseLast } from '../math/memoise.ts';
import { answerAsks, judgeAnswers, type Answered } from '../physics/impact/answers.ts';
import type { Symbolic } from '../physics/impact/claim.ts';
import { scopeOf } from '../physics/impact/facts.ts';
import { partAlong } from '../physics/impact/line.ts';
import { hasQuantity, type QuantityId } from '../physics/impact/measures.ts';
import { findReunions, type Reunion } from '../physics/impact/meetings.ts';
import { sensesOpenTo } from '../physics/impact/order.ts';
import { carriesMass, velocitiesOf } from '../physics/impact/pose.ts';
import {
  leaveUnsolved,
  type Obstruction,
  type SolvedStory,
  type StorySolution,
} from '../physics/impact/solve-story.ts';
import {
  MASSES,
  placesOf,
  VELOCITY_AT,
  type LegId,
  type StoryAsk,
  type VelocityName,
  type Wanted,
} from '../physics/impact/story.ts';
import type { PosedImpact, SolvedImpact } from './chain.ts';
import { findScales, isByMomentum, makeMeasurer, ownerOf } from './readings.ts';

/** What becomes of a sphere, along the line of centres. */
export type Fate = 'reverses' | 'carriesOn' | 'stops' | 'setsOff' | 'staysStill';

export type ImpactStatus = { readonly kind: ReturnType<typeof judgeAnswers> } | Obstruction;

/** A quantity of the impact at this place. */
export const askFor = (id: QuantityId, impact: number): Wanted => ({ quantity: { id, impact } });

/** The quantities whose boxes are blank. A sphere's rebound from a wall needs no mass. */
export function findBlanks(impact: PosedImpact): QuantityId[] {
  const { scenario, setup, lent } = impact;
  const { isWall, isOblique, given, velocities, frame, legs } = scenario;
  const isOpen = (formula: Symbolic) =>
    leavesOf(formula).some(({ value }) =>
      value.bases.some(({ name }) => name.includes('?') && !lent.has(name)),
    );
  const blankVelocities = velocitiesOf(scenario).filter(
    (name) =>
      ownerOf(scenario, name) === name &&
      velocities[name].name.impact === scenario.index &&
      velocities[name].xy.some(isOpen),
  );
  const parts = (name: VelocityName) =>
    (!isOblique ? (['x'] as const) : setup.isPolar ? (['speed', 'angle'] as const) : (['x', 'y'] as const))
      .filter((part) => !given[name][part])
      .map((part) => `${name}.${part}` as const);
  const isBlank = (id: 'e' | 'mu' | LegId) => hasQuantity(scenario, id) && !given[id];
  const blanks = [
    ...blankVelocities.flatMap(parts),
    ...(isWall ? [] : placesOf(scenario)).flatMap((place) =>
      carriesMass(scenario, place) || given[MASSES[place]] ? [] : MASSES[place],
    ),
  ];
  const last = [...legs, 'mu' as const].filter(isBlank);
  if (isByMomentum(impact) && !setup.isLineUnknown && blanks.length > 0) return [...blanks, ...last];
  return [
    ...blanks,
    ...(isBlank('e') ? (['e'] as const) : []),
    ...(frame.source === 'unknown' ? ([isWall ? 'wall.direction' : 'line.angle'] as const) : []),
    ...last,
  ];
}

/** The blanks, and each letter that the story fixes or that a fact narrows. */
function suggestAsks(impact: SolvedImpact): StoryAsk[] {
  const { posed, index, scenario, solved, lent } = impact;
  const isTold = (name: string) =>
    solved.solutions.some(
      ({ known, conditions }) =>
        known.has(name) ||
        conditions.some(
          (held) =>
            held.claim.source.kind === 'fact' &&
            withoutSureFactors(held.value).bases.some((each) => each.name === name),
        ),
    );
  const freeE = leavesOf(scenario.values.e).some(({ value }) =>
    value.bases.some(({ name }) => lent.has(name) && !isTold(name)),
  );
  return [
    ...[...posed.letters.keys()].filter(isTold).map((letter) => ({ quantity: { letter } })),
    ...findBlanks(impact).flatMap((id) => (id === 'e' && freeE ? [] : askFor(id, index))),
  ];
}

/** Enough for a few inequalities; a question that is harder is left open. */
const BUDGET = 40_000;

/** From the signs of a velocity before and after, along the line of centres. */
export function nameFate(before: number | undefined, after: number | undefined): Fate | undefined {
  if (before === undefined || after === undefined) return undefined;
  if (before === 0) return after === 0 ? 'staysStill' : 'setsOff';
  return after === 0 ? 'stops' : before === after ? 'carriesOn' : 'reverses';
}

function findFates(solution: StorySolution, index: number): (Fate | undefined)[] {
  const scenario = solution.posed.scenarios[index];
  const signOf = (name: VelocityName) =>
    scenario &&
    withinBudget(BUDGET, () => {
      const value = workOut(partAlong(scenario, name), scopeOf(solution));
      return value.isZero
        ? 0
        : [1, -1].find((sign) =>
            followsFrom({ value: value.scaled(sign), relation: '>' }, solution.conditions),
          );
    }).value;
  return (scenario ? placesOf(scenario) : []).map((place) =>
    scenario?.bursts && scenario.isOblique
      ? undefined
      : nameFate(signOf(VELOCITY_AT.before[place]), signOf(VELOCITY_AT.after[place])),
  );
}

/** The givens, with what earlier impacts have found. */
function givensAlone({ posed, index, solved, earlier, lent }: SolvedImpact): StorySolution {
  const [from] = solved.obstruction ? (earlier?.solutions ?? []) : solved.solutions;
  const isEarlier = (name: string) => (posed.blanks.get(name)?.named.impact ?? index) < index;
  const senses = posed.scenarios.reduce<number[]>(
    (sofar, scenario, place) => [
      ...sofar,
      from?.senses[place] ?? sensesOpenTo(posed.scenarios, scenario, sofar)[0] ?? 1,
    ],
    [],
  );
  const isAgreed = (name: string, value: Ratio) =>
    solved.solutions.every(({ known, isSpecial }) => isSpecial || known.get(name)?.equals(value));
  return {
    ...leaveUnsolved(posed, senses),
    known: new Map(
      [...(from?.known ?? [])].filter(([name, value]) => isEarlier(name) && isAgreed(name, value)),
    ),
    lent: new Map(
      [...(from?.lent ?? lent)].filter(([name]) => isEarlier(name) || posed.blanks.get(name)?.spare === 'u'),
    ),
  };
}

const answerOnce = memoiseByIdentity((solved: SolvedStory) =>
  memoiseLast((asks: readonly StoryAsk[], inDecimals: boolean) =>
    answerAsks(solved.solutions, asks, inDecimals),
  ),
);

export const studyImpact = memoiseByIdentity((impact: SolvedImpact) => {
  const { scene, solved, index, scenario, style } = impact;
  const general = solved.solutions.filter(({ isSpecial }) => !isSpecial);
  const unsolved = givensAlone(impact);
  const letters = findScales(general[0] ?? unsolved, scenario);
  const asks = scene.find.length > 0 ? scene.find : suggestAsks(impact);
  const obstruction = scene.find.length > 0 ? impact.obstruction : solved.obstruction;
  const answered = obstruction ? { value: [] } : answerOnce(solved)(asks, style.inDecimals);
  const { value: answers = [], beyond } = answered as Budgeted<Answered[]>;
  const waits =
    obstruction && 'impact' in obstruction && obstruction.impact < index && scene.find.length === 0;
  const status: ImpactStatus = waits
    ? { kind: 'unposed', impact: obstruction.impact }
    : (obstruction ?? (beyond ? { kind: 'beyond', cause: beyond } : { kind: judgeAnswers(answers) }));
  const agreed = <Item>(find: (solution: StorySolution) => readonly Item[]) => {
    const [first = [], ...rest] = general.map(find);
    return first.map((item, place) =>
      rest.every((other) => JSON.stringify(other[place]) === JSON.stringify(item)) ? item : undefined,
    );
  };
  return {
    general,
    unsolved,
    letters,
    asks,
    answers,
    status,
    given: makeMeasurer([unsolved], index, letters, style.inDecimals),
    /** With nothing that earlier impacts find. */
    typed: makeMeasurer([{ ...unsolved, known: new Map() }], index, letters, style.inDecimals),
    found: makeMeasurer(general.length > 0 ? general : [unsolved], index, letters, style.inDecimals),
    fates: agreed((solution) => findFates(solution, index)),
    meetings: agreed((solution) => {
      const { value = [] } = withinBudget(BUDGET, () =>
        findReunions(solution, solution.posed.scenarios[index] ?? scenario),
      );
      // Each solution would have a condition of its own.
      return general.length > 1
        ? value.map(({ spheres, verdict }): Reunion => ({ spheres, verdict }))
        : value;
    }).filter((meeting) => meeting !== undefined),
  };
});
