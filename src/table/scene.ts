// What a user sets up on the Table page. Its numbers are floating point, like the engine's.
import type { Range } from '../math/range.ts';
import { vec } from '../math/vector.ts';
import { COORDINATE, MASS, RESTITUTION } from '../physics/limits.ts';
import type { WallInput } from '../physics/table/types.ts';
import type { Sphere } from '../physics/types.ts';

export const SPHERE_DEFAULTS = { x: 0, y: 0, vx: 0, vy: 0, r: 1, m: 1 };
export type TableSphere = Readonly<typeof SPHERE_DEFAULTS>;

/** From A to B. With no `e` it takes the table's. */
export interface TableWall {
  readonly ax: number;
  readonly ay: number;
  readonly bx: number;
  readonly by: number;
  readonly e?: number;
}

/** Equal spheres that fill the walls' box, each with the same speed in a direction of its own. */
export interface Crowd {
  readonly count: number;
  readonly radius: number;
  readonly speed: number;
  readonly seed: number;
  /** The places of those that the user has taken out, to edit. */
  readonly taken: readonly number[];
}

export interface TableScene {
  readonly spheres: readonly TableSphere[];
  readonly walls: readonly TableWall[];
  readonly crowd: Crowd;
  readonly e: number;
  readonly duration: number;
}

export const NO_CROWD: Crowd = { count: 0, radius: 0.5, speed: 5, seed: 1, taken: [] };
export const EMPTY_TABLE: TableScene = { spheres: [], walls: [], crowd: NO_CROWD, e: 1, duration: 10 };

/** Placed one by one. A link must hold them all. */
export const MOST = { spheres: 100, walls: 50 };

const SIZE: Range = { min: 1e-12, max: COORDINATE.max };
export const TABLE_RANGES = {
  x: COORDINATE,
  y: COORDINATE,
  vx: COORDINATE,
  vy: COORDINATE,
  r: SIZE,
  m: MASS,
  ax: COORDINATE,
  ay: COORDINATE,
  bx: COORDINATE,
  by: COORDINATE,
  e: RESTITUTION,
  duration: SIZE,
  count: { min: 0, max: 2000 },
  radius: SIZE,
  speed: { min: 0, max: COORDINATE.max },
  seed: { min: 0, max: 999_999 },
} satisfies Record<string, Range>;

/** A sphere or a wall of the user's own. */
export interface Item {
  readonly kind: 'sphere' | 'wall';
  readonly index: number;
}

export const sphereInput = ({ x, y, vx, vy, r, m }: TableSphere): Sphere => ({
  position: vec(x, y),
  velocity: vec(vx, vy),
  radius: r,
  mass: m,
});

export const wallInput = ({ ax, ay, bx, by, e }: TableWall): WallInput => ({
  from: vec(ax, ay),
  to: vec(bx, by),
  restitution: e,
});

export const isSameTable = (one: TableScene, other: TableScene): boolean =>
  one === other || JSON.stringify(one) === JSON.stringify(other);
