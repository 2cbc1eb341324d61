// Speeds, ranges and directions as the sides and angles of a triangle, and the lines that add and subtract angles.
import { exactOf } from '../../language/given.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import type { SphereIndex } from '../../physics/types.ts';
import {
  constant,
  evaluate,
  known,
  minus,
  norm,
  plus,
  quantity,
  scalar,
  type Expression,
  type Quantity,
} from '../../working/expression.ts';
import type { Line } from '../../working/tokens.ts';
import { workedLine } from '../../working/worked-line.ts';
import { headingIn, withinTurn } from '../directions.ts';
import { fieldOf } from '../fields.ts';
import { Scene } from '../scene.ts';
import { angleQuantity, headingQuantity, ofSphere, type SymbolName } from './symbols.ts';
import { speedQuantity } from './velocity.ts';

export const degrees = (value: number): Quantity => ({ ...constant(value), angle: 'axis' });

const numberIn = ({ value }: Quantity) => scalar(value).toNumber();

/** From 0° to 180°, with the line that finds it. */
export function angleBetweenHeadings(letter: string, one: Quantity, other: Quantity): [Quantity, Line] {
  const [high, low] = scalar(one.value).compare(scalar(other.value)) >= 0 ? [one, other] : [other, one];
  const difference = minus(high, low);
  const formula =
    scalar(evaluate(difference)).compare(180) > 0 ? minus(degrees(360), difference) : difference;
  const angle = angleQuantity({ letter }, scalar(evaluate(formula)));
  return [angle, workedLine(angle, formula)];
}

/** One direction as another, turned by an angle to the side on which it lies. */
export function turnedLine(subject: Quantity, from: Quantity, by: Quantity): Line {
  const ways = [1, -1].map((side) => {
    const turns = (numberIn(subject) - numberIn(from) - side * numberIn(by)) / 360;
    return { side, turns: Math.round(turns), error: Math.abs(turns - Math.round(turns)) };
  });
  // Half a turn comes out the same on both sides, and one of them stays within 360°.
  const { side, turns } = ways.reduce((one, other) =>
    other.error + 1e-12 * Math.abs(other.turns) < one.error + 1e-12 * Math.abs(one.turns) ? other : one,
  );
  const turned = (side > 0 ? plus : minus)(from, by);
  return workedLine(subject, turns === 0 ? turned : (turns > 0 ? plus : minus)(turned, degrees(360)));
}

export function oppositeHeading(name: SymbolName, heading: Quantity): [Quantity, Line] {
  const opposite = { ...quantity(name, withinTurn(scalar(heading.value).plus(180))), angle: heading.angle };
  return [opposite, turnedLine(opposite, heading, degrees(180))];
}

export interface Polar {
  readonly size: Quantity;
  readonly heading: Quantity;
  /** What it takes to find them, when they are not given. */
  readonly lines: readonly Line[];
}

export function polarVelocity(scene: Scene, index: SphereIndex): Polar {
  const { values, exact } = scene;
  const v = quantity(ofSphere('v', index), exact.spheres[index].velocity, true);
  const angle = values[fieldOf('angle', index)];
  const size = values[fieldOf('speed', index)] === null ? known(norm(v)) : speedQuantity(scene, v, index);
  const value =
    angle === null ? headingIn(exact.spheres[index].velocity, values) : withinTurn(exactOf(angle));
  const heading = headingQuantity(ofSphere('θ', index), value, values);
  const sizeLine = workedLine(size, undefined, { closedForm: true });
  return { size, heading, lines: angle === null ? [sizeLine, workedLine(heading)] : [] };
}

export const RANGE_SYMBOL = { letter: 'ρ', highlight: 'd' } as const;
export const SIGHT_SYMBOL = { letter: 'φ', highlight: 'd' } as const;

/** From 1 to 2, as it is given; null when it must be worked out. */
export function givenSight({ values, hasStarts }: Scene): Polar | null {
  if (values.bearing2 === null || hasStarts || values.dims === 3) return null;
  return {
    size: quantity(RANGE_SYMBOL, exactOf(values.range2 ?? 1), true),
    heading: headingQuantity(SIGHT_SYMBOL, withinTurn(exactOf(values.bearing2)), values),
    lines: [],
  };
}

/** The length and the direction of g, which a formula gives. */
export function foundSight({ values }: Scene, gap: ExactVec, formula: Expression): Polar {
  const g = quantity({ letter: 'g', highlight: 'd' }, gap, true);
  const size = quantity(RANGE_SYMBOL, gap.length());
  const heading = headingQuantity(SIGHT_SYMBOL, headingIn(gap, values), values);
  return {
    size,
    heading,
    lines: [workedLine(g, formula), workedLine(size, norm(g), { closedForm: true }), workedLine(heading)],
  };
}
