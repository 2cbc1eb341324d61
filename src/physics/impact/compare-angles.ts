// Angles are compared by vectors that point along them, so that no angle has to be found first.
import type { Comparison } from '../../algebra/regions.ts';
import { evaluateFormula, isNumberTree, tree, type LetterFormula } from '../../algebra/tree.ts';
import { workOut, type Scope } from '../../algebra/work-out.ts';
import {
  claim,
  dotOf,
  sizeOfVector,
  squareOfSize,
  withSense,
  type Claim,
  type Source,
  type SymbolicVector,
} from './claim.ts';
import type { AngleMeasure } from './measure-row.ts';
import { directionOfAngle } from './velocities.ts';

const [NOUGHT, ONE] = [tree.number(0), tree.number(1)];

/** Plain where the angle is a whole number of right angles. */
function unitVector(angle: LetterFormula): SymbolicVector {
  const quarters = evaluateFormula(angle)?.over(90);
  if (!quarters?.isInteger) return directionOfAngle(angle, false);
  const place = Number(((quarters.floor() % 4n) + 4n) % 4n);
  return [place % 2 ? NOUGHT : withSense(ONE, 1 - place), place % 2 ? withSense(ONE, 2 - place) : NOUGHT];
}

/** A vector at half the angle, whose angle is under 180°. It is 0 for an angle of 0. */
const halved = (vector: SymbolicVector): SymbolicVector => [
  vector[1],
  tree.difference(sizeOfVector(vector), vector[0]),
];

/** Turned round where that brings it between 0 and 180°. */
const upright = ([x, y]: SymbolicVector): SymbolicVector => [tree.product(x, y), tree.power(y)];

/** `other` is a vector along the second angle. */
export function compareDirections(
  source: Source,
  { vector, span }: AngleMeasure,
  relation: Comparison,
  other: SymbolicVector,
): Claim[] {
  const turn = ([x, y]: SymbolicVector, sign: Comparison, [p, q]: SymbolicVector) =>
    sign === '=' && isNumberTree(p, 0)
      ? claim(source, x, sign, 0)
      : claim(source, tree.product(y, p), sign, tree.product(x, q));
  const exists = claim(source, squareOfSize(vector), '>', 0);
  if (relation === '=')
    return [turn(vector, '=', other), span === 'axis' ? exists : claim(source, dotOf(vector, other), '>', 0)];
  if (span === 'axis') return [turn(upright(vector), relation, other), exists];
  if (span === 90) return [turn(vector, relation, other), exists];
  // The cosine falls all the way from 0 to 180°.
  const cosine = (each: SymbolicVector) => tree.quotient(each[0], sizeOfVector(each));
  if (span === 180) return [exists, claim(source, cosine(other), relation, cosine(vector))];
  const [half, otherHalf] = [halved(vector), halved(other)];
  const differs = claim(
    source,
    dotOf(vector, other),
    '<',
    tree.product(sizeOfVector(vector), sizeOfVector(other)),
  );
  if (relation === '<') return [turn(half, '≤', otherHalf), differs];
  return [turn(half, relation, otherHalf), relation === '≥' ? claim(source, half[1], '>', 0) : exists];
}

export function compareAngles(
  source: Source,
  angle: AngleMeasure,
  relation: Comparison,
  value: LetterFormula,
  scope: Scope,
): Claim[] {
  const [degrees, most] = [evaluateFormula(value), angle.span === 'axis' ? 180 : angle.span];
  const isPast =
    degrees &&
    (degrees.sign < 0 || degrees.compare(most) > 0 || (most === 360 && degrees.compare(most) === 0));
  if (isPast && (relation !== '=' || angle.span === 90 || angle.span === 180))
    return [claim(source, tree.number(most / 2), relation, value)];
  if (degrees?.sign === 0 && most === 360 && relation !== '=')
    return [claim(source, halved(angle.vector)[1], relation, 0)];
  const other = unitVector(value);
  // Between 0 and 180°, which of two angles is larger needs no root.
  const isInside = angle.span === 180 && workOut(other[1], scope).sign;
  const isPlain = isInside && isInside.sign > 0 && isInside.isStrict;
  return compareDirections(source, isPlain ? { ...angle, span: 90 } : angle, relation, other);
}
