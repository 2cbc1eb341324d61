// Spheres and walls as the engine holds them.
import type { SphereInput } from '../types.ts';
import type { Motion, WallInput } from './types.ts';

export const bodiesOf = (spheres: readonly SphereInput[]): Body[] =>
  spheres.map((sphere, index) => new Body(sphere, index));

export class Body {
  readonly index: number;
  readonly mass: number;
  readonly radius: number;
  /** It is at (x, y) at time t. Only a contact moves t on, so that rounding does not build up. */
  t = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Within a factor of √2 of the speed, which is enough for sizing rounding errors. */
  roughSpeed = 0;

  constructor({ position, velocity, radius, mass = 1 }: SphereInput, index: number) {
    this.index = index;
    this.mass = mass;
    this.radius = radius;
    this.x = position.x;
    this.y = position.y;
    this.setVelocity(velocity.x, velocity.y);
  }

  setVelocity(vx: number, vy: number): void {
    this.vx = vx;
    this.vy = vy;
    this.roughSpeed = Math.abs(vx) + Math.abs(vy);
  }

  /** Along its path by this much time, while its clock stands still. */
  slide(time: number): void {
    this.x += this.vx * time;
    this.y += this.vy * time;
  }

  xAt(t: number): number {
    return this.x + this.vx * (t - this.t);
  }

  yAt(t: number): number {
    return this.y + this.vy * (t - this.t);
  }

  moveTo(t: number): void {
    this.slide(t - this.t);
    this.t = t;
  }

  /** Adding 0 turns −0 into 0. */
  motionAt(t: number): Motion {
    return {
      position: { x: this.xAt(t) + 0, y: this.yAt(t) + 0 },
      velocity: { x: this.vx + 0, y: this.vy + 0 },
    };
  }
}

/** Browsers round Math.hypot differently, and a run must be the same in all. Scaling keeps the squares in range. */
export function lengthOf(x: number, y: number): number {
  const size = Math.max(Math.abs(x), Math.abs(y));
  if (size > 1e-150) return Math.sqrt(x * x + y * y);
  return size && size * lengthOf(x / size, y / size);
}

export class Wall {
  readonly index: number;
  readonly from: WallInput['from'];
  readonly to: WallInput['to'];
  readonly restitution: number;
  readonly length: number;
  readonly largestCoordinate: number;
  /** The unit vector from `from` to `to`. */
  readonly ux: number;
  readonly uy: number;

  constructor({ from, to, restitution }: WallInput, index: number, tableRestitution: number) {
    this.index = index;
    this.from = { x: from.x, y: from.y };
    this.to = { x: to.x, y: to.y };
    this.restitution = restitution ?? tableRestitution;
    this.length = lengthOf(to.x - from.x, to.y - from.y);
    this.largestCoordinate = Math.max(...[from.x, from.y, to.x, to.y].map(Math.abs));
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
export type Struck = Body | Wall;

/** By index, and spheres before walls. */
export const rankOf = (obstacle: Struck): number => obstacle.index + (obstacle instanceof Body ? 0 : 1e6);
