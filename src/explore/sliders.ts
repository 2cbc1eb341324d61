import { clamp } from '../math/range.ts';
import { roundStep } from '../math/snap.ts';
import { length } from '../math/vector.ts';
import { COORDINATE } from '../physics/limits.ts';
import { evenScale, MASS_SCALE, type Scales, type SliderScale } from '../scene/slider-scale.ts';
import type { Property } from './fields.ts';
import { Scene } from './scene.ts';
import { crossingTime } from './solution.ts';

/** Keeps lengths over times finite. */
const TIMES = { min: 1e-100, max: 1e100 };

export function sliderScale(property: Property, scales: Scales): SliderScale {
  if (property === 'm') return MASS_SCALE;
  if (property === 'e') return evenScale(0, 1, 0.05);
  if (property === 'range')
    return evenScale(0, roundStep(scales.length), roundStep(roundStep(scales.length) / 100, [1, 5]));
  if (property === 'angle' || property === 'bearing') return evenScale(0, 360, 1);
  const max = clamp(roundStep(property === 'r' ? scales.length / 3 : scales.speed), {
    min: 1e-100,
    max: COORDINATE.max,
  });
  return evenScale(property === 'r' || property === 'speed' ? 0 : -max, max, roundStep(max / 100, [1, 5]));
}

/** The duration or, with no limit, a round time that gives arrows of a handy length. */
export const arrowTimeOf = (scene: Scene): number =>
  clamp(scene.exact.duration?.toNumber() ?? roundStep(clamp(crossingTime(scene), TIMES) / 6), TIMES);

export function scalesOf(scene: Scene, span: number): Scales {
  const arrowTime = arrowTimeOf(scene);
  const fastest = Math.max(...scene.spheres.map(({ velocity }) => length(velocity)));
  return {
    length: span,
    speed: scene.isOneStep || fastest === 0 ? span / arrowTime : 1.3 * fastest,
    arrowTime,
  };
}
