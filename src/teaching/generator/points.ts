// Version 2: two points, such as ships, that pass or meet.
import type { Edit } from '../../explore/fields.ts';
import { TOPIC_ASKS } from '../../explore/questions/asks.ts';
import { sceneFrom } from '../../explore/scene.ts';
import { add, advance, dot, isZero, ORIGIN, subtract, vec, type Vec } from '../../math/vector.ts';
import type { Exercise } from '../exercise.ts';
import { anyVector, areTidy, isFresh, turned, type Deck, type Draw } from './deck.ts';

type Motion = readonly [start: Vec, velocity: Vec];

function pointsExercise([C1, v1]: Motion, [C2, v2]: Motion, rest: Edit, asks: string[]): Exercise {
  const first = { x1: C1.x, y1: C1.y, z1: C1.z ?? 0, vx1: v1.x, vy1: v1.y, vz1: v1.z ?? 0 };
  const second = { x2: C2.x, y2: C2.y, z2: C2.z ?? 0, vx2: v2.x, vy2: v2.y, vz2: v2.z ?? 0 };
  const scene = sceneFrom({ ...first, ...second, r1: 0, r2: 0, duration: null, coords: 'physics', ...rest });
  return { page: 'explore', scene, substeps: 1, asks };
}

const CLOSEST_ASKS = [
  ['closest.t', 'closest.distance'],
  ['w', 'closest.t', 'closest.distance'],
  ['w.speed', 'closest.t', 'closest.distance', 'within.from', 'within.to'],
];

/** The relative speed is whole, which keeps the least distance free of roots. */
const drawClosest =
  (level: number): Draw =>
  (random, used) => {
    const size = random.pick([1, 1, 2, 2, 3, 4]);
    const [w, speed] = [turned(vec(3 * size, 4 * size), random), 5 * size];
    const d = anyVector(25, random);
    const time = -dot(d, w) / (speed * speed);
    const distance = Math.abs(d.x * w.y - d.y * w.x) / speed;
    if (time < 0.5 || distance < 1 || distance > 16 || !areTidy(0, distance)) return null;
    if (!(level === 1 ? areTidy(0, 2 * time) : areTidy(level - 1, time))) return null;

    const within = level === 3 ? distance + random.between(1, 9) : null;
    const halfStay = within && Math.sqrt(within * within - distance * distance) / speed;
    if (halfStay && (!areTidy(2, halfStay) || halfStay > time - 0.05)) return null;
    const start = anyVector(level === 1 ? 3 : 6, random);
    const v2 = level === 1 ? ORIGIN : anyVector(9, random);
    const v1 = add(w, v2);
    return (
      (level === 1 || !isZero(v2)) &&
      !isZero(v1) &&
      isFresh(used, { start, d, v1, v2 }) &&
      pointsExercise(
        [start, v1],
        [subtract(start, d), v2],
        { units: 'km', within },
        CLOSEST_ASKS[level - 1] ?? [],
      )
    );
  };

const partsOf = ({ x, y, z }: Vec) => (z === undefined ? [x, y] : [x, y, z]);

/** The paths always cross. When the points do not meet, they pass the crossing at different times. */
const drawMeeting =
  (level: number, meets: boolean): Draw =>
  (random, used) => {
    const any = (reach: number) => {
      const { x, y } = anyVector(reach, random);
      return vec(x, y, level === 3 ? random.between(-reach, reach) : undefined);
    };
    const [v1, v2] = [any(level === 1 ? 4 : 8), any(level === 1 ? 4 : 8)];
    const time = level === 1 ? random.between(2, 5) : random.between(3, 9) / 2;
    const C1 = level === 1 ? ORIGIN : any(9);
    const C2 = advance(advance(C1, v1, time), v2, -time - (meets ? 0 : random.pick([-1, 1, 2])));
    const [d, w] = [subtract(C1, C2), subtract(v1, v2)];
    const isFit =
      v1.x * v2.y !== v1.y * v2.x &&
      dot(d, w) < 0 &&
      partsOf(w).every((part) => part !== 0) &&
      partsOf(C2).every((part) => Number.isInteger(part) && Math.abs(part) <= 25);
    return (
      isFit &&
      isFresh(used, { C1, C2, v1, v2 }) &&
      pointsExercise([C1, v1], [C2, v2], { dims: level === 3 ? 3 : 2 }, TOPIC_ASKS.meeting)
    );
  };

export const POINT_DECKS = {
  closest: (level) => [drawClosest(level)],
  meeting: (level) => [true, true, true, false, false].map((meets) => drawMeeting(level, meets)),
} satisfies Record<string, Deck>;
