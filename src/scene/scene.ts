import { memoiseByIdentity } from '../math/memoise.ts';
import type { Reading } from './refusal.ts';
import { within, type Range } from '../math/range.ts';
import { COORDINATE, MASS, RADIUS, RESTITUTION } from '../physics/limits.ts';
import { BOTH, forBoth, type CheckedScene, type SphereIndex } from '../physics/types.ts';

export const COORDS = ['maths', 'physics', 'screen'] as const;
export type Coords = (typeof COORDS)[number];

export interface Scene extends CheckedScene {
  readonly coords: Coords;
}

/** A scene's numbers go by the same names in links, files, controls and lessons. */
export const SPHERE_FIELDS = [
  'x1',
  'y1',
  'vx1',
  'vy1',
  'r1',
  'm1',
  'x2',
  'y2',
  'vx2',
  'vy2',
  'r2',
  'm2',
] as const;
export const FIELDS = [...SPHERE_FIELDS, 'e'] as const;
export type Field = (typeof FIELDS)[number];
export type Property = 'x' | 'y' | 'vx' | 'vy' | 'r' | 'm' | 'e';
export type Values = Readonly<Record<Field, number>>;
export type Edit = Partial<Values & Pick<Scene, 'model' | 'coords'>>;

const RANGES: Record<Property, Range> = {
  x: COORDINATE,
  y: COORDINATE,
  vx: COORDINATE,
  vy: COORDINATE,
  r: RADIUS,
  m: MASS,
  e: RESTITUTION,
};

export const propertyOf = (field: Field) => field.replace(/\d/, '') as Property;
export const rangeOf = (field: Field): Range => RANGES[propertyOf(field)];
export const fieldOf = (property: Exclude<Property, 'e'>, index: SphereIndex): Field =>
  `${property}${index === 0 ? 1 : 2}`;

export const DEFAULTS: Required<Edit> = {
  x1: 0,
  y1: 0,
  vx1: 0,
  vy1: 0,
  r1: 1,
  m1: 1,
  x2: 0,
  y2: 0,
  vx2: 0,
  vy2: 0,
  r2: 1,
  m2: 1,
  e: 1,
  model: 'mirror',
  coords: 'maths',
};

export const valuesOf = memoiseByIdentity(
  ({ spheres: [first, second], restitution, model, coords }: Scene): Required<Edit> => ({
    x1: first.position.x,
    y1: first.position.y,
    vx1: first.velocity.x,
    vy1: first.velocity.y,
    r1: first.radius,
    m1: first.mass,
    x2: second.position.x,
    y2: second.position.y,
    vx2: second.velocity.x,
    vy2: second.velocity.y,
    r2: second.radius,
    m2: second.mass,
    e: restitution,
    model,
    coords,
  }),
);

/** For values known to be within the limits. Anything from a user goes through `editScene`. */
export function sceneFrom(given: Edit): Scene {
  const values = { ...DEFAULTS, ...given };
  const spheres = forBoth((index) => {
    const of = (property: Exclude<Property, 'e'>) => values[fieldOf(property, index)] + 0;
    return {
      position: { x: of('x'), y: of('y') },
      velocity: { x: of('vx'), y: of('vy') },
      radius: of('r'),
      mass: of('m'),
    };
  });
  return { spheres, model: values.model, restitution: values.e + 0, coords: values.coords };
}

export function isSameScene(first: Scene, second: Scene): boolean {
  const [one, other] = [valuesOf(first), valuesOf(second)];
  return (
    first.model === second.model &&
    first.coords === second.coords &&
    FIELDS.every((field) => one[field] === other[field])
  );
}

/** The one path by which a scene changes. An edit that changes nothing returns the very same scene. */
export function editScene(scene: Scene, edit: Edit): Reading<Scene> {
  const values = { ...valuesOf(scene), ...edit };
  const refused = FIELDS.find((field) => !within(values[field], rangeOf(field)));
  if (refused) return { refusal: { kind: 'outOfRange', range: rangeOf(refused) } };
  if (BOTH.every((index) => values[fieldOf('r', index)] === 0)) return { refusal: { kind: 'bothRadiiZero' } };
  const edited = sceneFrom(values);
  return { value: isSameScene(scene, edited) ? scene : edited };
}
