// The table is halved, and its halves are halved, until each cell holds only a few things. So cells are small among
// small spheres and large among large ones, whatever the mix. Two things can touch only in a cell that holds both.
import { lengthOf, type Wall } from './bodies.ts';
import { ROUNDING } from './prediction.ts';

/** Fewer would have a sphere change cells more often, and more would have it try more pairs. */
const MOST_IN_A_CELL = 16;
/** Where there is no sphere, a wall is not cut into many more pieces than this. */
const PIECES_OF_A_WALL = 64;

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export interface Disc {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Cell {
  readonly isCut: false;
  readonly spheres: number[];
  readonly walls: readonly Wall[];
}

/** A box that is cut in two by the line x = `at`, or else y = `at`. */
export interface Halves {
  readonly isCut: true;
  readonly isUpright: boolean;
  readonly at: number;
  readonly low: Region;
  readonly high: Region;
  readonly box: Box;
  /** The box's longer side. */
  readonly side: number;
}

export type Region = Cell | Halves;

const NO_WALLS: readonly Wall[] = [];

export const distanceToBox = (x: number, y: number, { left, right, bottom, top }: Box): number =>
  lengthOf(Math.max(left - x, 0, x - right), Math.max(bottom - y, 0, y - top));

const roundingOf = (wall: Wall) => 4 * ROUNDING * wall.largestCoordinate;

function passesThrough(wall: Wall, { left, right, bottom, top }: Box): boolean {
  const { from, to, ux, uy } = wall;
  const [width, height] = [right - left, top - bottom];
  const margin = roundingOf(wall) + ROUNDING * (width + height);
  if (Math.max(from.x, to.x) < left - margin || Math.min(from.x, to.x) > right + margin) return false;
  if (Math.max(from.y, to.y) < bottom - margin || Math.min(from.y, to.y) > top + margin) return false;
  const fromMiddle = Math.abs(wall.across(left + width / 2, bottom + height / 2));
  return fromMiddle <= (width * Math.abs(uy) + height * Math.abs(ux)) / 2 + margin;
}

/** What is large beside the cell does not count, since it would be in both halves. */
function isCrowded(side: number, discs: readonly Disc[], walls: readonly Wall[]): boolean {
  let count = 0;
  for (const { radius } of discs) if (2 * radius < side && ++count > MOST_IN_A_CELL) return true;
  const counted =
    count > 0 ? walls : walls.filter((wall) => wall.length / PIECES_OF_A_WALL + roundingOf(wall) < side);
  return count + counted.length > MOST_IN_A_CELL;
}

function divide(box: Box, discs: readonly Disc[], nearWalls: readonly Wall[]): Region {
  const { left, right, bottom, top } = box;
  const side = Math.max(right - left, top - bottom);
  const walls = nearWalls.filter((wall) => passesThrough(wall, box));
  if (!isCrowded(side, discs, walls))
    return { isCut: false, spheres: [], walls: walls.length > 0 ? walls : NO_WALLS };

  const isUpright = side === right - left;
  const at = isUpright ? (left + right) / 2 : (bottom + top) / 2;
  const low = divide(
    isUpright ? { left, right: at, bottom, top } : { left, right, bottom, top: at },
    discs.filter(({ x, y, radius }) => (isUpright ? x : y) - radius <= at),
    walls,
  );
  const high = divide(
    isUpright ? { left: at, right, bottom, top } : { left, right, bottom: at, top },
    discs.filter(({ x, y, radius }) => (isUpright ? x : y) + radius >= at),
    walls,
  );
  return { isCut: true, isUpright, at, low, high, box, side };
}

/** The whole table, with the walls in its cells and no sphere yet. */
export function divideTable(discs: readonly Disc[], walls: readonly Wall[]): Region {
  const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  const ends = walls.flatMap(({ from, to }) => [from, to].map(({ x, y }) => ({ x, y, radius: 0 })));
  for (const { x, y, radius } of [...discs, ...ends]) {
    box.left = Math.min(box.left, x - radius);
    box.right = Math.max(box.right, x + radius);
    box.bottom = Math.min(box.bottom, y - radius);
    box.top = Math.max(box.top, y + radius);
  }
  return divide(box, discs, walls);
}
