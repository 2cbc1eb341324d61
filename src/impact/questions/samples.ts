// Values of a story's free letters at which it holds, for comparing two formulas.
import { withinBudget } from '../../algebra/budget.ts';
import type { Variable } from '../../algebra/polynomial.ts';
import { allowsSign, type Stretch } from '../../algebra/regions.ts';
import { evaluateFormula } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { seededRandom, type Random } from '../../math/random.ts';
import { stretchesOf, writeInLetters } from '../../physics/impact/answers.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import type { LetterValues } from '../../working/question.ts';
import { boundsOfLetter } from '../wording.ts';

const [WANTED, TRIES] = [6, 60];
/** Enough for the ranges of a few letters. Past it, their own bounds serve. */
const BUDGET = 100_000;

/** By the names that they are written with. */
export function freeLetters({ posed, known, lent }: StorySolution): Map<string, Variable> {
  const blanks = [...posed.blanks.values()].flatMap(({ variable }) =>
    lent.has(variable.name) ? variable : [],
  );
  const free = [...posed.letters.values(), ...blanks].filter(({ name }) => !known.has(name));
  return new Map(free.map((variable) => [lent.get(variable.name) ?? variable.name, variable]));
}

function pickWithin({ from, to }: Stretch, random: Random): Exact {
  const [low, share] = [from?.toNumber() ?? 0, random.between(1, 9972) / 9973];
  const width = to ? to.toNumber() - low : (Math.max(1, low) * 2) / (1.05 - share);
  return Exact.approximately(Exact.of(low + width * share));
}

export const sampleSolution = memoiseByIdentity((solution: StorySolution): LetterValues[] => {
  const [{ conditions }, random] = [solution, seededRandom('letters')];
  const letters = [...freeLetters(solution)].map(([name, variable]) => {
    const stretches = withinBudget(BUDGET, () => stretchesOf(variable, conditions)).value;
    return { name, variable, stretches: stretches?.length ? stretches : [boundsOfLetter(variable)] };
  });
  const draw = () =>
    Object.fromEntries(
      letters.map(({ name, stretches }) => [name, pickWithin(random.pick(stretches), random)]),
    );
  // Each letter is within its range, but they may not all hold together.
  const holds = (values: LetterValues) =>
    conditions.every(({ value, relation }) => {
      const at = withinBudget(BUDGET, () => evaluateFormula(writeInLetters(value, solution), values)).value;
      return !at || allowsSign(relation, at.sign);
    });
  const kept: LetterValues[] = [];
  for (let tries = 0; tries < TRIES && kept.length < WANTED; tries++) {
    const values = draw();
    if (holds(values)) kept.push(values);
  }
  return kept.length > 1 ? kept : [...kept, draw(), draw()];
});
