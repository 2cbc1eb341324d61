import type { ExactVec } from '../../math/exact-vector.ts';
import type { Exact } from '../../math/exact.ts';

/** Before (u) and after (v). */
export const VELOCITIES = ['u1', 'u2', 'v1', 'v2'] as const;
export type VelocityName = (typeof VELOCITIES)[number];

/**
 * A velocity's n part lies along the frame's axis and its t part across it. I is the impulse along the axis,
 * and K the impulse across it, which only spheres that stick have.
 */
export type Variable = 'm1' | 'm2' | 'e' | 'I' | 'K' | `${VelocityName}${'n' | 't'}`;
export type Unknowns = Readonly<Partial<Record<Variable, Exact>>>;

/** All of a velocity, or only its size, or only its direction as a unit vector. */
export interface GivenVelocity {
  readonly vector?: ExactVec;
  readonly speed?: Exact;
  readonly direction?: ExactVec;
}

/** One impact. Whatever is missing is unknown. */
export interface Problem extends Readonly<Record<VelocityName, GivenVelocity>> {
  readonly isWall: boolean;
  readonly sticks: boolean;
  readonly isOblique: boolean;
  readonly m1?: Exact;
  readonly m2?: Exact;
  readonly e?: Exact;
  /** In N s, and `lasts` in seconds. */
  readonly impulse?: Exact;
  readonly lasts?: Exact;
  /** From sphere 1 to sphere 2, or square into the wall; of any length but 0. */
  readonly line?: ExactVec;
  /** An earlier impact has settled which is on which side, so the line may not be turned round. */
  readonly isLineFixed?: boolean;
  /** The unit of speed, in m/s. */
  readonly speedUnit: Exact;
}

export interface ImpactAxes {
  /** The unit vector from sphere 1 to sphere 2. */
  readonly line: ExactVec;
  readonly source: 'given' | 'change' | 'assumed';
  /** What velocities are resolved along: +x wherever that will do, so that signs read as on paper. */
  readonly axis: ExactVec;
  /** −1 when the line points against the axis. */
  readonly sense: number;
}

export type LawName =
  | `${'momentum' | 'impulse1' | 'impulse2'}${'' | 'Across'}`
  | 'restitution'
  | 'smooth1'
  | 'smooth2'
  | `direction.${VelocityName}`;

/** A given size, which ties two variables by Pythagoras. */
export type SizeName = `size.${VelocityName | 'impulse'}`;

export interface Deduction {
  readonly by: readonly (LawName | SizeName)[];
  readonly found: readonly Variable[];
}

/** What a user can give or leave blank as a whole. */
export type Slot = 'm1' | 'm2' | 'e' | 'impulse' | VelocityName;

export type Status =
  | { readonly kind: 'solved' | 'inTermsOfE' | 'apart' }
  | { readonly kind: 'twoAnswers'; readonly size: SizeName }
  | { readonly kind: 'conflict'; readonly by: readonly (LawName | SizeName)[] }
  /** With `needed` 1, any of the slots would do; with more, they are one set that would. */
  | { readonly kind: 'tooFew'; readonly needed: number; readonly slots: readonly Slot[] };

/** A found value that no real impact has. */
export type Oddity = 'eOverOne' | 'eNegative' | 'm1' | 'm2' | 'pulls';

export interface Solving {
  readonly frame: ImpactAxes;
  /** What the givens say directly. */
  readonly start: Unknowns;
  readonly trace: readonly Deduction[];
  readonly values: Unknowns;
}
