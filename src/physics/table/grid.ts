// Square cells at least a sphere wide, so that a sphere can touch only what is in its own cell and the eight around.
// The outermost cells reach to infinity, so that nothing is ever outside.
import { clamp } from '../../math/range.ts';
import type { Body, Wall } from './bodies.ts';
import { ROUNDING } from './prediction.ts';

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

/** All that a sphere could touch before it, or the other, leaves its cell. */
export interface Neighbours {
  /** Indices, its own among them: those in nine cells, and the giants. */
  readonly spheres: number[];
  readonly walls: Wall[];
}

interface Cell extends Neighbours {
  readonly column: number;
  readonly row: number;
}

export class Grid {
  private readonly columns: Axis;
  private readonly rows: Axis;
  private readonly cells: Cell[];
  /** By the sphere's index; a giant has none. */
  private readonly homes: (Cell | undefined)[];
  private readonly everything: Neighbours;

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
    // About one cell a sphere, whether they fill an area or lie along a line.
    const count = Math.max(1, bodies.length, walls.length);
    const side = Math.max(2 * reach, Math.sqrt((xs.size * ys.size) / count), (xs.size + ys.size) / count);

    this.columns = new Axis(xs, side);
    this.rows = new Axis(ys, side);
    const giants = bodies.filter((body) => body.radius > radius).map(({ index }) => index);
    this.cells = Array.from({ length: this.columns.count * this.rows.count }, (_, index) => {
      const [column, row] = [index % this.columns.count, Math.floor(index / this.columns.count)];
      return { column, row, spheres: [...giants], walls: [] };
    });
    this.everything = { spheres: bodies.map(({ index }) => index), walls: [...walls] };
    this.homes = bodies.map((body) => {
      if (body.radius > radius) return undefined;
      const [column, row] = [this.columns.indexOf(body.xAt(t)), this.rows.indexOf(body.yAt(t))];
      for (let step = 0; step < 9; step++)
        this.cellAt(column + (step % 3) - 1, row + Math.floor(step / 3) - 1)?.spheres.push(body.index);
      return this.cellAt(column, row);
    });
    for (const wall of walls) this.addWall(wall, reach);
  }

  private cellAt(column: number, row: number): Cell | undefined {
    const isInside = column >= 0 && column < this.columns.count && row >= 0 && row < this.rows.count;
    return isInside ? this.cells[row * this.columns.count + column] : undefined;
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
        this.cellAt(column, row)?.walls.push(wall);
    }
  }

  near(body: Body): Neighbours {
    return this.homes[body.index] ?? this.everything;
  }

  leavingTime({ index, t, x, y, vx, vy }: Body): number {
    const home = this.homes[index];
    if (!home) return Infinity;
    return (
      t + Math.min(this.columns.delayToLeave(home.column, x, vx), this.rows.delayToLeave(home.row, y, vy))
    );
  }

  /** To the cell that it enters at its leaving time. */
  moveOn(body: Body): void {
    const { index, x, y, vx, vy } = body;
    const home = this.homes[index];
    if (!home) return;
    const { column, row } = home;
    const isSideways = this.columns.delayToLeave(column, x, vx) <= this.rows.delayToLeave(row, y, vy);
    const right = isSideways ? Math.sign(vx) : 0;
    const up = isSideways ? 0 : Math.sign(vy);
    // The three cells behind lose sight of it, and three ahead gain it.
    for (let aside = -1; aside <= 1; aside++) {
      const behind = this.cellAt(column - right + aside * up, row - up + aside * right)?.spheres;
      const last = behind?.pop();
      if (behind && last !== undefined && last !== index) behind[behind.indexOf(index)] = last;
      this.cellAt(column + 2 * right + aside * up, row + 2 * up + aside * right)?.spheres.push(index);
    }
    this.homes[index] = this.cellAt(column + right, row + up);
  }
}
