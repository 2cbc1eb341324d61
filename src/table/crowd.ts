// A crowd from its seed. Links depend on this exact sequence for ever, so it uses only +, −, ×, ÷ and √, which
// every browser rounds alike.
import { memoiseLast } from '../math/memoise.ts';
import { seededRandom } from '../math/random.ts';
import type { TableInput } from '../physics/table/types.ts';
import type { Sphere } from '../physics/types.ts';
import { roomOn } from './overlaps.ts';
import { sphereInput, TABLE_RANGES, wallInput, type TableScene, type TableSphere } from './scene.ts';

/** What a crowd fills when the walls enclose nothing. */
const OPEN_BOX = { left: 0, bottom: 0, width: 40, height: 24 };
/** A sphere's place is at least this many radii wide. */
const ROOM = 2.1;

export function boxOfWalls({ walls }: TableScene): typeof OPEN_BOX {
  const [xs, ys] = [walls.flatMap(({ ax, bx }) => [ax, bx]), walls.flatMap(({ ay, by }) => [ay, by])];
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - bottom];
  return width > 0 && height > 0 ? { left, bottom, width, height } : OPEN_BOX;
}

/** To about a thousandth of `size`, so that the numbers can be read. */
function rounded(value: number, size: number): number {
  const power = Number(size.toExponential().split('e')[1]) - 3;
  return Number(`${Math.round(value / Number(`1e${power}`))}e${power}`) || 0;
}

export interface Member {
  readonly place: number;
  readonly sphere: TableSphere;
}

/** Each has a cell of a lattice to itself. Those that would overlap one of the user's own things are left out. */
export const membersOf = memoiseLast((scene: TableScene): Member[] => {
  const { count, radius: r, speed, seed, taken } = scene.crowd;
  const { left, bottom, width, height } = boxOfWalls(scene);
  // A sphere this small beside its coordinates could not be placed.
  if (count === 0 || r < 1e-9 * (Math.abs(left) + Math.abs(bottom) + width + height)) return [];
  const fitting = (length: number) => Math.floor(length / (ROOM * r));
  const columns = Math.min(fitting(width), count, Math.ceil(Math.sqrt((count * width) / height)));
  const rows = columns > 0 ? Math.min(fitting(height), Math.ceil(count / columns)) : 0;
  const random = seededRandom(`crowd ${seed}`);
  const signed = () => random.between(-1000, 1000) / 1000;
  const within = (start: number, cell: number, index: number) =>
    rounded(start + (index + 0.5) * cell + (signed() * (cell - ROOM * r)) / 2, r);

  function velocity(): { vx: number; vy: number } {
    const [x, y] = [signed(), signed()];
    const size = Math.sqrt(x * x + y * y);
    if (size > 1 || size < 0.1) return velocity();
    return { vx: rounded((speed * x) / size, speed), vy: rounded((speed * y) / size, speed) };
  }

  const cells = random.shuffled(Array.from({ length: columns * rows }, (_, cell) => cell)).slice(0, count);
  const isFree = roomOn(scene);
  const isInRange = ({ x, y }: TableSphere) => Math.max(Math.abs(x), Math.abs(y)) <= TABLE_RANGES.x.max;
  return cells
    .map((cell, place) => {
      const x = within(left, width / columns, cell % columns);
      const y = within(bottom, height / rows, Math.floor(cell / columns));
      return { place, sphere: { x, y, ...velocity(), r, m: 1 } };
    })
    .filter(({ place, sphere }) => !taken.includes(place) && isInRange(sphere) && isFree(sphere));
});

export interface WholeTable extends Required<Omit<TableInput, 'maxEvents'>> {
  readonly spheres: readonly Sphere[];
}

/** The table as `simulate` takes it: the user's own spheres first, then the crowd. */
export const wholeTable = (scene: TableScene): WholeTable => ({
  spheres: [...scene.spheres, ...membersOf(scene).map(({ sphere }) => sphere)].map(sphereInput),
  walls: scene.walls.map(wallInput),
  restitution: scene.e,
  duration: scene.duration,
});
