// A scene's story, solved once, and each of its impacts as the page shows it.
import { withinBudget } from '../algebra/budget.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { partnerAfter, poseStory, type PosedStory, type Scenario } from '../physics/impact/pose.ts';
import { solveStory, type Obstruction, type SolvedStory } from '../physics/impact/solve-story.ts';
import { placesOf } from '../physics/impact/story.ts';
import type { Pair } from '../physics/types.ts';
import { chooseNumberStyle, tellStory, type NumberStyle } from './problem.ts';
import { cutAfter, NAME_KEYS, type ImpactScene, type Setup } from './scene.ts';

export interface PosedImpact {
  readonly scene: ImpactScene;
  readonly setup: Setup;
  readonly index: number;
  readonly posed: PosedStory;
  readonly scenario: Scenario;
  /** The numbers that its spheres have throughout the chain. */
  readonly numbers: Scenario['numbers'];
  /** What the user calls the story's spheres, by their numbers. */
  readonly names: ReadonlyMap<number, string>;
  /** For each of its spheres, the one that it met before this impact and could meet again. */
  readonly partners: Pair<number | undefined>;
  /** The letters given to blanks that stay free, by the blanks' names. */
  readonly lent: ReadonlyMap<string, string>;
  readonly style: NumberStyle;
}

export interface SolvedImpact extends PosedImpact {
  /** The whole story; or, when that fails at a later impact, the story up to there. */
  readonly solved: SolvedStory;
  /** Why the whole story has no solution. */
  readonly obstruction: Obstruction | undefined;
  /** The story before the impact at which it fails. */
  readonly earlier: SolvedStory | undefined;
}

/** Far more than any story needs whose boxes can be worked out at all. */
const POSING_BUDGET = 50_000;

/** Boxes are shown even for a story that cannot be posed: with a new sphere for a missing partner, or with no givens. */
function poseAnyway(scene: ImpactScene): PosedStory {
  const posed =
    withinBudget(POSING_BUDGET, () => poseStory(tellStory(scene))).value ??
    poseStory(
      tellStory({ ...scene, facts: [], setups: mapSetups(scene, (setup) => ({ ...setup, givens: {} })) }),
    );
  const missing = scene.setups[posed.scenarios.length];
  if (!missing) return posed;
  return poseAnyway({
    ...scene,
    setups: mapSetups(scene, (setup) => (setup === missing ? { ...setup, with: 'sphere' } : setup)),
  });
}

export function mapSetups(
  { setups: [first, ...rest] }: ImpactScene,
  change: (setup: Setup, index: number) => Setup,
): ImpactScene['setups'] {
  return [change(first, 0), ...rest.map((setup, place) => change(setup, place + 1))];
}

interface SolvedScene {
  readonly scene: ImpactScene;
  readonly whole: SolvedStory;
  readonly earlier: SolvedStory | undefined;
  readonly posed: PosedStory;
}

const solvedScenes = new WeakMap<ImpactScene['setups'], SolvedScene>();

/** Showing another impact of the same story solves nothing again. */
function solveWhole(scene: ImpactScene): SolvedScene {
  const last = solvedScenes.get(scene.setups);
  if (last && (['facts', 'find', 'units', 'angles'] as const).every((key) => last.scene[key] === scene[key]))
    return last;
  const whole = solveStory(tellStory(scene));
  const { obstruction } = whole;
  const reached = !obstruction
    ? 0
    : obstruction.kind === 'beyond'
      ? (obstruction.reached ?? 0)
      : obstruction.impact;
  const failsAt = Math.min(reached, scene.setups.length - 1);
  const before = failsAt > 0 ? solveWhole(cutAfter(scene, failsAt - 1)) : undefined;
  const earlier = before?.whole.obstruction ? before.earlier : before?.whole;
  const solved = { scene, whole, earlier, posed: whole.solutions[0]?.posed ?? poseAnyway(scene) };
  solvedScenes.set(scene.setups, solved);
  return solved;
}

function nameSpheres({ setups }: ImpactScene, { scenarios }: PosedStory): Map<number, string> {
  return new Map(
    scenarios.flatMap((scenario) =>
      placesOf(scenario).flatMap((place) => {
        const name = setups[scenario.index]?.[NAME_KEYS[place]];
        return name && (place === 2 || !scenario.carried[place])
          ? [[scenario.numbers[place] ?? 1, name] as const]
          : [];
      }),
    ),
  );
}

export const solveChain = memoiseByIdentity((scene: ImpactScene): SolvedImpact[] => {
  const { whole, earlier, posed: all } = solveWhole(scene);
  const names = nameSpheres(scene, all);
  return all.scenarios.map((own, index) => {
    const solved = earlier?.solutions[0]?.posed.scenarios[index] ? earlier : whole;
    const { posed = all, lent = new Map<string, string>() } = solved.solutions[0] ?? {};
    const scenario = posed.scenarios[index] ?? own;
    return {
      scene,
      index,
      posed,
      scenario,
      names,
      lent,
      solved,
      earlier,
      setup: scene.setups[index] ?? scene.setups[0],
      numbers: scenario.numbers,
      partners: [partnerAfter(scenario, 0), scenario.isWall ? undefined : partnerAfter(scenario, 1)],
      style: chooseNumberStyle(
        scene,
        posed.letters.size + lent.size > 0,
        posed.scenarios.some(({ legs }) => legs.length > 0),
      ),
      obstruction: whole.obstruction,
    };
  });
});

export function shownImpact(scene: ImpactScene): SolvedImpact {
  const impacts = solveChain(scene);
  return (impacts[scene.shown] ?? impacts[0]) as SolvedImpact;
}

/** Gives a sphere its name, in the impact that brings it into the story. An empty one leaves it its number. */
export function withBodyName(scene: ImpactScene, number: number, name: string): ImpactScene {
  const first = solveChain(scene).find(({ numbers, scenario }) =>
    placesOf(scenario).some((place) => numbers[place] === number),
  );
  const key = NAME_KEYS[first?.numbers.indexOf(number) ?? 0] ?? 'name1';
  return {
    ...scene,
    setups: mapSetups(scene, (setup, index) =>
      index === first?.index ? { ...setup, [key]: name || undefined } : setup,
    ),
  };
}
