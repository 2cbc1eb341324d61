import type { Vec } from '../../math/vector.ts';
import type { SphereInput } from '../types.ts';

/** A segment with no thickness, solid from both sides. Its ends are points. */
export interface WallInput {
  readonly from: Vec;
  readonly to: Vec;
  /** The table's when missing. */
  readonly restitution?: number;
}

export interface TableInput {
  readonly spheres: readonly SphereInput[];
  /** None when missing. */
  readonly walls?: readonly WallInput[];
  /** 1 when missing. */
  readonly restitution?: number;
  /** Time runs from 0 to this. */
  readonly duration: number;
  /** 1,000,000 when missing. */
  readonly maxEvents?: number;
}

/** One contact that pushed. Spheres and walls are named by their index. */
export interface TableEvent {
  readonly t: number;
  readonly sphere: number;
  readonly other: number | null;
  readonly wall: number | null;
  /** The unit vector from the other sphere, or from the wall, to the sphere. */
  readonly normal: Vec;
}

export interface Motion {
  readonly position: Vec;
  readonly velocity: Vec;
}

export interface Simulation {
  readonly events: TableEvent[];
  /** Each sphere at `time`. */
  readonly final: Motion[];
  /** The duration, unless `maxEvents` was reached first. */
  readonly time: number;
  readonly reachedMaxEvents: boolean;
}
