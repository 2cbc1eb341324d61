// A velocity is kept as the book gave it, and its components are derived: rounding them would turn a graze into a hit.
import { isYDown } from '../drawing/projection.ts';
import { exactOf, spellValue, textOf } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { steer, type Course, type Steering } from '../physics/sweep/steer.ts';
import { BOTH, type SphereIndex } from '../physics/types.ts';
import { startIn } from './clock.ts';
import { angleGiven, sameDirectionsEdit, vectorAlong } from './directions.ts';
import { fieldOf, vectorFields, vectorIn, type Edit, type Values } from './fields.ts';
import { isMeasured } from './measured.ts';
import { placeIn } from './position.ts';

export const VELOCITY_FORMS = ['components', 'angle', 'bearing', 'direction', 'course'] as const;
export type VelocityForm = (typeof VELOCITY_FORMS)[number];

export function velocityFormOf(values: Values, index: SphereIndex): VelocityForm {
  if (values.steer === index + 1) return 'course';
  if (values[fieldOf('angle', index)] !== null) return values.angles === 'bearing' ? 'bearing' : 'angle';
  return values[fieldOf('speed', index)] === null ? 'components' : 'direction';
}

/** The course that a scene asks for. */
export interface Helm extends Steering {
  /** Of the one that steers. */
  readonly index: SphereIndex;
  /** The t at which it sets off. */
  readonly setsOff: Exact;
}

export const otherThan = (index: SphereIndex): SphereIndex => (index === 0 ? 1 : 0);

/** Results count from the later start, or from 0 if that is later. */
export const laterStartIn = (values: Values): Exact =>
  BOTH.map((index) => startIn(values, index)).reduce(
    (one, other) => (other.compare(one) > 0 ? other : one),
    Exact.of(0),
  );

export const helmIn = memoiseByIdentity((values: Values): Helm | null => {
  if (values.steer === 0) return null;
  const index = values.steer === 1 ? 0 : 1;
  const other = otherThan(index);
  const written = (vector: ExactVec) =>
    isMeasured(values) ? vector.map((part) => part.asMeasured()) : vector;
  const [velocity, setsOff] = [written(velocityIn(values, other)), startIn(values, index)];
  const there = placeIn(values, other).plus(velocity.times(setsOff.minus(startIn(values, other))));
  const chase = {
    gap: written(there.minus(placeIn(values, index))),
    velocity,
    speed: exactOf(values[fieldOf('speed', index)] ?? 0),
    wait: laterStartIn(values).minus(setsOff),
  };
  const steering = steer(chase);
  // A velocity found with a root would put surds in every line that follows from it.
  const inDecimals = (course: Course): Course =>
    course.velocity.parts.every(({ isRational }) => isRational)
      ? course
      : { ...course, velocity: course.velocity.map((part) => part.asMeasured()) };
  const [sooner, ...later] = steering.courses;
  return { ...steering, courses: [inDecimals(sooner), ...later.map(inDecimals)], index, setsOff };
});

export function velocityIn(values: Values, index: SphereIndex): ExactVec {
  const helm = values.steer === index + 1 && helmIn(values);
  if (helm) return helm.courses[0].velocity;
  const [speed, angle] = [values[fieldOf('speed', index)], fieldOf('angle', index)];
  const components = vectorIn(values, 'velocity', index);
  if (values[angle] !== null)
    return vectorAlong(values, angle, speed === null ? components.length() : exactOf(speed));
  return speed === null || components.isZero
    ? components
    : components.times(exactOf(speed)).over(components.length());
}

/** With any direction's components, exactly where they can be spelt. */
function componentEdit(values: Values, index: SphereIndex, vector: ExactVec): Edit {
  const [speed, angle] = [values[fieldOf('speed', index)], values[fieldOf('angle', index)]];
  const functions = values.angles === 'bearing' ? ['sin', 'cos'] : ['cos', 'sin'];
  const isOwn = velocityIn(values, index).minus(vector).isZero;
  const formula = (place: number) =>
    isOwn && typeof speed === 'number' && typeof angle === 'number' && place < 2 && !isYDown(values)
      ? `${textOf(speed)}${functions[place]}(${textOf(angle)})`
      : undefined;
  return Object.fromEntries(
    vectorFields('velocity', index, values.dims).map((field, place) => [
      field,
      spellValue(vector.parts[place] ?? Exact.of(0), formula(place)),
    ]),
  );
}

/** Gives a sphere this velocity, in this form. An angle is in the plane, so it drops any climb. */
export function velocityEdit(
  values: Values,
  index: SphereIndex,
  velocity: ExactVec,
  form: VelocityForm,
): Edit {
  const [speed, angle] = [fieldOf('speed', index), fieldOf('angle', index)];
  if (form === 'course') return { steer: index === 0 ? 1 : 2, [speed]: spellValue(velocity.length()) };
  if (form === 'components')
    return { ...componentEdit(values, index, velocity), [speed]: null, [angle]: null };
  if (form === 'direction') {
    const direction = velocity.isZero ? ExactVec.of({ x: 1, y: 0 }) : velocity;
    return {
      ...componentEdit(values, index, direction),
      [speed]: spellValue(velocity.length()),
      [angle]: null,
    };
  }
  const flat = new ExactVec(velocity.x, velocity.y);
  const angles = form === 'bearing' ? 'bearing' : 'axis';
  const zeros = Object.fromEntries(vectorFields('velocity', index, 3).map((field) => [field, 0]));
  return {
    ...zeros,
    angles,
    [speed]: spellValue(flat.length()),
    [angle]: angleGiven(flat, { ...values, angles }),
  };
}

const isPolar = (form: VelocityForm) => form === 'angle' || form === 'bearing';

/** The same velocity in another form. Only one can steer, so the other then keeps the course that it had. */
export function formEdit(values: Values, index: SphereIndex, form: VelocityForm): Edit {
  const current = velocityFormOf(values, index);
  if (current === form) return {};
  if (isPolar(form) && isPolar(current)) return { angles: form === 'bearing' ? 'bearing' : 'axis' };
  const other = otherThan(index);
  const speed = fieldOf('speed', index);
  const keepsSpeed =
    values[speed] !== null &&
    (form === 'course' || (current === 'course' && values.dims === 2 && isPolar(form)));
  const heldForm = values.dims === 3 ? 'components' : values.angles === 'bearing' ? 'bearing' : 'angle';
  return {
    ...(current === 'course' && { steer: 0 }),
    ...(form === 'course' &&
      values.steer !== 0 &&
      velocityEdit(values, other, velocityIn(values, other), heldForm)),
    ...velocityEdit(values, index, velocityIn(values, index), form),
    ...(keepsSpeed && { [speed]: values[speed] }),
  };
}

/** What must change along with the choices for each sphere to move as before, or in the plane as its shadow did. */
export function sameMotionEdit(before: Values, after: Values): Edit {
  const edits = BOTH.map((index): Edit => {
    if (velocityFormOf(before, index) !== 'direction' || after.dims >= before.dims) return {};
    const { x, y } = velocityIn(before, index);
    const climbs = exactOf(before[fieldOf('vz', index)]).sign !== 0;
    return climbs ? velocityEdit(after, index, new ExactVec(x, y), 'components') : {};
  });
  return Object.assign(sameDirectionsEdit(before, after), ...edits) as Edit;
}
