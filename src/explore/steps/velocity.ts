// From a speed and a direction to components, and from the relative velocity's components back again.
import { isYDown } from '../../drawing/projection.ts';
import { exactOf, textOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { localiseText } from '../../language/read-number.ts';
import type { Exact } from '../../math/exact.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { known, norm, over, quantity, scalar, times, type Quantity } from '../../working/expression.ts';
import {
  brackets,
  isExactRow,
  NEGATIVE,
  word,
  type Line,
  type Row,
  type Step,
} from '../../working/tokens.ts';
import { bracketedSum, inSymbols } from '../../working/typeset.ts';
import { decimalRow, equation, statedRow, workedLine } from '../../working/worked-line.ts';
import { headingIn, type AngleField } from '../directions.ts';
import { fieldOf, vectorIn, type Choices, type Values } from '../fields.ts';
import type { SweepGivens } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { velocityFormOf } from '../velocity.ts';
import { givenQuantities, headingQuantity, ofSphere, type SymbolName } from './symbols.ts';

const FULL = { full: true };

/** As the book gave it: ‖v₁‖ = 20, then its angle or its direction. */
export function speedQuantity({ values }: Scene, v: Quantity, index: SphereIndex): Quantity {
  return {
    op: 'quantity',
    symbol: norm(v),
    value: exactOf(values[fieldOf('speed', index)] ?? 0),
    full: true,
  };
}

export const directionQuantity = ({ values }: Scene, index: SphereIndex): Quantity =>
  quantity(ofSphere('u', index), vectorIn(values, 'velocity', index), true);

export function angleRow({ values }: Scene, field: AngleField, { language }: Locale): Row {
  const given = values[field] ?? 0;
  const value = exactOf(given);
  const digits = decimalRow(value, FULL);
  // An angle such as atan(3/4) has no shorter name than the one that was typed.
  if (!value.isRational || !isExactRow(digits)) return [word(localiseText(textOf(given), language))];
  return [...digits, word('°')];
}

/** (6.3 sin 75°, 6.3 cos 75°) */
export function resolvedRow(values: Values, length: Quantity, angle: Row, height?: Exact): Row {
  // From a rounded size, a calculator would give other components.
  const digits = decimalRow(length.value, FULL);
  const size = isExactRow(digits) ? bracketedSum(digits) : inSymbols(length);
  const part = (name: string): Row => [
    ...size,
    word(name),
    ...(angle.length === 2 ? angle : [brackets(angle)]),
  ];
  const isFlipped = isYDown(values) && scalar(length.value).sign !== 0;
  const parts =
    values.angles === 'bearing'
      ? [part('sin'), [...(isFlipped ? [NEGATIVE] : []), ...part('cos')]]
      : [part('cos'), part('sin')];
  return [{ kind: 'tuple', parts: height ? [...parts, decimalRow(height, FULL)] : parts }];
}

function resolved(scene: Scene, givens: SweepGivens, index: SphereIndex, locale: Locale): Line {
  const { values } = scene;
  const v = givenQuantities(givens).v[index];
  const speed = speedQuantity(scene, v, index);
  if (velocityFormOf(values, index) === 'direction') {
    const u = directionQuantity(scene, index);
    return vectorIn(values, 'velocity', index).isZero
      ? workedLine(v)
      : workedLine(v, times(over(speed, norm(u)), u));
  }
  const angle = angleRow(scene, fieldOf('angle', index), locale);
  const parts = resolvedRow(values, speed, angle, givens.spheres[index].velocity.z);
  return { row: equation(inSymbols(v), parts, decimalRow(v.value, FULL)) };
}

/** Nothing when both velocities were given by their components. */
export function componentSteps(scene: Scene, givens: SweepGivens, locale: Locale): Step[] {
  const spheres = BOTH.filter(
    (index) => velocityFormOf(scene.values, index) !== 'components' && scene.values.steer !== index + 1,
  );
  const [first] = spheres.map((index) => velocityFormOf(scene.values, index));
  if (!first || first === 'components' || first === 'course') return [];
  const { title, reasons } = locale.text.steps.resolve;
  return [
    {
      id: 'resolve',
      title,
      reason: reasons[first],
      highlights: [],
      lines: () => spheres.map((index) => resolved(scene, givens, index, locale)),
    },
  ];
}

export const headingRow = (
  degrees: Exact,
  choices: Choices,
  name: SymbolName = { letter: 'θ', highlight: 'w' },
): Row => statedRow(headingQuantity(name, degrees, choices));

/** The size of w, then in the plane its direction. */
export function relativeVelocityStep(
  { values }: Scene,
  givens: SweepGivens,
  { text: { steps } }: Locale,
): Step {
  const { title, reasons } = steps.relativeVelocity;
  const hasHeading = values.dims === 2 && !givens.w.isZero;
  const lines = () => [
    workedLine(known(norm(givenQuantities(givens).w)), undefined, { closedForm: true }),
    ...(hasHeading ? [{ row: headingRow(headingIn(givens.w, values), values) }] : []),
  ];
  return {
    id: 'relativeVelocity',
    title,
    reason: hasHeading ? reasons[values.angles] : reasons.size,
    highlights: ['w'],
    lines,
  };
}
