// Spheres and walls as the engine holds them.
import type { SphereInput } from '../types.ts';
import type { Motion, WallInput } from './types.ts';

// All the spheres' numbers lie in one array. As fields of objects they are scattered in memory, which made an
// impact among 10,000 spheres cost over twice what it does among 1,000.
const STRIDE = 6;
/** The centre is at (X, Y) at time T. Only a contact moves T on, so that rounding does not build up. */
export const T = 0;
export const X = 1;
export const Y = 2;
export const VX = 3;
export const VY = 4;
export const RADIUS = 5;

export const read = (states: Float64Array, index: number, part: number): number =>
  states[index * STRIDE + part] as number;

export function bodiesOf(spheres: readonly SphereInput[]): Body[] {
  const states = new Float64Array(spheres.length * STRIDE);
  return spheres.map(({ position, velocity, radius, mass = 1 }, index) => {
    states.set([0, position.x, position.y, velocity.x, velocity.y, radius], index * STRIDE);
    return new Body(states, index, mass);
  });
}

export class Body {
  readonly states: Float64Array;
  readonly index: number;
  readonly mass: number;
  /** Rises with each contact, which makes older predictions about this sphere stale. */
  version = 0;

  constructor(states: Float64Array, index: number, mass: number) {
    this.states = states;
    this.index = index;
    this.mass = mass;
  }

  get t(): number {
    return read(this.states, this.index, T);
  }

  get x(): number {
    return read(this.states, this.index, X);
  }

  get y(): number {
    return read(this.states, this.index, Y);
  }

  get vx(): number {
    return read(this.states, this.index, VX);
  }

  get vy(): number {
    return read(this.states, this.index, VY);
  }

  get radius(): number {
    return read(this.states, this.index, RADIUS);
  }

  setVelocity(vx: number, vy: number): void {
    this.states[this.index * STRIDE + VX] = vx;
    this.states[this.index * STRIDE + VY] = vy;
  }

  /** Along its path by this much time, while its clock stands still. */
  slide(time: number): void {
    this.states[this.index * STRIDE + X] = this.x + this.vx * time;
    this.states[this.index * STRIDE + Y] = this.y + this.vy * time;
  }

  xAt(t: number): number {
    return this.x + this.vx * (t - this.t);
  }

  yAt(t: number): number {
    return this.y + this.vy * (t - this.t);
  }

  moveTo(t: number): void {
    this.slide(t - this.t);
    this.states[this.index * STRIDE + T] = t;
  }

  /** Adding 0 turns −0 into 0. */
  motionAt(t: number): Motion {
    return {
      position: { x: this.xAt(t) + 0, y: this.yAt(t) + 0 },
      velocity: { x: this.vx + 0, y: this.vy + 0 },
    };
  }

  /** Within a factor of √2 of the speed, which is enough for sizing rounding errors. */
  get roughSpeed(): number {
    return Math.abs(this.vx) + Math.abs(this.vy);
  }
}

/** Browsers round Math.hypot differently, and a run must be the same in all. Scaling keeps the squares in range. */
function lengthOf(x: number, y: number): number {
  const size = Math.max(Math.abs(x), Math.abs(y));
  return size > 1e-150
    ? Math.sqrt(x * x + y * y)
    : size && size * Math.sqrt((x / size) ** 2 + (y / size) ** 2);
}

export class Wall {
  readonly index: number;
  readonly from: WallInput['from'];
  readonly to: WallInput['to'];
  readonly restitution: number;
  readonly length: number;
  /** The unit vector from `from` to `to`. */
  readonly ux: number;
  readonly uy: number;

  constructor({ from, to, restitution }: WallInput, index: number, tableRestitution: number) {
    this.index = index;
    this.from = { x: from.x, y: from.y };
    this.to = { x: to.x, y: to.y };
    this.restitution = restitution ?? tableRestitution;
    this.length = lengthOf(to.x - from.x, to.y - from.y);
    this.ux = (to.x - from.x) / this.length;
    this.uy = (to.y - from.y) / this.length;
  }

  /** How far along the wall a point is, from `from`. */
  along(x: number, y: number): number {
    return (x - this.from.x) * this.ux + (y - this.from.y) * this.uy;
  }

  /** The distance from the wall's line, positive on its left. */
  across(x: number, y: number): number {
    return (y - this.from.y) * this.ux - (x - this.from.x) * this.uy;
  }

  /** The end that is nearest to a point this far along, or null beside the flat side. */
  endAt(along: number): WallInput['from'] | null {
    return along < 0 ? this.from : along > this.length ? this.to : null;
  }
}

/** What a sphere can run into. */
export type Obstacle = Body | Wall;
