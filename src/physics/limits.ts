import { within, type Range } from '../math/range.ts';
import type { Vec } from '../math/vector.ts';
import type { SphereInput, ValidScene } from './types.ts';

const LARGEST = 1e12;
export const COORDINATE: Range = { min: -LARGEST, max: LARGEST };
export const RADIUS: Range = { min: 0, max: LARGEST };
export const MASS: Range = { min: 1e-30, max: 1e30 };
export const RESTITUTION: Range = { min: 0, max: 1 };
/** Anything over 0: the least is the smallest positive number. */
export const DURATION: Range = { min: Number.MIN_VALUE, max: LARGEST };

export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return typeof value === 'number' || value === undefined || value === null ? String(value) : typeof value;
}

function refuse(field: string, value: unknown, range: Range): never {
  const [min, max] = [range.min, range.max].map((end) =>
    Math.abs(end) > 1 ? end.toExponential().replace('+', '') : String(end),
  );
  throw new RangeError(`${field} must be a number from ${min} to ${max}, but is ${describe(value)}.`);
}

const isCoordinate = (value: unknown) => typeof value === 'number' && Math.abs(value) <= LARGEST;

export function checkVector(vector: Vec | undefined, sphere: string, name: string): void {
  if (vector && isCoordinate(vector.x) && isCoordinate(vector.y)) return;
  const axis = isCoordinate(vector?.x) ? 'y' : 'x';
  refuse(`${sphere}.${name}.${axis}`, vector?.[axis], COORDINATE);
}

export function checkSphere(sphere: SphereInput | undefined, name: string): asserts sphere is SphereInput {
  checkVector(sphere?.position, name, 'position');
  checkVector(sphere?.velocity, name, 'velocity');
  if (!sphere || !isCoordinate(sphere.radius) || sphere.radius < 0)
    refuse(`${name}.radius`, sphere?.radius, RADIUS);
  if (sphere.mass !== undefined && !within(sphere.mass, MASS)) refuse(`${name}.mass`, sphere.mass, MASS);
}

export function checkPair(first: SphereInput | undefined, second: SphereInput | undefined): void {
  checkSphere(first, 'spheres[0]');
  checkSphere(second, 'spheres[1]');
  if (first.radius === 0 && second.radius === 0)
    throw new RangeError('spheres[0].radius and spheres[1].radius must be from 0 to 1e12, and not both 0.');
}

function checkZ(sphere: SphereInput, name: string): void {
  for (const vector of ['position', 'velocity'] as const) {
    const { z = 0 } = sphere[vector];
    if (!isCoordinate(z)) refuse(`${name}.${vector}.z`, z, COORDINATE);
  }
}

export function checkRestitution(restitution: number | undefined, name: string): void {
  if (restitution !== undefined && !within(restitution, RESTITUTION)) refuse(name, restitution, RESTITUTION);
}

export function checkDuration(duration: number): void {
  if (!within(duration, DURATION))
    throw new RangeError(`duration must be a number over 0 and at most 1e12, but is ${describe(duration)}.`);
}

function checkDurationAndDimensions({ spheres, duration, dimensions }: ValidScene): void {
  if (duration !== undefined) checkDuration(duration);
  if (dimensions === 3) {
    checkZ(spheres[0], 'spheres[0]');
    checkZ(spheres[1], 'spheres[1]');
  } else if (dimensions !== undefined && dimensions !== 2) {
    throw new RangeError(`dimensions must be 2 or 3, but is ${describe(dimensions)}.`);
  }
}

/** All of a scene that `checkPair` leaves. */
export function checkOptions(scene: ValidScene): void {
  const { model, restitution } = scene;
  if (model !== undefined && model !== 'mirror' && model !== 'impulse') {
    throw new RangeError(`model must be "mirror" or "impulse", but is ${describe(model)}.`);
  }
  checkRestitution(restitution, 'restitution');
  if (scene.duration !== undefined || scene.dimensions !== undefined) checkDurationAndDimensions(scene);
}
