// What the solver is given: a story of impacts, facts about it, and things to find. Whatever is missing is
// unknown, and any value may be a formula in letters.
import type { LetterFormula } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import type { QuantityId } from './measures.ts';

/** Before (u) and after (v). */
export const VELOCITIES = ['u1', 'u2', 'v1', 'v2', 'v3'] as const;
export type VelocityName = (typeof VELOCITIES)[number];

/** A sphere's place in one impact. The carried sphere has the first, and only a burst has a third. */
export type Place = 0 | 1 | 2;

export const placesOf = ({
  isWall,
  pieces,
}: {
  readonly isWall: boolean;
  readonly pieces: number;
}): Place[] => ([0, 1, 2] as const).slice(0, isWall ? 1 : pieces);

/** x or y; along a line or across it. */
export type Axis = 0 | 1;

/** By place. A third piece starts with the velocity of the whole. */
export const VELOCITY_AT = { before: ['u1', 'u2', 'u1'], after: ['v1', 'v2', 'v3'] } as const;

export const MASSES = ['m1', 'm2', 'm3'] as const;

export const LEG_IDS = ['drop1', 'rise1', 'rise2', 'slide1', 'slide2'] as const;
export type LegId = (typeof LEG_IDS)[number];

/**
 * What else may be given of an impact. 'mass' is that of a body about to burst. Impulse, force, time, energy and g are
 * in SI units; the rest in the story's.
 */
export const SCALARS = [
  'e',
  'impulse',
  'lasts',
  'force',
  'travel',
  'mass',
  'released',
  ...LEG_IDS,
  'thrown1',
  'mu',
  'g',
] as const;
export type ScalarName = (typeof SCALARS)[number];

type Scalars = Partial<Record<ScalarName | (typeof MASSES)[number], LetterFormula>>;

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

export interface StoryImpact extends Readonly<Record<VelocityName, StoryVelocity>>, Readonly<Scalars> {
  /** 'partner' is the sphere that the carried one met before its last impact. */
  readonly with: 'sphere' | 'wall' | 'partner';
  readonly carries: Place;
  readonly sticks: boolean;
  /** The bodies start as one, and fly apart. */
  readonly bursts: boolean;
  readonly pieces: 2 | 3;
  /** Those that it has though their lengths are not given. */
  readonly legs: readonly LegId[];
  /** It may have y parts, though none is given. */
  readonly isOblique: boolean;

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
  /** In metres. */
  readonly lengthUnit: Exact;
  readonly hasBearings: boolean;
}

export function referencesIn(item: Omit<Measurement, 'value'> | StoryAsk): Reference[] {
  if ('word' in item) return [];
  const other = 'relation' in item ? item.times : item.with?.quantity;
  return other ? [item.quantity, other] : [item.quantity];
}
