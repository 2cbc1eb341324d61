import type { Messages } from '../language/en/index.ts';
import type { Dimension, UnitSystem } from '../math/units.ts';
import type { Answer, Expected } from '../teaching/marker.ts';

type Words = Messages['exercises'];
export type Slip = keyof Words['slips'];
export type Option = keyof Words['options'];
export type { Answer };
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
