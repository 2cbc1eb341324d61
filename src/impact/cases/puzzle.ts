// What a class predicts: first whether something happens, or for which values of a letter; then values.
import { withinBudget } from '../../algebra/budget.ts';
import type { Stretch } from '../../algebra/regions.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { answerAsk, claimsOfWord } from '../../physics/impact/answers.ts';
import type { Held } from '../../physics/impact/claim.ts';
import { MEASURES } from '../../physics/impact/measures.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import type { VelocityName, Word } from '../../physics/impact/story.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import type { SolvedImpact } from '../chain.ts';
import { findBlanks } from '../findings.ts';
import { revealImpact } from '../revealed.ts';
import type { ImpactFact, ImpactScene } from '../scene.ts';
import { isNear, wholeFormula } from './approximate.ts';
import { findHolding, isFact } from './cases.ts';
import { CASES_BUDGET, dependsOn } from './free-letters.ts';
import { layOutTrack } from './track.ts';
import type { TriedLetter, TriedStory } from './tried.ts';

export interface Puzzle {
  /** What is in question. With none, it is the facts that narrow a letter. */
  readonly word?: Word;
  readonly facts: readonly ImpactFact[];
  readonly truth: 'yes' | 'no' | 'depends';
  /** The letter whose marker the class drags, where it holds, and where that changes. */
  readonly letter?: TriedLetter;
  readonly stretches: readonly Stretch[];
  readonly changes: readonly number[];
}

/** What is asked; else in a chain with letters whether they meet again; else whether the first turns back. */
function chooseWord({ find, shown }: ImpactScene, solution: StorySolution, hasLetters: boolean): Word {
  const last = solution.posed.scenarios.length - 1;
  const candidates: Word[] = [
    ...find.flatMap((ask) => ('word' in ask ? ask : [])),
    ...(hasLetters && last > 0 ? [{ word: 'again', impact: last } as const] : []),
  ];
  return candidates.find((word) => claimsOfWord(word, solution)) ?? { word: 'turns1', impact: shown };
}

const endsOf = (stretches: readonly Stretch[]) =>
  stretches.flatMap(({ from, to }) => [from ?? [], to ?? []].flat().map((end) => end.toNumber()));

/** Undefined when the story does not settle it. */
export function posePuzzle(
  scene: ImpactScene,
  { version: { solution }, letters }: TriedStory,
): Puzzle | undefined {
  if (!solution) return undefined;
  const letterIn = (claims: readonly Held[]) =>
    letters.find(({ variable }) => claims.some((each) => dependsOn(each, variable)));

  return withinBudget(CASES_BUDGET, (): Puzzle | undefined => {
    const narrowing = solution.conditions.filter((each) => isFact(each) && letterIn([each]));
    const word = narrowing.length > 0 ? undefined : chooseWord(scene, solution, letters.length > 0);
    const outcome = word && answerAsk(solution, word);
    if (outcome && outcome.kind !== 'word') return undefined;

    const truth = outcome?.word ?? 'depends';
    const claims = word ? (claimsOfWord(word, solution) ?? []) : narrowing;
    const letter = letterIn(claims);
    if (truth === 'depends' && !letter) return undefined;

    const context = solution.conditions.filter((each) => !claims.includes(each));
    const holding = (all: readonly Held[]) =>
      letter ? findHolding(letter.variable, all, letter.others) : [];
    const [stretches, limits] = [holding([...context, ...claims]), endsOf(holding(context))];
    return {
      word,
      truth,
      stretches,
      // The marker is offered whatever the truth, or its absence would give that away.
      letter: letter ?? letters[0],
      facts: scene.facts.filter((_, place) => narrowing.some(({ claim }) => claim.source.fact === place)),
      changes: endsOf(stretches).filter((end) => !limits.some((limit) => isNear(end, limit))),
    };
  }).value;
}

/** A marker is right within this share of its track. */
const LEEWAY = 0.05;

export function isMarkerRight({ letter, changes }: Puzzle, marker: number): boolean {
  const length = letter ? (layOutTrack(letter, true).knots.at(-1)?.toNumber() ?? 0) : 0;
  return changes.some((change) => Math.abs(change - marker) <= LEEWAY * length);
}

export type Guessed = VelocityName | 'm1' | 'm2' | 'e';

/** The first blank that the story settles, and the energy lost if it does and nothing else was chosen to find. */
export const listGuessable = memoiseByIdentity((whole: SolvedImpact) => {
  const impact = revealImpact(whole, NOTHING_HIDDEN);
  const settled = findBlanks(whole).flatMap((id): Guessed[] => {
    const [formula, { velocity }] = [wholeFormula(impact, id), MEASURES[id]];
    if (!formula || (id === 'e' && formula.op === 'letter')) return [];
    return velocity ? [velocity] : id === 'm1' || id === 'm2' || id === 'e' ? [id] : [];
  });
  return {
    unknown: settled.at(0),
    hasEnergy: whole.scene.find.length === 0 && !!wholeFormula(impact, 'energy.lost'),
  };
});
