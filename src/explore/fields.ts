// A scene's numbers and choices. They go by the same names in links, files, controls and lessons.
import type { Space } from '../drawing/projection.ts';
import { exactOf, type FieldValue } from '../language/given.ts';
import type { Measures } from '../language/units.ts';
import { ExactVec } from '../math/exact-vector.ts';
import type { Range } from '../math/range.ts';
import type { Dimension } from '../math/units.ts';
import { COORDINATE, MASS, RADIUS, RESTITUTION } from '../physics/limits.ts';
import { BOTH, type Model, type SphereIndex } from '../physics/types.ts';

export const ANGLES = ['axis', 'bearing'] as const;

export interface Choices extends Measures, Space {
  readonly model: Model;
  readonly angles: (typeof ANGLES)[number];
  /** The number of the one whose direction is to be found; 0 for neither. */
  readonly steer: 0 | 1 | 2;
}

const ANGLE: Range = { min: -3600, max: 3600 };

const PROPERTIES = {
  x: ['length', COORDINATE],
  y: ['length', COORDINATE],
  z: ['length', COORDINATE],
  vx: ['speed', COORDINATE],
  vy: ['speed', COORDINATE],
  vz: ['speed', COORDINATE],
  speed: ['speed', RADIUS],
  angle: ['angle', ANGLE],
  r: ['length', RADIUS],
  m: ['mass', MASS],
  start: ['time', COORDINATE],
  range: ['length', RADIUS],
  bearing: ['angle', ANGLE],
  clock: ['time', RADIUS],
  e: ['number', RESTITUTION],
  duration: ['time', RADIUS],
  within: ['length', RADIUS],
} as const satisfies Record<string, readonly [Dimension, Range]>;

export type Property = keyof typeof PROPERTIES;
type SceneProperty = 'e' | 'duration' | 'within' | 'clock';
export type SphereProperty = Exclude<Property, SceneProperty | 'range' | 'bearing'>;
export type Field = `${SphereProperty}${1 | 2}` | 'range2' | 'bearing2' | SceneProperty;

/** Null is a velocity or a position given some other way, a duration with no limit, or something not given at all. */
type Optional = `${'speed' | 'angle'}${1 | 2}` | 'range2' | 'bearing2' | 'duration' | 'within' | 'clock';

export const NAMES = ['name1', 'name2'] as const;
/** The defaults that suit only one step of a game against a fixed obstacle, and give way when a scene outgrows that. */
export const YIELDING = ['duration', 'model'] as const;

export type Values = Readonly<
  Record<Exclude<Field, Optional>, FieldValue> &
    Record<Optional, FieldValue | null> &
    Record<(typeof NAMES)[number], string>
> &
  Choices & {
    /** Those of them that the user has chosen, and that therefore stay. */
    readonly chosen: readonly (typeof YIELDING)[number][];
  };
export type Edit = Partial<Values>;

export const fieldOf = <Name extends SphereProperty>(property: Name, index: SphereIndex) =>
  `${property}${index === 0 ? 1 : 2}` as `${Name}${1 | 2}`;

const SPHERE_PROPERTIES = ['x', 'y', 'z', 'vx', 'vy', 'vz', 'speed', 'angle', 'r', 'm', 'start'] as const;
export const SPHERE_FIELDS: readonly Field[] = [
  ...BOTH.flatMap((index) => SPHERE_PROPERTIES.map((property) => fieldOf(property, index))),
  'range2',
  'bearing2',
];
export const FIELDS: readonly Field[] = [...SPHERE_FIELDS, 'e', 'duration', 'within', 'clock'];
export const CHOICES = ['model', 'coords', 'units', 'angles', 'dims', 'steer'] as const;

export const propertyOf = (field: Field) => field.replace(/\d/, '') as Property;
export const sphereOf = (field: Field): SphereIndex => (field.endsWith('2') ? 1 : 0);
export const dimensionOf = (field: Field): Dimension => PROPERTIES[propertyOf(field)][0];
export const rangeOf = (field: Field): Range => PROPERTIES[propertyOf(field)][1];

/** A vector's fields: two in the plane, three in space. */
export const vectorFields = (vector: 'position' | 'velocity', index: SphereIndex, dims: number) =>
  (vector === 'position' ? (['x', 'y', 'z'] as const) : (['vx', 'vy', 'vz'] as const))
    .slice(0, dims)
    .map((property) => fieldOf(property, index));

export function vectorIn(values: Values, vector: 'position' | 'velocity', index: SphereIndex): ExactVec {
  const [x = 0, y = 0, z] = vectorFields(vector, index, values.dims).map((field) => values[field]);
  return new ExactVec(exactOf(x), exactOf(y), z === undefined ? undefined : exactOf(z));
}

export const DEFAULTS: Values = {
  x1: 0,
  y1: 0,
  z1: 0,
  vx1: 0,
  vy1: 0,
  vz1: 0,
  speed1: null,
  angle1: null,
  r1: 1,
  m1: 1,
  x2: 0,
  y2: 0,
  z2: 0,
  vx2: 0,
  vy2: 0,
  vz2: 0,
  speed2: null,
  angle2: null,
  r2: 1,
  m2: 1,
  range2: null,
  bearing2: null,
  start1: 0,
  start2: 0,
  name1: '',
  name2: '',
  steer: 0,
  clock: null,
  e: 1,
  duration: 1,
  within: null,
  model: 'mirror',
  coords: 'maths',
  units: 'm',
  angles: 'axis',
  dims: 2,
  chosen: [],
};
