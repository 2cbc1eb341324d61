// An angle, known by a vector along it, as a number or as the simplest formula that is right for every value.
import { giveUp } from '../../algebra/budget.ts';
import { distinctVariables } from '../../algebra/polynomial.ts';
import { Ratio } from '../../algebra/ratio.ts';
import { followsFrom, type Constraint } from '../../algebra/regions.ts';
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { addAngles, multiplyAngle, type RatioVector } from '../../algebra/work-out.ts';
import { Exact } from '../../math/exact.ts';
import { simplestForm } from '../../math/simplest.ts';
import { atan2 } from '../../math/trigonometry.ts';
import { withSense } from './claim.ts';
import type { AngleMeasure } from './measure-row.ts';

type Span = AngleMeasure['span'];

function inSpan(degrees: Exact, span: Span): Exact {
  const turn = span === 'axis' ? 180 : 360;
  return degrees.minus(Exact.ratio(degrees.over(turn).floor()).times(turn));
}

const MULTIPLES = [1, -1, 2, -2];

/** The conditions are those of a solution, and the vector is not 0. */
export function writeAngle(
  vector: RatioVector,
  span: Span,
  conditions: readonly Constraint[],
  write: (value: Ratio) => LetterFormula,
): LetterFormula {
  const signOf = (value: Ratio) =>
    [1, -1].find((sign) => followsFrom({ value: value.scaled(sign), relation: '≥' }, conditions));
  /** When the vector only changes in length. */
  const constantAngle = ([x, y]: RatioVector) => {
    const slope = x.isZero ? undefined : y.over(x).number;
    const sign = (x.isZero || slope) && (span === 'axis' ? 1 : signOf(x.isZero ? y : x));
    if (!sign) return undefined;
    return inSpan(slope ? simplestForm(atan2(slope.times(sign), Exact.of(sign))) : Exact.of(90 * sign), span);
  };
  const constant = constantAngle(vector);
  if (constant) return tree.number(constant);

  const [x, y] = vector;
  for (const angle of distinctVariables([...x.bases, ...y.bases]).filter(({ isAngle }) => isAngle))
    for (const multiple of MULTIPLES) {
      const rest = constantAngle(addAngles(vector, multiplyAngle([Ratio.of(1), Ratio.of(angle)], -multiple)));
      if (!rest) continue;
      const term = withSense(
        tree.product(tree.number(Math.abs(multiple)), tree.letter(angle.name)),
        multiple,
      );
      return tree.sum(
        tree.number(rest.sign === 0 && multiple < 0 ? (span === 'axis' ? 180 : 360) : rest),
        term as LetterFormula,
      );
    }

  const [across, up] = [signOf(x), span === 'axis' ? undefined : signOf(y)];
  const arc = (name: 'atan' | 'acos', value: Ratio) => tree.apply(name, write(value));
  if (span === 'axis')
    return y.isZero ? tree.number(0) : tree.difference(tree.number(90), arc('atan', x.over(y)));
  if (across && up && !x.isZero) {
    const acute = arc('atan', y.over(x).scaled(across * up));
    return tree.sum(
      tree.number(across < 0 ? 180 : up < 0 ? 360 : 0),
      across === up ? acute : tree.negative(acute),
    );
  }
  if (up && !y.isZero) return tree.difference(tree.number(up > 0 ? 90 : 270), arc('atan', x.over(y)));
  if (across && !x.isZero) return tree.sum(tree.number(across < 0 ? 180 : 0), arc('atan', y.over(x)));
  const length = x.power(2).plus(y.power(2)).sqrt() ?? giveUp('noValue');
  if (up) return arc('acos', x.over(length));
  // Half the angle is between 0 and 180°, wherever the vector points.
  return tree.difference(
    tree.number(180),
    tree.product(tree.number(2), arc('atan', y.over(length.minus(x)))),
  );
}
