// Each label takes the nearby spot where it covers least.
import {
  advance,
  atAngle,
  direction,
  distance,
  dot,
  ORIGIN,
  perpendicular,
  subtract,
  type Vec,
} from '../math/vector.ts';
import { clipSegment } from './clip.ts';
import type { Ink } from './palette.ts';
import type { Mark, TextMark } from './shapes.ts';
import { inflated, nearestIn, type Box } from './viewport.ts';

/** A point that a label may sit against, and the side it would be on. */
export interface Perch {
  readonly at: Vec;
  readonly outwards: Vec;
}

export interface Label {
  readonly text: string;
  readonly ink: Ink;
  readonly size?: number;
  /** Without the edging that lifts a label off the lines beneath. */
  readonly isBare?: boolean;
  /** Best first. */
  readonly perches: readonly Perch[];
}

const COMPASS = [-2, 2, 0, 4, -1, -3, 1, 3, -1.5, -2.5, 1.5, 2.5].map((eighth) =>
  atAngle((eighth * Math.PI) / 4),
);
const COST = { label: 40, outside: 60, disc: 12, stroke: 5, rank: 0.15 };

export const perchesAround = (centre: Vec, radius: number): Perch[] =>
  [6, 22].flatMap((gap) =>
    COMPASS.map((outwards) => ({ at: advance(centre, outwards, radius + gap), outwards })),
  );

export const perchesWithin = (centre: Vec, offset: number): Perch[] =>
  COMPASS.map((heading) => ({ at: advance(centre, heading, offset), outwards: ORIGIN }));

export function perchesAlong(from: Vec, to: Vec): Perch[] {
  const span = subtract(to, from);
  const across = perpendicular(direction(span));
  return [5, 20].flatMap((gap) =>
    [0.5, 0.7, 0.3, 0.9].flatMap((share) =>
      [-1, 1].map((side) => ({
        at: advance(advance(from, span, share), across, side * gap),
        outwards: { x: across.x * side, y: across.y * side },
      })),
    ),
  );
}

/** The perches on one side, the most direct first. */
export function facing(perches: readonly Perch[], side: Vec | undefined): readonly Perch[] {
  if (!side) return perches;
  const directness = ({ outwards }: Perch) => dot(outwards, direction(side));
  return perches
    .filter((perch) => directness(perch) > -0.1)
    .toSorted((one, other) => directness(other) - directness(one));
}

/** An estimate: exports and tests have no canvas to measure with. */
export const textWidth = (text: string, size: number): number => text.length * size * 0.57;

export function boxOfText({ at, text, size }: Pick<TextMark, 'at' | 'text' | 'size'>): Box {
  const [halfWidth, halfHeight] = [textWidth(text, size) / 2, size * 0.6];
  return {
    left: at.x - halfWidth,
    top: at.y - halfHeight,
    right: at.x + halfWidth,
    bottom: at.y + halfHeight,
  };
}

export const overlaps = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

function costOfCovering(box: Box, mark: Mark): number {
  if (mark.kind === 'text') return 0;
  if (mark.kind === 'path') {
    const crosses =
      mark.width !== 0 &&
      mark.points.some((to, index) => index > 0 && clipSegment(mark.points[index - 1] ?? to, to, box));
    return crosses ? COST.stroke : 0;
  }
  const { centre, radius, fill = 0 } = mark;
  if (distance(nearestIn(box, centre), centre) >= radius) return 0;
  if (fill > 0.3) return COST.disc;
  const farthest = Math.hypot(
    Math.max(centre.x - box.left, box.right - centre.x),
    Math.max(centre.y - box.top, box.bottom - centre.y),
  );
  return farthest > radius ? COST.stroke : COST.stroke / 4;
}

export function placeLabels(
  labels: readonly Label[],
  marks: readonly Mark[],
  frame: Box,
  reserved: readonly Box[],
  textSize: number,
): TextMark[] {
  const taken = [...reserved, ...marks.flatMap((mark) => (mark.kind === 'text' ? [boxOfText(mark)] : []))];
  return labels.flatMap(({ text, ink, perches, size = textSize, isBare }) => {
    const half = { x: textWidth(text, size) / 2, y: size * 0.6 };
    const room = {
      left: frame.left + half.x,
      right: frame.right - half.x,
      top: frame.top + half.y,
      bottom: frame.bottom - half.y,
    };
    let best: { at: Vec; cost: number } | undefined;
    for (const [rank, { at: perch, outwards }] of perches.entries()) {
      if (best && best.cost <= rank * COST.rank) break;
      const lean = (part: number) => Math.max(-1, Math.min(1, part * 2));
      const wanted = { x: perch.x + lean(outwards.x) * half.x, y: perch.y + lean(outwards.y) * half.y };
      const at = nearestIn(room, wanted);
      const box = boxOfText({ at, text, size });
      let cost = rank * COST.rank + (distance(at, wanted) * COST.outside) / (half.x + 80);
      for (const other of taken) if (overlaps(box, other)) cost += COST.label;
      for (const mark of marks) cost += costOfCovering(box, mark);
      if (!best || cost < best.cost) best = { at, cost };
    }
    // Better no label than two that cannot be read.
    if (!best || best.cost >= COST.label) return [];
    taken.push(inflated(boxOfText({ at: best.at, text, size }), 2));
    return [{ kind: 'text', at: best.at, text, size, ink, bold: true, halo: !isBare } as const];
  });
}
