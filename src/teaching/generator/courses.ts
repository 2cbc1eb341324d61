// Version 3: A sets a course to meet B, or to pass as close as it can. The velocity triangles have whole sides.
import { sceneFrom } from '../../explore/scene.ts';
import { readTimeOfDay } from '../../language/time-of-day.ts';
import { areTidy, byLevel, isFresh, type Draw } from './deck.ts';

/** The speeds of B and of A, that of their closing, and the angle from the line of sight to B's course. */
type Triangle = readonly [target: number, own: number, closing: number, angle: number];

const SQUARE: readonly Triangle[] = [
  [3, 5, 4, 90],
  [4, 5, 3, 90],
  [5, 13, 12, 90],
  [12, 13, 5, 90],
];
const SLANTED: readonly Triangle[] = [
  [3, 7, 5, 60],
  [5, 7, 3, 60],
  [7, 13, 8, 60],
  [3, 7, 8, 120],
  [5, 7, 8, 120],
  [8, 13, 15, 120],
];
/** A is the slower, and has two courses; the closing speed is that of the sooner. */
const TWO_WAYS: readonly Triangle[] = [
  [8, 7, 5, 120],
  [15, 13, 8, 120],
];
/** A is too slow to meet B. */
const TOO_SLOW: readonly Triangle[] = [
  [5, 3, 4, 90],
  [5, 4, 3, 90],
];

const card =
  (triangles: readonly Triangle[], step: number, asks: string[], hasClock = false): Draw =>
  (random, used) => {
    const [target, own, closing, angle] = random.pick(triangles);
    const size = random.between(1, Math.floor(30 / Math.max(target, own)));
    const [bearing2, range2] = [step * random.between(0, 360 / step - 1), random.between(3, 40)];
    const angle2 = (bearing2 + 360 + angle * random.pick([1, -1])) % 360;
    const run = triangles === TOO_SLOW ? (range2 * own) / target : range2;
    const time = run / (closing * size);
    const rolled = { bearing2, range2, angle2, speed1: own * size, speed2: target * size };
    if (time < 0.2 || time > 4 || !areTidy(0, 20 * time) || !isFresh(used, rolled)) return null;
    const scene = sceneFrom({
      ...rolled,
      r1: 0,
      r2: 0,
      duration: null,
      coords: 'physics',
      units: 'km',
      angles: 'bearing',
      steer: 1,

      name1: 'A',
      name2: 'B',
      clock: hasClock ? (readTimeOfDay(`${random.between(8, 15)}:00`).value ?? null) : null,
    });
    return { page: 'explore', scene, substeps: 1, asks };
  };

export const COURSE_DECK = byLevel(
  [card(SQUARE, 90, ['course.angle', 'course.t', 'course.run'])],
  [card(SLANTED, 10, ['course.angle', 'course.t', 'course.run'], true)],
  [
    card(TWO_WAYS, 10, ['course.angle', 'course.t', 'later.angle'], true),
    card(TOO_SLOW, 10, ['course.angle', 'course.t', 'course.distance'], true),
  ],
);
