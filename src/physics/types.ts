import type { Vec } from '../math/vector.ts';

export type Pair<T> = readonly [T, T];
export type SphereIndex = 0 | 1;
export const BOTH: Pair<SphereIndex> = [0, 1];
export const forBoth = <T>(make: (index: SphereIndex) => T): [T, T] => [make(0), make(1)];

export const MODELS = ['mirror', 'impulse'] as const;
export type Model = (typeof MODELS)[number];

export type Outcome =
  'overlap' | 'no-relative-motion' | 'not-approaching' | 'miss' | 'too-late' | 'graze' | 'hit';

export interface SphereInput {
  readonly position: Vec;
  /** Distance per unit of time, which is one step unless there is a `duration`. */
  readonly velocity: Vec;
  readonly radius: number;
  /** 1 when missing. */
  readonly mass?: number;
}

export interface SceneInput {
  /** Exactly two. */
  readonly spheres: readonly SphereInput[];
  /** 'mirror' when missing. */
  readonly model?: Model;
  /** 1 when missing. */
  readonly restitution?: number;
  /** Time runs from 0 to this; 1 when missing. */
  readonly duration?: number;
  /** With 3, each z is read (0 when missing) and returned. With 2, or when missing, a z is ignored. */
  readonly dimensions?: 2 | 3;
}

export type Sphere = Required<SphereInput>;

/** A scene that is within the limits. */
export interface ValidScene extends SceneInput {
  readonly spheres: Pair<SphereInput>;
}

export interface Impact<V extends Vec = Vec> {
  readonly t0: number;
  readonly positions: [V, V];
  /** The unit vector from sphere 2 to sphere 1. */
  readonly normal: V;
  /** After the bounce. */
  readonly velocities: [V, V];
}

/** The figures behind f(t) = ‖d + t w‖² − R² = a t² + b t + c. */
export interface Working<V extends Vec = Vec> {
  readonly d: V;
  readonly w: V;
  readonly R: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly discriminant: number;
  /** None, one or two, in increasing order. */
  readonly roots: readonly number[];
  /** When the centres are nearest if nothing bounces, and how near; null when a = 0. */
  readonly closest: { readonly t: number; readonly distance: number } | null;
}

export interface SweepResult<V extends Vec = Vec> {
  readonly outcome: Outcome;
  readonly impact: Impact<V> | null;
  /** Both centres at the end of the duration. */
  readonly final: [V, V];
}

export interface Solution<V extends Vec = Vec> extends SweepResult<V> {
  /** Worked out on first use. */
  readonly working: Working<V>;
}
