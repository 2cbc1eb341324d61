// Between a direction and its angle, which a scene measures from the x axis or as a bearing.
import { isYDown } from '../drawing/projection.ts';
import { exactOf, spellValue, textOf, type FieldValue } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import { threeFigures } from '../language/write-number.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { memoiseByIdentity, memoiseLast } from '../math/memoise.ts';
import { atan2, unitVectorAt } from '../math/trigonometry.ts';
import type { Vec } from '../math/vector.ts';
import type { Choices, Edit, Values } from './fields.ts';

export const ANGLE_FIELDS = ['angle1', 'angle2', 'bearing2'] as const;
export type AngleField = (typeof ANGLE_FIELDS)[number];

// A sine takes longer than all the rest of a drag's frame, and most drags leave the angles alone.
const lastUnitVector = () => memoiseLast((angle: FieldValue) => unitVectorAt(exactOf(angle)));
const UNIT_VECTORS = { angle1: lastUnitVector(), angle2: lastUnitVector(), bearing2: lastUnitVector() };

/** The level vector of this size in the direction that a field gives. */
export function vectorAlong(values: Values, field: AngleField, size: Exact): ExactVec {
  const { x: cosine, y: sine } = UNIT_VECTORS[field](values[field] ?? 0);
  // North is up the page, wherever y points.
  const [x, y] =
    values.angles === 'bearing' ? [sine, isYDown(values) ? cosine.negated() : cosine] : [cosine, sine];
  return new ExactVec(x, y, values.dims === 3 ? Exact.of(0) : undefined).times(size);
}

/** The sides along and across the line that the scene's angles are measured from. */
function sidesOf({ x, y }: ExactVec, choices: Choices): [along: Exact, across: Exact] {
  return choices.angles === 'bearing' ? [isYDown(choices) ? y.negated() : y, x] : [x, y];
}

/** In degrees from 0 to 360, as the scene measures its angles; in space, that of the shadow on the floor. */
export function headingIn(vector: ExactVec, choices: Choices): Exact {
  if (vector.x.sign === 0 && vector.y.sign === 0) return Exact.of(0);
  const { x, turn } = measureOf(choices);
  return withinTurn(fromAxis(vector).times(turn).plus(x));
}

// An arctangent is dear, and the results, the working and the picture all ask for the same ones.
const fromAxis = memoiseByIdentity(({ x, y }: ExactVec) => atan2(y, x));

/** From 0 up to 360. */
export const withinTurn = (angle: Exact): Exact => angle.minus(Exact.ratio(360n * angle.over(360).floor()));

/** To the nearest degree, for a drag. */
export function roundHeading({ x, y }: Vec, choices: Choices): number {
  const radians = choices.angles === 'bearing' ? Math.atan2(x, isYDown(choices) ? -y : y) : Math.atan2(y, x);
  return Math.round((radians * 180) / Math.PI + 360) % 360;
}

export function angleGiven(vector: ExactVec, choices: Choices): FieldValue {
  const [along, across] = sidesOf(vector, choices);
  const angle = headingIn(vector, choices);
  if (!angle.isApproximate) return spellValue(angle);
  const tangent = across.over(along);
  const size = spellValue(tangent.abs());
  const turn = along.sign < 0 ? '180' : across.sign < 0 ? '360' : '';
  const formula = `${turn}${turn && (tangent.sign < 0 ? '-' : '+')}atan(${textOf(size)})`;
  return spellValue(angle, exactOf(size).compare(tangent.abs()) === 0 ? formula : undefined);
}

/** The angle of the x axis, and which way the angles turn from it towards y. */
const measureOf = (choices: Choices) =>
  choices.angles === 'bearing' ? { x: 90, turn: isYDown(choices) ? 1 : -1 } : { x: 0, turn: 1 };

/** The same directions, when angles come to be measured another way or y turns over. */
export function sameDirectionsEdit(before: Values, after: Choices): Edit {
  const [was, is] = [measureOf(before), measureOf(after)];
  if (was.x === is.x && was.turn === is.turn) return {};
  const entries = ANGLE_FIELDS.flatMap((field) => {
    const given = before[field];
    if (given === null) return [];
    const angle = withinTurn(
      exactOf(given)
        .minus(was.x)
        .times(was.turn * is.turn)
        .plus(is.x),
    );
    return [
      [
        field,
        angle.isRational ? spellValue(angle) : angleGiven(vectorAlong(before, field, Exact.of(1)), after),
      ],
    ];
  });
  return Object.fromEntries(entries) as Edit;
}

/** The problem gives a direction by its angle, or asks for bearings. */
export const hasAngles = (values: Values): boolean =>
  values.angles === 'bearing' || ANGLE_FIELDS.some((field) => values[field] !== null);

/** "060°" or "≈ 034.77°". */
export function headingText(heading: Exact, { angles }: Choices, { numbers }: Locale): string {
  const text = `${numbers.value(heading, { apartFrom: [360] })}°`;
  return angles === 'bearing' && heading.sign >= 0
    ? text.replace(/(?<=^|\s)[\d.,]+(?=°$)/, threeFigures)
    : text;
}
