// What decides whether a line of centres that is not given is taken along the x axis, or found.
import { isNumberTree } from '../../algebra/tree.ts';
import { workOut } from '../../algebra/work-out.ts';
import { scopeOf } from './facts.ts';
import { letterAt } from './letters.ts';
import { lineVector } from './line.ts';
import { MEASURES } from './measures.ts';
import type { SolvedStory } from './solve-story.ts';
import { referencesIn, VELOCITIES, type Story } from './story.ts';

/** The smallest first, and among those the latest, which leaves most of the story as it was. */
export const subsetsOf = (all: readonly number[]): number[][] =>
  all
    .reduce<number[][]>((sets, each) => [...sets, ...sets.map((set) => [...set, each])], [[]])
    .toReversed()
    .toSorted((one, other) => one.length - other.length);

/** When nothing is given by the axes, laying the first line along one of them loses nothing. */
export const usesAxes = ({ impacts, facts }: Story) =>
  facts.flatMap(referencesIn).some(({ id }) => id && MEASURES[id].needsAxes) ||
  impacts.some(
    (impact) =>
      impact.line ??
      VELOCITIES.some(
        (name) =>
          impact[name].angle ??
          [impact[name].x, impact[name].y].some((part) => part && !isNumberTree(part, 0)),
      ),
  );

export const furthestImpact = ({ deadEnds }: SolvedStory) =>
  Math.max(0, ...deadEnds.map(({ attack }) => attack.senses.length - 1));

export const fixesLines = ({ solutions }: SolvedStory) =>
  solutions.length > 0 &&
  solutions.every(({ posed, known, lent }) =>
    posed.scenarios.every((scenario) => {
      if (scenario.frame.source !== 'unknown') return true;
      const [x, y] = lineVector(scenario, 1).map((part) => workOut(part, scopeOf({ posed, known })));
      return (
        !x || !y || x.isZero || y.over(x).bases.every(({ name }) => posed.letters.has(name) || lent.has(name))
      );
    }),
  );

/** The letters that were given values, though they were not asked for. */
export function countForcedLetters({ solutions: [first] }: SolvedStory, story: Story): number {
  const asked = story.asks.flatMap(referencesIn).map((reference) => letterAt(story, reference));
  return [...(first?.posed.letters.keys() ?? [])].filter(
    (name) => first?.known.has(name) && !asked.includes(name),
  ).length;
}
