// Where a label may go, best first.
import { advance, atAngle, direction, dot, perpendicular, subtract, type Vec } from '../math/vector.ts';

/** A point of the shape, and the side of it that the label would be on. */
export interface LabelPosition {
  readonly at: Vec;
  readonly outwards: Vec;
}

const COMPASS = [-2, 2, 0, 4, -1, -3, 1, 3, -1.5, -2.5, 1.5, 2.5].map((eighth) =>
  atAngle((eighth * Math.PI) / 4),
);

export const positionsAround = (centre: Vec, radius: number): LabelPosition[] =>
  COMPASS.map((outwards) => ({ at: advance(centre, outwards, radius), outwards }));

export function positionsAlong(from: Vec, to: Vec): LabelPosition[] {
  const span = subtract(to, from);
  const across = perpendicular(direction(span));
  const beside = [0.5, 0.7, 0.3, 0.9, 0.1].flatMap((share) =>
    [-1, 1].map((side) => ({
      at: advance(from, span, share),
      outwards: { x: across.x * side, y: across.y * side },
    })),
  );
  return [...beside, { at: to, outwards: direction(span) }];
}

/** The positions on one side, the most direct first. */
export function facing(positions: readonly LabelPosition[], side: Vec | undefined): readonly LabelPosition[] {
  if (!side) return positions;
  const directness = ({ outwards }: LabelPosition) => dot(outwards, direction(side));
  return positions
    .filter((position) => directness(position) > -0.1)
    .toSorted((one, other) => directness(other) - directness(one));
}
