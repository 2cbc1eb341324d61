// The priority queue. Each sphere has one entry that counts: its next impact, or its leaving its cell if that is
// sooner. An impact does not search the queue for what it spoils: stale entries are recognised when they come up.
import FlatQueue from 'flatqueue';
import type { Body, Struck, Wall } from './bodies.ts';
import { Grid, type Neighbours } from './grid.ts';
import { sphereImpactTime, wallImpactTime } from './prediction.ts';
import { States } from './states.ts';

/** The grid is fitted anew after this many entries a sphere. That follows a spreading crowd, and empties the queue. */
const ENTRIES_BETWEEN_GRIDS = 200;

export interface Prediction {
  readonly body: Body;
  readonly obstacle: Struck;
  readonly t: number;
}

export class Schedule {
  grid: Grid;
  private readonly bodies: readonly Body[];
  private readonly walls: readonly Wall[];
  private readonly states: States;
  /** The spheres, then the walls. An obstacle's number is its place here. */
  private readonly obstacles: readonly Struck[];
  /** By obstacle. It rises with each contact, which makes older predictions about a sphere stale. */
  private readonly versions: Uint32Array;
  /** By sphere: when it will hit, what, and that obstacle's version when this was predicted. */
  private readonly impactTimes: Float64Array;
  private readonly targets: Int32Array;
  private readonly targetVersions: Uint32Array;
  /** By sphere: the time of its entry in the queue. */
  private readonly dueTimes: Float64Array;
  private readonly queue = new FlatQueue<number>();
  private entries = 0;

  constructor(bodies: readonly Body[], walls: readonly Wall[]) {
    this.bodies = bodies;
    this.walls = walls;
    this.states = bodies[0]?.states ?? new States(0);
    this.obstacles = [...bodies, ...walls];
    this.versions = new Uint32Array(this.obstacles.length);
    this.impactTimes = new Float64Array(bodies.length);
    this.targets = new Int32Array(bodies.length);
    this.targetVersions = new Uint32Array(bodies.length);
    this.dueTimes = new Float64Array(bodies.length);
    this.grid = new Grid(bodies, walls, 0);
    for (const { index } of bodies) this.predict(index);
  }

  /** Forgets what was predicted for the sphere, and looks again. */
  private predict(sphere: number): void {
    this.impactTimes[sphere] = Infinity;
    this.lookAt(sphere, this.grid.near(sphere));
  }

  /** Keeps the earliest of the sphere's prediction and its impacts with these, and puts it in the queue. */
  private lookAt(sphere: number, { spheres, count, walls }: Neighbours): void {
    let earliest = this.impactTimes[sphere] as number;
    let target = -1;
    for (let place = 0; place < count; place++) {
      const t = sphereImpactTime(this.states, sphere, spheres[place] as number);
      if (t < earliest) {
        earliest = t;
        target = spheres[place] as number;
      }
    }
    for (const wall of walls) {
      const t = wallImpactTime(this.bodies[sphere] as Body, wall);
      if (t < earliest) {
        earliest = t;
        target = this.bodies.length + wall.index;
      }
    }
    if (target >= 0) {
      this.impactTimes[sphere] = earliest;
      this.targets[sphere] = target;
      this.targetVersions[sphere] = this.versions[target] as number;
    }
    const due = Math.min(earliest, this.grid.leavingTime(this.states, sphere));
    this.dueTimes[sphere] = due;
    if (due < Infinity) this.queue.push(sphere, due);
    this.entries++;
  }

  /** These spheres have had a contact at `now`: what was predicted about them no longer holds. */
  renew(touched: readonly Body[], now: number): void {
    for (const { index } of touched) this.versions[index] = (this.versions[index] as number) + 1;
    for (const { index } of touched) this.predict(index);
    if (this.entries >= ENTRIES_BETWEEN_GRIDS * this.obstacles.length) this.refit(now);
  }

  private refit(now: number): void {
    this.grid = new Grid(this.bodies, this.walls, now);
    this.queue.clear();
    this.entries = 0;
    for (const { index } of this.bodies) this.predict(index);
  }

  /** The earliest prediction that still holds, if it comes by `limit`. */
  takeNext(limit: number): Prediction | null {
    const { queue } = this;
    while (queue.length > 0) {
      const t = queue.peekValue() as number;
      if (t > limit) break;
      const sphere = queue.pop() as number;
      if (t !== this.dueTimes[sphere]) continue;
      const target = this.targets[sphere] as number;
      if (t !== this.impactTimes[sphere]) this.lookAt(sphere, this.grid.moveOn(this.states, sphere));
      else if (this.targetVersions[sphere] !== this.versions[target]) this.predict(sphere);
      else return { body: this.bodies[sphere] as Body, obstacle: this.obstacles[target] as Struck, t };
    }
    return null;
  }
}
