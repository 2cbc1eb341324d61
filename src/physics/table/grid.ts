// Square cells at least a sphere wide, so that a sphere can touch only what is in its own cell and the eight around.
// The outermost cells reach to infinity, so that nothing is ever outside.
import { clamp } from '../../math/range.ts';
import type { Body, Wall } from './bodies.ts';
import { ROUNDING } from './prediction.ts';
import type { States } from './states.ts';

/** So many giants among small spheres stay out of the cells, which they would otherwise make huge. */
const MOST_GIANTS = 16;

/** The range of most values: strays beyond Tukey's fences are left to the outer cells. */
function usualRange(values: number[]): { min: number; size: number } {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number) => sorted[Math.round((sorted.length - 1) * share)] ?? 0;
  const spread = 1.5 * (at(0.75) - at(0.25));
  const min = Math.max(at(0), at(0.25) - spread);
  return { min, size: Math.min(at(1), at(0.75) + spread) - min };
}

class Axis {
  readonly min: number;
  readonly side: number;
  readonly count: number;

  constructor({ min, size }: { min: number; size: number }, side: number) {
    this.min = min;
    this.side = side;
    this.count = Math.max(1, Math.ceil(size / side));
  }

  indexOf(value: number): number {
    return clamp(Math.floor((value - this.min) / this.side), { min: 0, max: this.count - 1 });
  }

  /** Where the cell with this index begins. */
  edge(index: number): number {
    return index <= 0 ? -Infinity : index >= this.count ? Infinity : this.min + index * this.side;
  }

  delayToLeave(index: number, position: number, velocity: number): number {
    return velocity === 0 ? Infinity : (this.edge(velocity > 0 ? index + 1 : index) - position) / velocity;
  }
}

/** All that a sphere could touch before it, or the other, leaves its cell. The grid's next answer overwrites it. */
export interface Neighbours {
  /** Indices, of which the first `count` are in use. */
  readonly spheres: Int32Array;
  count: number;
  walls: readonly Wall[];
}

const NONE = -1;
const NO_WALLS: readonly Wall[] = [];

// Each cell's spheres are a linked list in typed arrays, which for 10,000 spheres still fit the processor's cache.
export class Grid {
  private readonly columns: Axis;
  private readonly rows: Axis;
  /** Cells are numbered row by row, with an empty border that gives each one eight neighbours. */
  private readonly width: number;
  /** By cell: its first sphere, and the walls that can be touched from it. */
  private readonly firsts: Int32Array;
  private readonly wallsNear: (Wall[] | undefined)[];
  /** By sphere: its cell, which is NONE for a giant, and the next sphere in that cell. */
  private readonly homes: Int32Array;
  private readonly nexts: Int32Array;
  private readonly giants: number[] = [];
  private readonly walls: readonly Wall[];
  private readonly found: Neighbours;

  constructor(bodies: readonly Body[], walls: readonly Wall[], t: number) {
    const points = [
      ...bodies.map((body) => ({ x: body.xAt(t), y: body.yAt(t) })),
      ...walls.flatMap(({ from, to }) => [from, to]),
    ];
    const [xs, ys] = [usualRange(points.map(({ x }) => x)), usualRange(points.map(({ y }) => y))];
    const radii = Float64Array.from(bodies, ({ radius }) => radius).sort();
    const usual = radii[Math.max(0, radii.length - 1 - MOST_GIANTS)] ?? 1;
    const radius = radii.findLast((each) => each <= 2 * usual) ?? usual;
    const reach = 1.001 * radius + ROUNDING * (Math.abs(xs.min) + Math.abs(ys.min) + xs.size + ys.size);
    // About two cells a sphere, whether they fill an area or lie along a line.
    const count = 2 * Math.max(1, bodies.length, walls.length);
    const side = Math.max(2 * reach, Math.sqrt((xs.size * ys.size) / count), (xs.size + ys.size) / count);

    this.columns = new Axis(xs, side);
    this.rows = new Axis(ys, side);
    this.width = this.columns.count + 2;
    this.firsts = new Int32Array(this.width * (this.rows.count + 2)).fill(NONE);
    this.wallsNear = Array.from(this.firsts, () => undefined);
    this.homes = new Int32Array(bodies.length).fill(NONE);
    this.nexts = new Int32Array(bodies.length);
    this.walls = walls;
    this.found = { spheres: new Int32Array(bodies.length), count: 0, walls };
    for (const body of bodies) {
      const cell = this.cellAt(this.columns.indexOf(body.xAt(t)), this.rows.indexOf(body.yAt(t)));
      if (body.radius > radius) this.giants.push(body.index);
      else this.enter(body.index, cell);
    }
    for (const wall of walls) this.addWall(wall, reach);
  }

  private cellAt(column: number, row: number): number {
    return (row + 1) * this.width + column + 1;
  }

  private enter(sphere: number, cell: number): void {
    this.homes[sphere] = cell;
    this.nexts[sphere] = this.firsts[cell] as number;
    this.firsts[cell] = sphere;
  }

  private leave(sphere: number, cell: number): void {
    const { firsts, nexts } = this;
    let before = firsts[cell] as number;
    if (before === sphere) firsts[cell] = nexts[sphere] as number;
    else {
      while (nexts[before] !== sphere) before = nexts[before] as number;
      nexts[before] = nexts[sphere] as number;
    }
  }

  /** Column by column, the rows that the wall's part in that column comes within reach of. */
  private addWall(wall: Wall, reach: number): void {
    const { from, to } = wall;
    const xs = { min: Math.min(from.x, to.x), max: Math.max(from.x, to.x) };
    const margin = reach + ROUNDING * (Math.abs(from.x) + Math.abs(from.y) + wall.length);
    const yAt = (x: number) => from.y + ((clamp(x, xs) - from.x) / (to.x - from.x)) * (to.y - from.y);
    const lastColumn = this.columns.indexOf(xs.max + margin);
    for (let column = this.columns.indexOf(xs.min - margin); column <= lastColumn; column++) {
      const ys =
        from.x === to.x
          ? [from.y, to.y]
          : [yAt(this.columns.edge(column) - margin), yAt(this.columns.edge(column + 1) + margin)];
      const lastRow = this.rows.indexOf(Math.max(...ys) + margin);
      for (let row = this.rows.indexOf(Math.min(...ys) - margin); row <= lastRow; row++)
        (this.wallsNear[this.cellAt(column, row)] ??= []).push(wall);
    }
  }

  /** Adds the other spheres in three cells in a line to what is found. */
  private gather(sphere: number, middle: number, step: number): void {
    const { firsts, nexts, found } = this;
    const { spheres } = found;
    let { count } = found;
    for (let side = -1; side <= 1; side++)
      for (let other = firsts[middle + side * step] as number; other !== NONE; other = nexts[other] as number)
        if (other !== sphere) spheres[count++] = other;
    found.count = count;
  }

  /** What is in the nine cells about a sphere, and the giants. A giant is near everything. */
  near(sphere: number): Neighbours {
    const { found, width } = this;
    const home = this.homes[sphere] as number;
    found.count = 0;
    if (home === NONE) {
      for (let other = 0; other < this.homes.length; other++)
        if (other !== sphere) found.spheres[found.count++] = other;
      found.walls = this.walls;
      return found;
    }
    for (let middle = home - width; middle <= home + width; middle += width) this.gather(sphere, middle, 1);
    for (const giant of this.giants) found.spheres[found.count++] = giant;
    found.walls = this.wallsNear[home] ?? NO_WALLS;
    return found;
  }

  private delayToNextColumn(states: States, sphere: number): number {
    const column = ((this.homes[sphere] as number) % this.width) - 1;
    return this.columns.delayToLeave(column, states.x(sphere), states.vx(sphere));
  }

  private delayToNextRow(states: States, sphere: number): number {
    const row = Math.floor((this.homes[sphere] as number) / this.width) - 1;
    return this.rows.delayToLeave(row, states.y(sphere), states.vy(sphere));
  }

  leavingTime(states: States, sphere: number): number {
    if (this.homes[sphere] === NONE) return Infinity;
    const delay = Math.min(this.delayToNextColumn(states, sphere), this.delayToNextRow(states, sphere));
    return states.t(sphere) + delay;
  }

  /** Moves a sphere to the cell that it enters at its leaving time. Only the three cells ahead are new to it. */
  moveOn(states: States, sphere: number): Neighbours {
    const { found, width } = this;
    const home = this.homes[sphere] as number;
    const isSideways = this.delayToNextColumn(states, sphere) <= this.delayToNextRow(states, sphere);
    const step = isSideways ? 1 : width;
    const ahead = (isSideways ? states.vx(sphere) : states.vy(sphere)) > 0 ? step : -step;
    this.leave(sphere, home);
    this.enter(sphere, home + ahead);
    found.count = 0;
    this.gather(sphere, home + 2 * ahead, isSideways ? width : 1);
    found.walls = this.wallsNear[home + ahead] ?? NO_WALLS;
    return found;
  }
}
