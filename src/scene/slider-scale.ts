import { clamp, type Range } from '../math/range.ts';
import { COORDINATE } from '../physics/limits.ts';
import type { Property } from './scene.ts';
import { roundStep, snap, stepped } from '../math/snap.ts';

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

const MASS_SCALE: SliderScale = {
  min: 0,
  max: MASSES.length - 1,
  positionOf: massesBelow,
  valueAt: massAt,
  stepped: (mass, count) => massAt(massesBelow(mass) + count - (count > 0 && !MASSES.includes(mass) ? 1 : 0)),
};

function evenScale(min: number, max: number, step: number): SliderScale {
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

/** Ranges follow the camera's span rather than the scene, so that they keep still while a slider moves. */
export function sliderScale(property: Property, span: number, isWhole: boolean): SliderScale {
  if (property === 'm') return MASS_SCALE;
  if (property === 'e') return evenScale(0, 1, 0.05);
  const max = Math.min(COORDINATE.max, roundStep(property === 'r' ? span / 3 : span));
  return evenScale(property === 'r' ? 0 : -max, max, isWhole ? 1 : roundStep(max / 100, [1, 5]));
}
