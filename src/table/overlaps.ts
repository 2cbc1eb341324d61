// What is in the way, by the engine's own rule, so that a table that passes here always runs.
import type { Refusal } from '../language/refusal.ts';
import { within } from '../math/range.ts';
import { bodiesOf, Wall } from '../physics/table/bodies.ts';
import { findOverlap, findOverlaps } from '../physics/table/check-table.ts';
import { Schedule } from '../physics/table/schedule.ts';
import { MOST, sphereInput, TABLE_RANGES, wallInput, type TableScene, type TableSphere } from './scene.ts';

function obstaclesOf({ spheres, walls }: TableScene) {
  return {
    bodies: bodiesOf(spheres.map(sphereInput)),
    walls: walls.map((wall, index) => new Wall(wallInput(wall), index, 1)),
  };
}

/** Returns a test of whether a further sphere would be clear of the user's own spheres and walls. */
export function roomOn(scene: TableScene): (sphere: TableSphere) => boolean {
  const { bodies, walls } = obstaclesOf(scene);
  const obstacles = [...bodies, ...walls];
  return (sphere) =>
    bodiesOf([sphereInput(sphere)]).every(
      (body) => !obstacles.some((obstacle) => findOverlaps(body, obstacle)),
    );
}

export function refusalOfTable(scene: TableScene): Refusal | undefined {
  if (scene.spheres.length > MOST.spheres || scene.walls.length > MOST.walls)
    return { kind: 'tableFull', ...MOST };
  const numbers = [...scene.spheres, ...scene.walls].flatMap(
    (item) => Object.entries(item) as [keyof typeof TABLE_RANGES, number?][],
  );
  const [beyond] =
    numbers.find(([name, value]) => value !== undefined && !within(value, TABLE_RANGES[name])) ?? [];
  if (beyond) return { kind: 'outOfRange', range: TABLE_RANGES[beyond] };
  const point = scene.walls.findIndex(({ ax, ay, bx, by }) => ax === bx && ay === by);
  if (point >= 0) return { kind: 'wallOfNoLength', wall: point };
  const { bodies, walls } = obstaclesOf(scene);
  const [body, obstacle] = findOverlap(bodies, new Schedule(bodies, walls)) ?? [];
  if (!body || !obstacle) return undefined;
  return {
    kind: obstacle instanceof Wall ? 'sphereInWall' : 'sphereInSphere',
    sphere: body.index,
    other: obstacle.index,
  };
}
