// A story with several solutions is drawn one at a time, each as if it were the only one.
import { memoiseByIdentity } from '../../math/memoise.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import { solveChain, type SolvedImpact } from '../chain.ts';
import { studyImpact } from '../findings.ts';
import type { ImpactScene } from '../scene.ts';

export interface Version {
  /** Each impact, as this solution has it. */
  readonly impacts: readonly SolvedImpact[];
  /** Of the story as far as it can happen. */
  readonly solution: StorySolution | undefined;
}

function keepOnly(chain: readonly SolvedImpact[], solution: StorySolution): Version {
  const { posed, lent } = solution;
  const solved = { solutions: [solution], deadEnds: [] };
  const impacts = chain.map((impact) => {
    const scenario = posed.scenarios[impact.index];
    return scenario ? { ...impact, posed, scenario, lent, solved } : impact;
  });
  return { impacts, solution };
}

/** For each answer that fits, its versions: several when it holds in cases of a letter. */
export const listVersions = memoiseByIdentity((scene: ImpactScene): Version[][] => {
  const impacts = solveChain(scene);
  const last = impacts.findLast(({ solved }) => solved.solutions.length > 0);
  const general = last?.solved.solutions.filter(({ isSpecial }) => !isSpecial) ?? [];
  if (!last || general.length < 2) return [[{ impacts, solution: general[0] }]];

  const { answers } = studyImpact(last);
  const groups = answers.length > 0 ? answers.map(({ solutions }) => solutions) : general.map((one) => [one]);
  return groups
    .map((group) => group.flatMap((each) => (each.isSpecial ? [] : keepOnly(impacts, each))))
    .filter((group) => group.length > 0);
});
