import { clamp, type Range } from '../math/range.ts';
import { snap, stepped } from '../math/snap.ts';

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

/** The sizes of the scene when it was last framed. Ranges follow these, so that they keep still while a slider moves. */
export interface Scales {
  readonly length: number;
  readonly speed: number;
  /** An arrow shows how far its sphere goes in this time. */
  readonly arrowTime: number;
}
