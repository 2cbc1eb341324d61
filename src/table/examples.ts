import {
  EMPTY_TABLE,
  NO_CROWD,
  SPHERE_DEFAULTS,
  type TableScene,
  type TableSphere,
  type TableWall,
} from './scene.ts';
import { plainTableView, type TableDisplay } from './view.ts';

export const sphereAt = (x: number, y: number, rest: Partial<TableSphere> = {}): TableSphere => ({
  ...SPHERE_DEFAULTS,
  x,
  y,
  ...rest,
});

const upright = (x: number, reach: number): TableWall => ({ ax: x, ay: -reach, bx: x, by: reach });

export const boxOf = (width: number, height: number, rest: Partial<TableWall> = {}): TableWall[] => [
  { ax: 0, ay: 0, bx: width, by: 0, ...rest },
  { ax: width, ay: 0, bx: width, by: height, ...rest },
  { ax: width, ay: height, bx: 0, by: height, ...rest },
  { ax: 0, ay: height, bx: 0, by: 0, ...rest },
];

/** Sphere 1 would reach sphere 3 at t = 3, but sphere 2 gets in first, at t = 1.5. */
export const OPENING_TABLE: TableScene = {
  ...EMPTY_TABLE,
  spheres: [sphereAt(3, 4, { vx: 4 }), sphereAt(10.2, 11.6, { vy: -4 }), sphereAt(17, 4)],
  walls: boxOf(22, 14),
};

/** Rows of 1 to 5 spheres that touch. */
const RACK = [0, 1, 2, 3, 4].flatMap((row) =>
  Array.from({ length: row + 1 }, (_, place) => sphereAt(32 + row * Math.sqrt(3), 13 - row + 2 * place)),
);

const example = (scene: Partial<TableScene>, display: Partial<TableDisplay> = {}) =>
  plainTableView({ ...EMPTY_TABLE, ...scene }, display);

export const TABLE_EXAMPLES = {
  queue: plainTableView(OPENING_TABLE),
  cradle: example({
    spheres: [sphereAt(-8, 0, { vx: 4 }), ...[-2, 0, 2, 4].map((x) => sphereAt(x, 0))],
    walls: [upright(-11, 3), upright(11, 3)],
    duration: 12,
  }),
  pool: example({
    spheres: [sphereAt(10, 13.5, { vx: 44, vy: -0.7 }), ...RACK],
    walls: boxOf(50, 26, { e: 0.8 }),
    e: 0.95,
  }),
  threeInARow: example({
    spheres: [sphereAt(0, 0, { vx: 4 }), sphereAt(6, 0), sphereAt(8.5, 0)],
    e: 0.5,
    duration: 3.5,
  }),
  sphereAndWall: example({
    spheres: [sphereAt(0, 0, { vx: 3, m: 0.3 }), sphereAt(7, 0, { vx: -2, m: 0.2 })],
    walls: [{ ...upright(9.4, 3), e: 0.7 }],
    e: 0.8,
    duration: 6,
  }),
  pi: example({
    spheres: [sphereAt(3, 0), sphereAt(9, 0, { vx: -1, r: 2, m: 10_000 })],
    walls: [upright(0, 3)],
    duration: 20,
  }),
  gas: example(
    { walls: boxOf(80, 54), crowd: { ...NO_CROWD, count: 500, speed: 8 }, duration: 20 },
    { panel: 'graphs' },
  ),
  fixedStep: example(
    { walls: boxOf(20, 20), crowd: { ...NO_CROWD, count: 30, speed: 6 } },
    { panel: 'graphs', stepRate: 10 },
  ),
};
