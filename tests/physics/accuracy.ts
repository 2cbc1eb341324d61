// The accuracy that `solve` promises.
import { expect } from 'vitest';
import { numbersIn } from '../support/scenes.ts';

export function expectWithin(actual, expected, tolerance) {
  const wanted = numbersIn(expected);
  const found = numbersIn(actual);
  expect(found).toHaveLength(wanted.length);
  found.forEach((value, index) => expect(Math.abs(value - wanted[index])).toBeLessThanOrEqual(tolerance));
}

export function expectResult(scene, actual, expected) {
  const { spheres, duration = 1 } = scene;
  const largest = (part) => Math.max(...numbersIn(spheres.map(part)).map(Math.abs));
  const speed = largest(({ velocity }) => velocity);
  const length = largest(({ position, radius }) => [position, radius]);
  // The distance travelled counts as a length of the scene.
  const tolerance = 1e-9 * Math.max(length, speed * duration);
  expect(actual.outcome).toBe(expected.outcome);
  expectWithin(actual.final, expected.final, tolerance);
  expect(actual.impact === null).toBe(expected.impact === null);
  if (!expected.impact) return;
  const { t0, normal, positions, velocities } = expected.impact;
  expectWithin(actual.impact.t0, t0, t0 === duration ? 0 : 1e-9 * t0);
  expectWithin(actual.impact.normal, normal, 1e-9);
  expectWithin(actual.impact.positions, positions, tolerance);
  expectWithin(actual.impact.velocities, velocities, 1e-9 * speed);
}
