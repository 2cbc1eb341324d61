// From a speed and a direction to components, and from the relative velocity's components back again.
import { isYDown } from '../../drawing/projection.ts';
import { exactOf, textOf } from '../../language/given.ts';
import type { Locale } from '../../language/locale.ts';
import { localiseText } from '../../language/read-number.ts';
import type { Exact } from '../../math/exact.ts';
import { BOTH, type SphereIndex } from '../../physics/types.ts';
import { known, norm, over, quantity, times, type Quantity } from '../../working/expression.ts';
import {
  brackets,
  directionRow,
  isExactRow,
  NEGATIVE,
  word,
  type Line,
  type Row,
  type Step,
} from '../../working/tokens.ts';
import { bracketedSum, inSymbols } from '../../working/typeset.ts';
import { decimalRow, equation, workedLine } from '../../working/worked-line.ts';
import { fieldOf, type Choices } from '../fields.ts';
import type { SweepGivens } from '../revealed.ts';
import type { Scene } from '../scene.ts';
import { headingIn, vectorIn, velocityFormOf } from '../velocity.ts';
import { givenQuantities, ofSphere } from './symbols.ts';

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

export function angleRow({ values }: Scene, index: SphereIndex, { language }: Locale): Row {
  const given = values[fieldOf('angle', index)] ?? 0;
  const value = exactOf(given);
  const digits = decimalRow(value, FULL);
  // An angle such as atan(3/4) has no shorter name than the one that was typed.
  if (!value.isRational || !isExactRow(digits)) return [word(localiseText(textOf(given), language))];
  return [...digits, word('°')];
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
  const angle = angleRow(scene, index, locale);
  // From a rounded speed, a calculator would give other components.
  const digits = decimalRow(speed.value, FULL);
  const size = isExactRow(digits) ? bracketedSum(digits) : inSymbols(speed);
  const part = (name: string): Row => [
    ...size,
    word(name),
    ...(angle.length === 2 ? angle : [brackets(angle)]),
  ];
  const parts =
    values.angles === 'bearing'
      ? [
          part('sin'),
          [...(isYDown(values) && !givens.spheres[index].velocity.isZero ? [NEGATIVE] : []), ...part('cos')],
        ]
      : [part('cos'), part('sin')];
  const zero = values.dims === 3 ? [[word('0')]] : [];
  return {
    row: equation(inSymbols(v), [{ kind: 'tuple', parts: [...parts, ...zero] }], decimalRow(v.value, FULL)),
  };
}

/** Nothing when both velocities were given by their components. */
export function componentSteps(scene: Scene, givens: SweepGivens, locale: Locale): Step[] {
  const spheres = BOTH.filter((index) => velocityFormOf(scene.values, index) !== 'components');
  const [first] = spheres.map((index) => velocityFormOf(scene.values, index));
  if (!first || first === 'components') return [];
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

export const headingRow = (degrees: Exact, { angles }: Choices): Row =>
  equation(
    [{ kind: 'name', letter: 'θ', highlight: 'w' }],
    directionRow([...decimalRow(degrees, { apartFrom: [360] }), word('°')], angles),
  );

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
