// The priority queue. Each sphere has one entry that counts: its next impact, or its leaving its cell if that is
// sooner. An impact does not search the queue for what it spoils: stale entries are recognised when they come up.
import FlatQueue from 'flatqueue';
import { Body, type Obstacle, type Wall } from './bodies.ts';
import { Grid } from './grid.ts';
import { sphereImpactTime, wallImpactTime } from './prediction.ts';

/** The grid is fitted anew after this many entries a sphere. That follows a spreading crowd, and empties the queue. */
const ENTRIES_BETWEEN_GRIDS = 200;

export interface Prediction {
  readonly body: Body;
  obstacle: Obstacle | null;
  /** The obstacle's version when this was predicted. */
  version: number;
  t: number;
  /** The time of the sphere's entry in the queue. */
  due: number;
}

const versionOf = (obstacle: Obstacle | null) => (obstacle instanceof Body ? obstacle.version : 0);

function expect(prediction: Prediction, obstacle: Obstacle | null, t: number): void {
  prediction.obstacle = obstacle;
  prediction.version = versionOf(obstacle);
  prediction.t = t;
}

export class Schedule {
  grid: Grid;
  private readonly bodies: readonly Body[];
  private readonly walls: readonly Wall[];
  private readonly predictions: Prediction[];
  private readonly queue = new FlatQueue<Prediction>();
  private entries = 0;

  constructor(bodies: readonly Body[], walls: readonly Wall[]) {
    this.bodies = bodies;
    this.walls = walls;
    this.predictions = bodies.map((body) => ({
      body,
      obstacle: null,
      version: 0,
      t: Infinity,
      due: Infinity,
    }));
    this.grid = new Grid(bodies, walls, 0);
    for (const body of bodies) this.predict(body);
  }

  /** Forgets what was predicted for the sphere, and looks again. */
  predict(body: Body): void {
    const prediction = this.predictions[body.index] as Prediction;
    expect(prediction, null, Infinity);
    this.lookAround(prediction);
  }

  private lookAround(prediction: Prediction): void {
    const { body } = prediction;
    const { states, index } = body;
    const { spheres, walls } = this.grid.near(body);
    for (const other of spheres) {
      if (other === index) continue;
      const t = sphereImpactTime(states, index, other);
      if (t < prediction.t) expect(prediction, this.bodies[other] as Body, t);
    }
    for (const wall of walls) {
      const t = wallImpactTime(body, wall);
      if (t < prediction.t) expect(prediction, wall, t);
    }
    prediction.due = Math.min(prediction.t, this.grid.leavingTime(body));
    if (prediction.due < Infinity) this.queue.push(prediction, prediction.due);
    this.entries++;
  }

  /** Fits the grid to where the spheres are at `now`, if it is time to. */
  refit(now: number): void {
    if (this.entries < ENTRIES_BETWEEN_GRIDS * (this.bodies.length + this.walls.length)) return;
    this.grid = new Grid(this.bodies, this.walls, now);
    this.queue.clear();
    this.entries = 0;
    for (const body of this.bodies) this.predict(body);
  }

  /** The earliest prediction that still holds, if it comes by `limit`. */
  takeNext(limit: number): Prediction | null {
    for (let due = this.queue.peekValue(); due !== undefined && due <= limit; due = this.queue.peekValue()) {
      const prediction = this.queue.pop() as Prediction;
      if (due !== prediction.due) continue;
      if (due < prediction.t) {
        this.grid.moveOn(prediction.body);
        this.lookAround(prediction);
      } else if (prediction.version === versionOf(prediction.obstacle)) return prediction;
      else this.predict(prediction.body);
    }
    return null;
  }
}
