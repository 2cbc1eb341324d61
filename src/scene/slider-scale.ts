import type { Property } from '../explore/fields.ts';
import type { Scene } from '../explore/scene.ts';
import { crossingTime } from '../explore/solution.ts';
import { clamp, type Range } from '../math/range.ts';
import { roundStep, snap, stepped } from '../math/snap.ts';
import { length as lengthOf } from '../math/vector.ts';
import { COORDINATE } from '../physics/limits.ts';

export interface SliderScale extends Range {
  positionOf(value: number): number;
  valueAt(position: number): number;
  stepped(value: number, count: number): number;
}

/** Every small whole mass, then leaps up to one that acts as a wall. */
const MASSES = [0.1, 0.2, 0.5, 1, 2, 3, 4, 5, 10, 20, 50, 100, 1e3, 1e4, 1e5, 1e6];

const massAt = (position: number) =>
  MASSES[clamp(Math.round(position), { min: 0, max: MASSES.length - 1 })] ?? 1;
const massesBelow = (mass: number) => MASSES.filter((round) => round < mass).length;

export const MASS_SCALE: SliderScale = {
  min: 0,
  max: MASSES.length - 1,
  positionOf: massesBelow,
  valueAt: massAt,
  stepped: (mass, count) => massAt(massesBelow(mass) + count - (count > 0 && !MASSES.includes(mass) ? 1 : 0)),
};

export function evenScale(min: number, max: number, step: number): SliderScale {
  return {
    min,
    max,
    positionOf: (value) => value,
    valueAt: (position) => snap(position, step),
    // A typed value beyond the range steps back towards it, rather than jumping.
    stepped: (value, count) =>
      clamp(stepped(value, step, count), { min: Math.min(min, value), max: Math.max(max, value) }),
  };
}

/** Keeps lengths over times finite. */
const TIMES = { min: 1e-100, max: 1e100 };

/** The sizes of the scene when it was last framed. Ranges follow these, so that they keep still while a slider moves. */
export interface Scales {
  readonly length: number;
  readonly speed: number;
  /** An arrow shows how far its sphere goes in this time. */
  readonly arrowTime: number;
}

export function sliderScale(property: Property, scales: Scales): SliderScale {
  if (property === 'm') return MASS_SCALE;
  if (property === 'e') return evenScale(0, 1, 0.05);
  if (property === 'angle') return evenScale(0, 360, 1);
  const max = clamp(roundStep(property === 'r' ? scales.length / 3 : scales.speed), {
    min: 1e-100,
    max: COORDINATE.max,
  });
  return evenScale(property === 'r' || property === 'speed' ? 0 : -max, max, roundStep(max / 100, [1, 5]));
}

/** The duration or, with no limit, a round time that gives arrows of a handy length. */
export const arrowTimeOf = (scene: Scene): number =>
  clamp(scene.exact.duration?.toNumber() ?? roundStep(clamp(crossingTime(scene), TIMES) / 6), TIMES);

/** `length` is that of the view. */
export function scalesOf(scene: Scene, length: number): Scales {
  const arrowTime = arrowTimeOf(scene);
  const fastest = Math.max(...scene.spheres.map(({ velocity }) => lengthOf(velocity)));
  return { length, speed: scene.isOneStep || fastest === 0 ? length / arrowTime : 1.3 * fastest, arrowTime };
}
