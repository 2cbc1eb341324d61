import { roundStep } from '../math/snap.ts';
import { evenScale, MASS_SCALE, type SliderScale } from '../scene/slider-scale.ts';
import { GIVEN_KEYS, givenDimension, partOf, type GivenKey, type Givens } from './scene.ts';

/** From the givens as they were before the gesture, so that a slider's range keeps still while it moves. */
export function givenScale(key: GivenKey, givens: Givens): SliderScale {
  const dimension = givenDimension(key);
  if (key === 'e') return evenScale(0, 1, 0.05);
  if (key === 'mu') return evenScale(0.05, Math.max(1, Math.ceil(givens.mu?.value.toNumber() ?? 0)), 0.05);
  if (dimension === 'mass') return MASS_SCALE;
  if (partOf(key) === 'slant') return evenScale(0, 90, 5);
  if (dimension === 'angle') return evenScale(0, 360, 5);
  const alike = GIVEN_KEYS.filter((other) => other !== 'e' && givenDimension(other) === dimension);
  const largest = Math.max(...alike.map((other) => Math.abs(givens[other]?.value.toNumber() ?? 0)));
  const max = Math.min(1e12, roundStep(1.5 * largest || 10));
  const step = roundStep(max / 25, [1, 5]);
  const isSigned = partOf(key) === 'x' || partOf(key) === 'y';
  return evenScale(isSigned ? -max : dimension === 'speed' ? 0 : step, max, step);
}
