// What the solver is given: a story of impacts, facts about it, and things to find. Whatever is missing is
// unknown, and any value may be a formula in letters.
import type { LetterFormula } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import type { QuantityId } from './measures.ts';

/** Before (u) and after (v). */
export const VELOCITIES = ['u1', 'u2', 'v1', 'v2'] as const;
export type VelocityName = (typeof VELOCITIES)[number];

/** A sphere's place in one impact. The carried sphere has the first. */
export type Place = 0 | 1;

export interface StoryVelocity {
  /** Both or neither. */
  readonly x?: LetterFormula;
  readonly y?: LetterFormula;
  readonly speed?: LetterFormula;
  /** A direction, from the x axis or as a bearing. */
  readonly angle?: LetterFormula;
  /** The angle between the path and the line of centres, or the path and the wall. */
  readonly slant?: LetterFormula;
}

export interface StoryImpact extends Readonly<Record<VelocityName, StoryVelocity>> {
  /** 'partner' is the sphere that the carried one met before its last impact. */
  readonly with: 'sphere' | 'wall' | 'partner';
  readonly carries: Place;
  readonly sticks: boolean;
  /** It may have y parts, though none is given. */
  readonly isOblique: boolean;
  readonly m1?: LetterFormula;
  readonly m2?: LetterFormula;
  readonly e?: LetterFormula;
  /** In N s, N and s. */
  readonly impulse?: LetterFormula;
  readonly force?: LetterFormula;
  readonly lasts?: LetterFormula;
  readonly travel?: LetterFormula;
  /** From sphere 1 to sphere 2, or square into the wall; of any length but 0. */
  readonly line?: readonly [LetterFormula, LetterFormula];
  /** The line of centres is to be found, and never taken along the x axis. */
  readonly isLineUnknown?: boolean;
  /** In a straight line, the way from the carried sphere to what it hits: 1 or −1. */
  readonly side?: number;
}

export const RATIO_NAMES = ['tan', 'cos', 'sin'] as const;

/** A quantity of one impact, counted from 0, or a letter; of an angle, perhaps one of its ratios. */
export type Reference = (
  | { readonly id: QuantityId; readonly impact: number; readonly letter?: undefined }
  | { readonly letter: string; readonly id?: undefined; readonly impact?: undefined }
) & { readonly ratio?: (typeof RATIO_NAMES)[number] };

export const WORD_IDS = [
  'turns1',
  'turns2',
  'keeps1',
  'keeps2',
  'stops1',
  'stops2',
  'again',
  'notagain',
  'done',
] as const;
export type WordId = (typeof WORD_IDS)[number];

export interface Word {
  readonly word: WordId;
  readonly impact: number;
}

export const FACT_RELATIONS = { is: '=', over: '>', under: '<', atleast: '≥', atmost: '≤' } as const;
export type FactRelation = keyof typeof FACT_RELATIONS;

/** With `times`, the value is a multiple of that second quantity. */
export interface Measurement {
  readonly quantity: Reference;
  readonly relation: FactRelation;
  readonly value: LetterFormula;
  readonly times?: Reference;
}

export type StoryFact = Word | Measurement;

export interface Wanted {
  readonly quantity: Reference;
  readonly with?: { readonly operation: '/' | '-' | '+'; readonly quantity: Reference };
}

export type StoryAsk = Word | Wanted;

export interface Story {
  readonly impacts: readonly StoryImpact[];
  readonly facts: readonly StoryFact[];
  /** Spare equations are solved for letters in this order. */
  readonly asks: readonly StoryAsk[];
  /** The unit of speed, in m/s. */
  readonly speedUnit: Exact;
  readonly hasBearings: boolean;
}

export function referencesIn(item: Omit<Measurement, 'value'> | StoryAsk): Reference[] {
  if ('word' in item) return [];
  const other = 'relation' in item ? item.times : item.with?.quantity;
  return other ? [item.quantity, other] : [item.quantity];
}
