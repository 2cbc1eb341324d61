import type { CheckedScene, SceneInput, Sphere, SphereInput } from './types.ts';
import type { Vec } from './vector.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
}

export const COORDINATE: Range = { min: -1e12, max: 1e12 };
export const RADIUS: Range = { min: 0, max: 1e12 };
export const MASS: Range = { min: 1e-30, max: 1e30 };
export const RESTITUTION: Range = { min: 0, max: 1 };

export const within = (value: unknown, range: Range): value is number =>
  typeof value === 'number' && value >= range.min && value <= range.max;

export const clamp = (value: number, range: Range): number => Math.min(range.max, Math.max(range.min, value));

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  return typeof value === 'number' || value === undefined || value === null ? String(value) : typeof value;
}

function refuse(field: string, value: unknown, range: Range): never {
  const [min, max] = [range.min, range.max].map((end) =>
    Math.abs(end) > 1 ? end.toExponential().replace('+', '') : String(end),
  );
  throw new RangeError(`${field} must be a number from ${min} to ${max}, but is ${describe(value)}.`);
}

// Field names are joined only on refusal: building them on every call would cost more than solving.
function checkVector(vector: Vec | undefined, sphere: string, name: string): Vec {
  const x = vector?.x;
  const y = vector?.y;
  if (!within(x, COORDINATE)) refuse(`${sphere}.${name}.x`, x, COORDINATE);
  if (!within(y, COORDINATE)) refuse(`${sphere}.${name}.y`, y, COORDINATE);
  return { x, y };
}

function checkSphere(sphere: SphereInput | undefined, name: string): Sphere {
  const position = checkVector(sphere?.position, name, 'position');
  const velocity = checkVector(sphere?.velocity, name, 'velocity');
  const radius = sphere?.radius;
  const mass = sphere?.mass === undefined ? 1 : sphere.mass;
  if (!within(radius, RADIUS)) refuse(`${name}.radius`, radius, RADIUS);
  if (!within(mass, MASS)) refuse(`${name}.mass`, mass, MASS);
  return { position, velocity, radius, mass };
}

/** A copy of the scene with its defaults filled in. Throws when anything is outside the limits. */
export function checkScene(scene: SceneInput): CheckedScene {
  if (scene?.spheres?.length !== 2) throw new RangeError('spheres must be an array of exactly 2 spheres.');
  const first = checkSphere(scene.spheres[0], 'spheres[0]');
  const second = checkSphere(scene.spheres[1], 'spheres[1]');
  if (first.radius === 0 && second.radius === 0) {
    throw new RangeError('spheres[0].radius and spheres[1].radius must be from 0 to 1e12, and not both 0.');
  }
  const { model = 'mirror', restitution = 1 } = scene;
  if (model !== 'mirror' && model !== 'impulse') {
    throw new RangeError(`model must be "mirror" or "impulse", but is ${describe(model)}.`);
  }
  if (!within(restitution, RESTITUTION)) refuse('restitution', restitution, RESTITUTION);
  return { spheres: [first, second], model, restitution };
}
