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
  /** The answer is a polynomial in e, given by its coefficients. */
  readonly isInE?: boolean;
  readonly slips: Slips;
}

export interface ChoiceQuestion {
  readonly id: string;
  readonly options: readonly Option[];
  readonly right: Option;
  /** True as well, though they say less. */
  readonly alsoTrue: readonly Option[];
  readonly slips: Partial<Record<Option, Slip>>;
}

export type Question = NumberQuestion | ChoiceQuestion;

export type Answer = Exact | ExactVec;

export interface Expected<Slip = never> extends Omit<AnswerContext, 'language'> {
  readonly answer: Answer;
  /** Likely wrong answers, each under the name that its feedback has. */
  readonly slips?: readonly (readonly [Slip, Answer])[];
  /** A count is never rounded; a direction is the same after a whole turn. */
  readonly form?: 'count' | 'direction';
}

export const partsOfAnswer = (answer: Answer): readonly Exact[] =>
  answer instanceof Exact ? [answer] : answer.parts;

export const asksAny = ({ asks }: { readonly asks: readonly string[] }, ids: readonly string[]): boolean =>
  ids.some((id) => asks.includes(id));
