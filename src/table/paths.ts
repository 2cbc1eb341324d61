// Each sphere's path as straight legs, so that any moment can be looked up, in either direction.
import { bisectRight } from 'd3-array';
import { vec } from '../math/vector.ts';
import type { Motion } from '../physics/table/types.ts';

/** t, x, y, vx, vy. Plain numbers in one array take a third of the memory of an object a leg. */
const STRIDE = 5;

export interface Leg extends Motion {
  /** When it begins, which is when its sphere is at `position`. */
  readonly t: number;
}

export class Paths {
  private readonly legs: number[][];
  /** For each leg, how many changes the table has had once it has begun. Several can share one time. */
  private readonly changes: number[][];

  constructor(start: readonly Motion[]) {
    this.legs = start.map(() => []);
    this.changes = start.map(() => []);
    for (const [sphere, motion] of start.entries()) this.add(sphere, 0, 0, motion);
  }

  add(sphere: number, changes: number, t: number, { position, velocity }: Motion): void {
    this.changes[sphere]?.push(changes);
    this.legs[sphere]?.push(t, position.x, position.y, velocity.x, velocity.y);
  }

  private leg(sphere: number, place: number): Leg {
    const part = (offset: number) => this.legs[sphere]?.[place * STRIDE + offset] ?? 0;
    return { t: part(0), position: vec(part(1), part(2)), velocity: vec(part(3), part(4)) };
  }

  /** The one that the sphere is on after the table's first so many changes. */
  legAfter(sphere: number, changes: number): Leg {
    return this.leg(sphere, bisectRight(this.changes[sphere] ?? [], changes) - 1);
  }

  firstLegs(sphere: number, most: number): Leg[] {
    return (this.changes[sphere] ?? []).slice(0, most).map((_, place) => this.leg(sphere, place));
  }

  motionsAt(t: number, changes: number): Motion[] {
    return this.legs.map((_, sphere) => motionOn(this.legAfter(sphere, changes), t));
  }
}

export const motionOn = ({ t: start, position, velocity }: Leg, t: number): Motion => ({
  position: vec(position.x + velocity.x * (t - start) + 0, position.y + velocity.y * (t - start) + 0),
  velocity,
});
