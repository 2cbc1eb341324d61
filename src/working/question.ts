import type { Stretch } from '../algebra/regions.ts';
import type { LetterFormula } from '../algebra/tree.ts';
import type { Messages } from '../language/locale.ts';
import type { AnswerContext } from '../language/read-answer.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import type { Dimension, UnitSystem } from '../math/units.ts';

type Words = Messages['exercises'];
export type Slip = keyof Words['slips'];
export type Option = keyof Words['options'];

export type Slips = readonly (readonly [Slip, Answer])[];

export interface NumberQuestion extends Expected<Slip> {
  readonly id: string;
  readonly dimension: Dimension;
  readonly system: UnitSystem;
  /** What the answer is a multiple of, such as "u" or "mu²"; it then has no unit. */
  readonly letters: string;
  readonly slips: Slips;
}

export type LetterValues = Readonly<Record<string, Exact>>;

export interface FormulaQuestion extends Pick<NumberQuestion, 'id' | 'dimension' | 'system' | 'form'> {
  readonly formula: LetterFormula;
  /** Those that are free, and so may stand in an answer. */
  readonly names: readonly string[];
  /** Values of them at which the problem holds. Two formulas are equal when they agree at all of these. */
  readonly samples: () => readonly LetterValues[];
  readonly slips: readonly (readonly [Slip, LetterFormula])[];
  /** Earlier releases asked for p + qe as the pair (p, q), and pupils' codes still hold such answers. */
  readonly asCoefficients?: NumberQuestion;
}

export interface RangeQuestion extends Pick<NumberQuestion, 'id' | 'dimension' | 'system'> {
  readonly letter: string;
  readonly stretches: readonly Stretch[];
  /** What the letter can be in any case, which an answer need not repeat. */
  readonly bounds: Stretch;
}

/** Several answers fit, and all are wanted, in any order. */
export interface ListQuestion {
  readonly id: string;
  readonly answers: readonly (NumberQuestion | FormulaQuestion)[];
}

export interface ChoiceQuestion {
  readonly id: string;
  readonly options: readonly Option[];
  readonly right: Option;
  /** True as well, though they say less. */
  readonly alsoTrue: readonly Option[];
  readonly slips: Partial<Record<Option, Slip>>;
}

export type TypedQuestion = NumberQuestion | FormulaQuestion | RangeQuestion | ListQuestion;
export type Question = TypedQuestion | ChoiceQuestion;

export type Answer = Exact | ExactVec;

export interface Expected<Slip = never> extends Omit<AnswerContext, 'language'> {
  readonly answer: Answer;
  /** Likely wrong answers, each under the name that its feedback has. */
  readonly slips?: readonly (readonly [Slip, Answer])[];
  /**
   * A count is never rounded. A direction is the same after a whole turn, and so is a bearing, which may be given to
   * the nearest degree. A size has no sign, whichever way it is said to point.
   */
  readonly form?: 'count' | 'direction' | 'bearing' | 'size';
  /** For a size, the sign along the x axis of what it is the size of. */
  readonly way?: number;
}

export const partsOfAnswer = (answer: Answer): readonly Exact[] =>
  answer instanceof Exact ? [answer] : answer.parts;

const SHOW = 'show:';

/** A part that prints its result, to be proved on paper. */
export const isShowThat = (ask: string): boolean => ask.startsWith(SHOW);
export const asShowThat = (id: string): string => SHOW + id;
export const questionIdOf = (ask: string): string => (isShowThat(ask) ? ask.slice(SHOW.length) : ask);

export const asksAny = ({ asks }: { readonly asks: readonly string[] }, ids: readonly string[]): boolean =>
  asks.some((ask) => ids.includes(questionIdOf(ask)));
