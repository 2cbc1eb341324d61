// A book prints 5√3 for 10 at 60°. It never prints (63√2 + 63√6)/40 for 6.3 km/h on 075°.
import { exactOf, type FieldValue } from '../language/given.ts';
import { Exact } from '../math/exact.ts';
import { ANGLE_FIELDS } from './directions.ts';
import { FIELDS, type Field, type Values } from './fields.ts';

const isMultiple = (angle: Exact, step: number) => angle.over(step).isInteger;
const isDecimal = (given: FieldValue | null) => typeof given === 'number' && !Number.isInteger(given);

/** Whether its data reads as measured, so that the working is written in decimals. It is still solved exactly. */
export function isMeasured(values: Values): boolean {
  const hasOddAngle = ANGLE_FIELDS.some((field) => {
    const given = values[field];
    const size = values[field === 'bearing2' ? 'range2' : field === 'angle1' ? 'speed1' : 'speed2'];
    const angle = given === null ? null : exactOf(given);
    if (!angle?.isRational || isMultiple(angle, 90)) return false;
    if (!isMultiple(angle, 30) && !isMultiple(angle, 45)) return true;
    // A size that is typed as a surd asks for surds.
    return values.angles === 'bearing' ? typeof size !== 'object' || size === null : isDecimal(size);
  });
  const isMotion = (field: Field) => /^(v?[xyz]|speed|range)\d/.test(field);
  return (
    hasOddAngle ||
    (values.coords === 'physics' && FIELDS.some((field) => isMotion(field) && isDecimal(values[field])))
  );
}
