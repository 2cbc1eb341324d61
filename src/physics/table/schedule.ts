// Each sphere has one time in the queue: its next impact, or its reaching a further cell if that is sooner.
// An impact does not search the queue for what it spoils: a stale prediction is recognised when it comes up.
import type { Body, Struck, Wall } from './bodies.ts';
import { touchesAt } from './contact.ts';
import { Grid } from './grid.ts';
import { NO_LINK } from './members.ts';
import { wallImpactTime } from './prediction.ts';
import { Queue } from './queue.ts';
import { Sieve } from './sieve.ts';

/** The cells are cut anew, to follow the crowd, after this many pairs have been tried for each sphere and wall. */
const PAIRS_BETWEEN_GRIDS = 4000;
const NO_TARGET = -1;

export interface Prediction {
  readonly body: Body;
  readonly obstacle: Struck;
  readonly t: number;
}

export class Schedule {
  /** The measure of the work done so far. */
  pairsTried = 0;
  private pairsAtLastGrid = 0;
  private grid: Grid;
  private readonly sieve: Sieve;
  private readonly queue: Queue;
  private readonly bodies: readonly Body[];
  private readonly walls: readonly Wall[];
  /** The spheres, then the walls. An obstacle's number is its place here. */
  private readonly obstacles: readonly Struck[];
  /** By obstacle. It rises with each contact, which makes older predictions about a sphere stale. */
  private readonly versions: Uint32Array;
  /** By sphere: what it will hit before it reaches a further cell, and that obstacle's version when this was found. */
  private readonly targets: Int32Array;
  private readonly targetVersions: Uint32Array;

  constructor(bodies: readonly Body[], walls: readonly Wall[]) {
    this.bodies = bodies;
    this.walls = walls;
    this.obstacles = [...bodies, ...walls];
    this.versions = new Uint32Array(this.obstacles.length);
    this.targets = new Int32Array(bodies.length);
    this.targetVersions = new Uint32Array(bodies.length);
    this.grid = new Grid(bodies, walls, 0);
    this.sieve = new Sieve(bodies);
    this.queue = new Queue(bodies.length);
  }

  /** Fills the queue. */
  predictAll(now: number): void {
    for (const body of this.bodies) this.predict(body, now);
    this.pairsAtLastGrid = this.pairsTried;
  }

  /** Finds the sphere's earliest impact with what shares a cell with it, and puts it in the queue. */
  private predict(body: Body, now: number): void {
    const { bodies, sieve } = this;
    const { members } = this.grid;
    let earliest = this.grid.leavingTime(body);
    let target = NO_TARGET;
    for (let link = members.firstLink(body.index); link !== NO_LINK; link = members.nextLink(link)) {
      const { spheres, walls } = members.cellOf(link);
      const count = sieve.onCourse(body, spheres, now);
      for (let place = 0; place < count; place++) {
        const other = sieve.passed[place] as number;
        const t = sieve.impactTime(body, other);
        if (t < earliest) {
          earliest = t;
          target = other;
        }
      }

      for (const wall of walls) {
        const t = wallImpactTime(body, wall);
        if (t < earliest) {
          earliest = t;
          target = bodies.length + wall.index;
        }
      }
      this.pairsTried += spheres.length + walls.length;
    }
    this.targets[body.index] = target;
    if (target !== NO_TARGET) this.targetVersions[body.index] = this.versions[target] as number;
    this.queue.set(body.index, earliest);
  }

  /** What a sphere touches or overlaps at t, apart from `known`. */
  touchedBy(body: Body, known: Struck | null, t: number): Struck[] {
    const touched: Struck[] = [];
    const { members } = this.grid;
    for (let link = members.firstLink(body.index); link !== NO_LINK; link = members.nextLink(link)) {
      const { spheres, walls } = members.cellOf(link);
      const count = this.sieve.near(body, spheres, t);
      for (let place = 0; place < count; place++) {
        const other = this.bodies[this.sieve.passed[place] as number] as Body;
        if (other !== known && touchesAt(body, other, t) && !touched.includes(other)) touched.push(other);
      }

      for (const wall of walls)
        if (wall !== known && touchesAt(body, wall, t) && !touched.includes(wall)) touched.push(wall);
    }
    return touched;
  }

  /** These spheres have had a contact at `now`: what was predicted about them no longer holds. */
  renew(touched: readonly Body[], now: number): void {
    for (const body of touched) {
      this.versions[body.index] = (this.versions[body.index] as number) + 1;
      this.sieve.copyPath(body);
    }
    for (const body of touched) {
      this.grid.follow(body, now);
      this.predict(body, now);
    }
    if (this.pairsTried - this.pairsAtLastGrid >= PAIRS_BETWEEN_GRIDS * this.obstacles.length)
      this.refit(now);
  }

  private refit(now: number): void {
    this.grid = new Grid(this.bodies, this.walls, now);
    this.predictAll(now);
  }

  /** The earliest prediction that still holds, if it comes by `limit`. Its spheres must be renewed before the next. */
  takeNext(limit: number): Prediction | null {
    const { queue } = this;
    for (let t = queue.firstTime; t <= limit; t = queue.firstTime) {
      const body = this.bodies[queue.first] as Body;
      const target = this.targets[body.index] as number;
      if (target !== NO_TARGET && this.targetVersions[body.index] === this.versions[target])
        return { body, obstacle: this.obstacles[target] as Struck, t };
      this.grid.follow(body, t);
      this.predict(body, t);
    }
    return null;
  }
}
