// A velocity is kept as the book gave it, and its components are derived: rounding them would turn a graze into a hit.
import { isYDown } from '../drawing/projection.ts';
import { exactOf, spellValue, textOf, type FieldValue } from '../language/given.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { memoiseLast } from '../math/memoise.ts';
import { atan2, unitVectorAt } from '../math/trigonometry.ts';
import { BOTH, forBoth, type SphereIndex } from '../physics/types.ts';
import { fieldOf, vectorFields, type Choices, type Edit, type Values } from './fields.ts';

export const VELOCITY_FORMS = ['components', 'angle', 'bearing', 'direction'] as const;
export type VelocityForm = (typeof VELOCITY_FORMS)[number];

export function velocityFormOf(values: Values, index: SphereIndex): VelocityForm {
  if (values[fieldOf('angle', index)] !== null) return values.angles === 'bearing' ? 'bearing' : 'angle';
  return values[fieldOf('speed', index)] === null ? 'components' : 'direction';
}

export function vectorIn(values: Values, vector: 'position' | 'velocity', index: SphereIndex): ExactVec {
  const [x = 0, y = 0, z] = vectorFields(vector, index, values.dims).map((field) => values[field]);
  return new ExactVec(exactOf(x), exactOf(y), z === undefined ? undefined : exactOf(z));
}

// A sine takes longer than all the rest of a drag's frame, and most drags leave the angles alone.
const unitVectors = forBoth(() => memoiseLast((angle: FieldValue) => unitVectorAt(exactOf(angle))));

export function velocityIn(values: Values, index: SphereIndex): ExactVec {
  const [speed, angle] = [values[fieldOf('speed', index)], values[fieldOf('angle', index)]];
  const components = vectorIn(values, 'velocity', index);
  if (angle === null)
    return speed === null || components.isZero
      ? components
      : components.times(exactOf(speed)).over(components.length());
  const { x: cosine, y: sine } = unitVectors[index](angle);
  // North is up the page, wherever y points.
  const [x, y] =
    values.angles === 'bearing' ? [sine, isYDown(values) ? cosine.negated() : cosine] : [cosine, sine];
  return new ExactVec(x, y, values.dims === 3 ? Exact.of(0) : undefined).times(
    speed === null ? components.length() : exactOf(speed),
  );
}

/** The sides along and across the line that the scene's angles are measured from. */
function sidesOf({ x, y }: ExactVec, choices: Choices): [along: Exact, across: Exact] {
  return choices.angles === 'bearing' ? [isYDown(choices) ? y.negated() : y, x] : [x, y];
}

/** In degrees from 0 to 360, as the scene measures its angles; in space, that of the shadow on the floor. */
export function headingIn(vector: ExactVec, choices: Choices): Exact {
  const [along, across] = sidesOf(vector, choices);
  const angle = atan2(across, along);
  return angle.sign < 0 ? angle.plus(360) : angle;
}

function angleGiven(vector: ExactVec, choices: Choices): FieldValue {
  const [along, across] = sidesOf(vector, choices);
  const angle = headingIn(vector, choices);
  if (!angle.isApproximate) return spellValue(angle);
  const tangent = across.over(along);
  const size = spellValue(tangent.abs());
  const turn = along.sign < 0 ? '180' : across.sign < 0 ? '360' : '';
  const formula = `${turn}${turn && (tangent.sign < 0 ? '-' : '+')}atan(${textOf(size)})`;
  return spellValue(angle, exactOf(size).compare(tangent.abs()) === 0 ? formula : undefined);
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

/** The same velocity in another form. Angles are measured one way in a scene, so the other sphere's follows. */
export function formEdit(values: Values, index: SphereIndex, form: VelocityForm): Edit {
  const isPolar = (some: VelocityForm) => some === 'angle' || some === 'bearing';
  const changed = BOTH.filter((each) => {
    const current = velocityFormOf(values, each);
    return current !== form && (each === index || (isPolar(form) && isPolar(current)));
  });
  const edits = changed.map((each): Edit => {
    const [field, given] = [fieldOf('angle', each), values[fieldOf('angle', each)]];
    if (given === null || !isPolar(form) || typeof given !== 'number' || isYDown(values))
      return velocityEdit(values, each, velocityIn(values, each), form);
    // A bearing and an angle from the x axis add up to a right angle.
    return {
      angles: form === 'bearing' ? 'bearing' : 'axis',
      [field]: Exact.of(90)
        .minus(given)
        .plus(360 * Math.ceil((given - 90) / 360))
        .toNumber(),
    };
  });
  return Object.assign({}, ...edits) as Edit;
}

/** What must change along with the choices for each sphere to move as before, or in the plane as its shadow did. */
export function sameMotionEdit(before: Values, after: Values): Edit {
  const edits = BOTH.map((index): Edit => {
    const [form, field] = [velocityFormOf(before, index), fieldOf('angle', index)];
    // North stays up the page while y turns over.
    if (form === 'bearing' && isYDown(before) !== isYDown(after)) {
      const bearing = before[field];
      return {
        [field]:
          typeof bearing === 'number'
            ? Exact.of(180 + 360 * Math.ceil((bearing - 180) / 360))
                .minus(bearing)
                .toNumber()
            : angleGiven(velocityIn(before, index), after),
      };
    }
    if (form !== 'direction' || after.dims >= before.dims) return {};
    const { x, y } = velocityIn(before, index);
    const climbs = exactOf(before[fieldOf('vz', index)]).sign !== 0;
    return climbs ? velocityEdit(after, index, new ExactVec(x, y), 'components') : {};
  });
  return Object.assign({}, ...edits) as Edit;
}
