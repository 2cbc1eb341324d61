// Spheres and walls as the engine holds them.
import type { SphereInput } from '../types.ts';
import { States } from './states.ts';
import type { Motion, WallInput } from './types.ts';

export function bodiesOf(spheres: readonly SphereInput[]): Body[] {
  const states = new States(spheres.length);
  return spheres.map(({ position, velocity, radius, mass = 1 }, index) => {
    states.place(index, 0, position.x, position.y);
    states.setVelocity(index, velocity.x, velocity.y);
    states.setRadius(index, radius);
    return new Body(states, index, mass);
  });
}

export class Body {
  readonly states: States;
  readonly index: number;
  readonly mass: number;

  constructor(states: States, index: number, mass: number) {
    this.states = states;
    this.index = index;
    this.mass = mass;
  }

  get t(): number {
    return this.states.t(this.index);
  }

  get x(): number {
    return this.states.x(this.index);
  }

  get y(): number {
    return this.states.y(this.index);
  }

  get vx(): number {
    return this.states.vx(this.index);
  }

  get vy(): number {
    return this.states.vy(this.index);
  }

  get radius(): number {
    return this.states.radius(this.index);
  }

  setVelocity(vx: number, vy: number): void {
    this.states.setVelocity(this.index, vx, vy);
  }

  /** Along its path by this much time, while its clock stands still. */
  slide(time: number): void {
    this.states.place(this.index, this.t, this.x + this.vx * time, this.y + this.vy * time);
  }

  xAt(t: number): number {
    return this.x + this.vx * (t - this.t);
  }

  yAt(t: number): number {
    return this.y + this.vy * (t - this.t);
  }

  moveTo(t: number): void {
    this.states.place(this.index, t, this.xAt(t), this.yAt(t));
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
