import { within, type Range } from '../math/range.ts';
import type { SceneInput, SphereInput, ValidScene } from './types.ts';
import type { Vec } from '../math/vector.ts';

const LARGEST = 1e12;
export const COORDINATE: Range = { min: -LARGEST, max: LARGEST };
export const RADIUS: Range = { min: 0, max: LARGEST };
export const MASS: Range = { min: 1e-30, max: 1e30 };
export const RESTITUTION: Range = { min: 0, max: 1 };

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

// `solve` spends as long on checks as on physics unless they are this plain: no range is looked up, and field
// names are joined only on refusal.
const isCoordinate = (value: unknown) => typeof value === 'number' && Math.abs(value) <= LARGEST;

function checkVector(vector: Vec | undefined, sphere: string, name: string): void {
  if (vector && isCoordinate(vector.x) && isCoordinate(vector.y)) return;
  const axis = isCoordinate(vector?.x) ? 'y' : 'x';
  refuse(`${sphere}.${name}.${axis}`, vector?.[axis], COORDINATE);
}

function checkSphere(sphere: SphereInput | undefined, name: string): asserts sphere is SphereInput {
  checkVector(sphere?.position, name, 'position');
  checkVector(sphere?.velocity, name, 'velocity');
  if (!sphere || !isCoordinate(sphere.radius) || sphere.radius < 0)
    refuse(`${name}.radius`, sphere?.radius, RADIUS);
  if (sphere.mass !== undefined && !within(sphere.mass, MASS)) refuse(`${name}.mass`, sphere.mass, MASS);
}

/** Throws when anything is outside the limits. */
export function checkScene(scene: SceneInput): asserts scene is ValidScene {
  if (scene?.spheres?.length !== 2) throw new RangeError('spheres must be an array of exactly 2 spheres.');
  const first = scene.spheres[0];
  const second = scene.spheres[1];
  checkSphere(first, 'spheres[0]');
  checkSphere(second, 'spheres[1]');
  if (first.radius === 0 && second.radius === 0) {
    throw new RangeError('spheres[0].radius and spheres[1].radius must be from 0 to 1e12, and not both 0.');
  }
  const { model, restitution } = scene;
  if (model !== undefined && model !== 'mirror' && model !== 'impulse') {
    throw new RangeError(`model must be "mirror" or "impulse", but is ${describe(model)}.`);
  }
  if (restitution !== undefined && !within(restitution, RESTITUTION))
    refuse('restitution', restitution, RESTITUTION);
}
