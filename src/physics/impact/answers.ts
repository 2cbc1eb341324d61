// What a solved story says to each ask.

import { giveUp, withinBudget, type Budgeted } from '../../algebra/budget.ts';
import { distinctVariables, hasVariable, type Variable } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import {
  findSample,
  findStretches,
  followsFrom,
  uniteStretches,
  withoutSureFactors,
  type Constraint,
  type Stretch,
} from '../../algebra/regions.ts';
import { tidyRatio } from '../../algebra/tidy.ts';
import { evaluateFormula, formulaCode, lettersIn, tree, type LetterFormula } from '../../algebra/tree.ts';
import { workOut, type RatioVector } from '../../algebra/work-out.ts';
import { Exact } from '../../math/exact.ts';
import { simplestForm } from '../../math/simplest.ts';
import { atan } from '../../math/trigonometry.ts';
import { writeAngle } from './angle-formula.ts';
import { hold, type Held, type Symbolic } from './claim.ts';
import { measureAt, scopeOf, stateWord } from './facts.ts';
import { letterAt } from './letters.ts';
import type { AngleMeasure } from './measure-row.ts';
import { findBindingConditions } from './needs.ts';
import type { Blank } from './pose.ts';
import { settleSizes, type Attack } from './progress.ts';
import type { StorySolution } from './solve-story.ts';
import { referencesIn, type Reference, type StoryAsk, type Wanted, type Word } from './story.ts';
export type AskOutcome =
  | { readonly kind: 'number'; readonly value: Exact }
  | { readonly kind: 'formula'; readonly formula: LetterFormula }
  /** An angle's ends are in degrees. It holds all that the other letters allow, and `links` tie it to them. */
  | {
      readonly kind: 'range';
      readonly letter: string;
      readonly stretches: readonly Stretch[];
      readonly links?: readonly Constraint[];
    }
  /** Where it depends, it is so just when all that it `needs` holds. */
  | { readonly kind: 'word'; readonly word: 'yes' | 'no' | 'depends'; readonly needs?: readonly Constraint[] }
  /** It depends on blanks that stay free. */
  | { readonly kind: 'open'; readonly blanks: readonly Blank[] }
  /** The story has no such thing, as a sphere at rest has no direction. */
  | { readonly kind: 'none' };

export interface Answered {
  /** Several, when they differ only in what was not asked, or in the range of a letter. */
  readonly solutions: readonly StorySolution[];
  readonly outcomes: readonly AskOutcome[];
}

const NONE: AskOutcome = { kind: 'none' };

export const writeInLetters = (value: Ratio, { lent }: StorySolution, inDecimals = false): LetterFormula =>
  tidyRatio(value, { write: ({ name }) => tree.letter(lent.get(name) ?? name), inDecimals });

/** Null where it has no value, as where it divides by 0. */
export function valueInSolution(written: Symbolic, solution: Attack): Ratio | null {
  const { value, beyond } = withinBudget(Infinity, () =>
    settleSizes(workOut(written, scopeOf(solution)), solution.conditions),
  );
  return beyond === 'noValue' ? null : (value ?? giveUp(beyond));
}

function findOpen(values: readonly Ratio[], { posed, lent }: StorySolution): AskOutcome | undefined {
  const blanks = distinctVariables(values.flatMap(({ bases }) => bases)).flatMap(({ name }) =>
    lent.has(name) ? [] : (posed.blanks.get(name) ?? []),
  );
  return blanks.length > 0 ? { kind: 'open', blanks } : undefined;
}

function fromFormula(formula: LetterFormula): AskOutcome {
  if (lettersIn(formula).length > 0) return { kind: 'formula', formula };
  const value = evaluateFormula(formula);
  return value ? { kind: 'number', value: simplestForm(value) } : NONE;
}

function scalarOutcome(value: Ratio | null, solution: StorySolution, inDecimals: boolean): AskOutcome {
  if (value?.number) return { kind: 'number', value: simplestForm(value.number) };
  return value
    ? (findOpen([value], solution) ?? fromFormula(writeInLetters(value, solution, inDecimals)))
    : NONE;
}

/** A vector along an angle, without the factors that only change its length. */
export function directionInSolution({ vector }: AngleMeasure, solution: Attack): RatioVector | null {
  const [x, y] = vector.map((part) => valueInSolution(part, solution));
  if (!x || !y || (x.isZero && y.isZero)) return null;
  const lead = x.isZero ? y : x;
  const sign = [1, -1].find((each) =>
    followsFrom({ value: lead.scaled(each), relation: '>' }, solution.conditions),
  );
  return sign ? [x.over(lead).scaled(sign), y.over(lead).scaled(sign)] : [x, y];
}

function angleOutcome(angle: AngleMeasure, solution: StorySolution, inDecimals: boolean): AskOutcome {
  const vector = directionInSolution(angle, solution);
  if (!vector) return NONE;
  const formula = writeAngle(vector, angle.span, solution.conditions, (value) =>
    writeInLetters(value, solution, inDecimals),
  );
  const isOpen = lettersIn(formula).some(({ name }) => solution.posed.blanks.has(name));
  return (isOpen ? findOpen(vector, solution) : undefined) ?? fromFormula(formula);
}

/** The value of a quantity, where a free letter is only itself. */
export function measureIn(solution: StorySolution, reference: Reference, inDecimals = false): AskOutcome {
  const measure = measureAt(solution, reference);
  if (!measure) return NONE;
  if ('span' in measure) return angleOutcome(measure, solution, inDecimals);
  return scalarOutcome(valueInSolution(measure, solution), solution, inDecimals);
}

/** The free letter that is asked for, alone in a box or as a blank restitution. */
export function freeLetterAsked(solution: StorySolution, ask: StoryAsk): Variable | undefined {
  if ('word' in ask || ask.with || ask.quantity.ratio) return undefined;
  const { posed, known } = solution;
  const own = ask.quantity.id === 'e' ? measureAt(solution, ask.quantity) : null;
  const variable =
    own && 'leaf' in own
      ? own.leaf.value.variable
      : posed.letters.get(letterAt(posed.story, ask.quantity) ?? '');
  return variable && !known.has(variable.name) ? variable : undefined;
}

export function stretchesOf(variable: Variable, conditions: readonly Constraint[]): Stretch[] {
  const stretches = findStretches(variable, conditions);
  if (!variable.isAngle) return stretches;
  return stretches.map((each) => ({
    ...each,
    from: each.from && atan(each.from),
    to: each.to ? atan(each.to) : Exact.of(90),
  }));
}

/** Null where the story has no such thing. */
export const claimsOfWord = (word: Word, solution: Attack): Held[] | null =>
  stateWord({ kind: 'word', impact: word.impact }, word, solution)?.map((each) =>
    hold(each, scopeOf(solution)),
  ) ?? null;

function wordOutcome(word: Word, solution: StorySolution): AskOutcome {
  const claims = claimsOfWord(word, solution);
  if (!claims) return NONE;
  const needs = claims.filter((each) => !followsFrom(each, solution.conditions));
  if (needs.length === 0) return { kind: 'word', word: 'yes' };
  return findSample([...solution.conditions, ...claims])
    ? { kind: 'word', word: 'depends', needs }
    : { kind: 'word', word: 'no' };
}

const JOINS = { '/': tree.quotient, '-': tree.difference, '+': tree.sum } as const;

/** Two quantities as one formula, unless one is an angle. */
function joinedMeasure(solution: Attack, { quantity, with: other }: Wanted): Symbolic | null {
  const [first, second] = [measureAt(solution, quantity), other && measureAt(solution, other.quantity)];
  if (!first || 'span' in first || second === null || (second && 'span' in second)) return null;
  return other && second ? JOINS[other.operation](first, second) : first;
}

export function answerAsk(solution: StorySolution, ask: StoryAsk, inDecimals = false): AskOutcome {
  if ('word' in ask) return wordOutcome(ask, solution);
  const free = freeLetterAsked(solution, ask);
  if (free)
    return {
      kind: 'range',
      letter: solution.lent.get(free.name) ?? free.name,
      stretches: stretchesOf(free, solution.conditions),
      links: findBindingConditions(solution).filter(({ value }) => {
        const { bases } = withoutSureFactors(value);
        return bases.length > 1 && hasVariable(bases, free);
      }),
    };
  if (!ask.with) return measureIn(solution, ask.quantity, inDecimals);
  const joined = joinedMeasure(solution, ask);
  if (joined) return scalarOutcome(valueInSolution(joined, solution), solution, inDecimals);
  const outcomes = referencesIn(ask).map((each) => measureIn(solution, each, inDecimals));
  const [first, second] = outcomes.map((each) =>
    each.kind === 'number' ? tree.number(each.value) : each.kind === 'formula' ? each.formula : null,
  );
  return first && second
    ? fromFormula(JOINS[ask.with.operation](first, second))
    : (outcomes.find(({ kind }) => kind === 'open') ?? NONE);
}

function keyOfOutcome(outcome: AskOutcome): string {
  if (outcome.kind === 'number') return formulaCode(tree.number(outcome.value));
  return outcome.kind === 'formula' ? formulaCode(outcome.formula) : outcome.kind;
}

/** One answer for both, if there is one. A special case adds its value to a range. */
function mergeOutcomes(one: AskOutcome, other: AskOutcome = one): AskOutcome | null {
  if (one.kind === 'word' && other.kind === 'word')
    return { kind: 'word', word: one.word === other.word ? one.word : 'depends' };
  if (one.kind !== 'range') return keyOfOutcome(one) === keyOfOutcome(other) ? one : null;
  const point = other.kind === 'number' && [
    { from: other.value, to: other.value, hasFrom: true, hasTo: true },
  ];
  const more = other.kind === 'range' ? other.stretches : point;
  // What ties one solution's letters need not tie the other's.
  const links = point ? one.links : undefined;
  return more ? { ...one, links, stretches: uniteStretches([...one.stretches, ...more]) } : null;
}

/** Under a third of a second. */
const BUDGET = 300_000;

/** Solutions that give the same answers count as one. */
export const answerAsks = (
  solutions: readonly StorySolution[],
  asks: readonly StoryAsk[],
  inDecimals = false,
): Budgeted<Answered[]> =>
  withinBudget(BUDGET, () =>
    solutions.reduce<Answered[]>((all, solution) => {
      const outcomes = asks.map((ask) => answerAsk(solution, ask, inDecimals));
      for (const [place, other] of all.entries()) {
        const merged = other.outcomes.map((each, at) => mergeOutcomes(each, outcomes[at]));
        if (merged.every((each) => each !== null))
          return all.with(place, { solutions: [...other.solutions, solution], outcomes: merged });
      }
      return [...all, { solutions: [solution], outcomes }];
    }, []),
  );

export function judgeAnswers(
  answers: readonly Answered[],
): 'solved' | 'inTermsOfE' | 'tooFew' | 'twoAnswers' {
  const general = answers.filter(({ solutions }) => solutions.some(({ isSpecial }) => !isSpecial));
  if (general.some(({ outcomes }) => outcomes.some(({ kind }) => kind === 'open'))) return 'tooFew';
  if (general.length > 1) return 'twoAnswers';
  const [solution, outcomes] = [general[0]?.solutions[0], general[0]?.outcomes ?? []];
  const used = outcomes.flatMap((each) => (each.kind === 'formula' ? lettersIn(each.formula) : []));
  const blanks = [...(solution?.lent ?? [])].filter(
    ([name, letter]) =>
      solution?.posed.blanks.get(name)?.spare === 'e' && used.some((use) => use.name === letter),
  );
  return blanks.length === 1 ? 'inTermsOfE' : 'solved';
}
