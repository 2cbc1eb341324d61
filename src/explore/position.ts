// Sphere 2's position is kept as the book gave it: by coordinates, or by its range and bearing from sphere 1.
import { exactOf, spellValue } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import type { SphereIndex } from '../physics/types.ts';
import { angleGiven, vectorAlong } from './directions.ts';
import { vectorIn, type Edit, type Values } from './fields.ts';

export const POSITION_FORMS = ['coordinates', 'angle', 'bearing'] as const;
export type PositionForm = (typeof POSITION_FORMS)[number];

export const positionFormOf = ({ bearing2, angles }: Values): PositionForm =>
  bearing2 === null ? 'coordinates' : angles === 'bearing' ? 'bearing' : 'angle';

/** With a bearing alone, the picture is a sketch, and only what holds at every range is answered. */
export const lacksRange = ({ bearing2, range2 }: Values): boolean => bearing2 !== null && range2 === null;

const sketchedRange = ({ r1, r2 }: Values) => exactOf(r1).plus(exactOf(r2)).times(4).plus(10);

/** Where it is at its own start. In space, a range is level, and the height is its own. */
export function placeIn(values: Values, index: SphereIndex): ExactVec {
  const own = vectorIn(values, 'position', index);
  if (index === 0 || values.bearing2 === null) return own;
  const range = values.range2 === null ? sketchedRange(values) : exactOf(values.range2);
  const { x, y } = vectorIn(values, 'position', 0).plus(vectorAlong(values, 'bearing2', range));
  return new ExactVec(x, y, own.z);
}

/** The same position in another form. */
export function positionEdit(values: Values, form: PositionForm): Edit {
  const place = placeIn(values, 1);
  if (form === 'coordinates')
    return { x2: spellValue(place.x), y2: spellValue(place.y), range2: null, bearing2: null };
  const angles = form === 'bearing' ? 'bearing' : 'axis';
  if (values.bearing2 !== null) return { angles };
  const { x, y } = place.minus(placeIn(values, 0));
  const level = new ExactVec(x, y);
  return { angles, range2: spellValue(level.length()), bearing2: angleGiven(level, { ...values, angles }) };
}
