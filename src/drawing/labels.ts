// Each label takes the nearby spot where it covers least. Where another shape would be as near as its own,
// it stands further off, with a leader line.
import { max, min } from 'd3-array';
import { memoiseByIdentity } from '../math/memoise.ts';
import { advance, distance, vec, type Vec } from '../math/vector.ts';
import { clipSegment } from './clip.ts';
import type { LabelPosition } from './label-positions.ts';
import type { Ink } from './palette.ts';
import type { Mark, PathMark, TextMark } from './shapes.ts';
import { boxOfText, textWidth } from './text-size.ts';
import { inflated, nearestIn, overlaps, type Box } from './viewport.ts';

export interface Label {
  readonly text: string;
  readonly ink: Ink;
  /** Which shape it names. */
  readonly owner: number;
  readonly positions: readonly LabelPosition[];
  /** Its vectors get arrows over them. */
  readonly hasArrows?: boolean;
}

/** From the shape to its label, in text heights. All but the first take a leader line. */
const GAPS = [0.3, 1.5, 3, 5];
const COST = { label: 200, outside: 60, disc: 3, stroke: 12, leader: 7, rank: 0.15 };
/** Another shape must be this many pixels further away than the label's own. */
const CLEARANCE = 2;

/** For a segment that does not cross the box. In plain numbers, since a frame asks it thousands of times. */
function gapToSegment({ left, top, right, bottom }: Box, from: Vec, to: Vec): number {
  const spanX = to.x - from.x;
  const spanY = to.y - from.y;
  const squared = spanX * spanX + spanY * spanY || 1;
  const fromEnd = ({ x, y }: Vec) =>
    Math.max(left - x, 0, x - right) ** 2 + Math.max(top - y, 0, y - bottom) ** 2;
  function fromCorner(x: number, y: number): number {
    const share = Math.max(0, Math.min(1, ((x - from.x) * spanX + (y - from.y) * spanY) / squared));
    return (from.x + spanX * share - x) ** 2 + (from.y + spanY * share - y) ** 2;
  }
  return Math.sqrt(
    Math.min(
      fromEnd(from),
      fromEnd(to),
      fromCorner(left, top),
      fromCorner(right, top),
      fromCorner(left, bottom),
      fromCorner(right, bottom),
    ),
  );
}

const boundsOf = memoiseByIdentity(({ points }: PathMark): Box => {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return inflated({ left: min(xs) ?? 0, top: min(ys) ?? 0, right: max(xs) ?? 0, bottom: max(ys) ?? 0 }, 1);
});

/** From a box to a mark's outline; Infinity once that is plainly more than `reach`. */
function gapTo(box: Box, mark: Mark, reach: number): number {
  if (mark.kind === 'text') return Infinity;
  if (mark.kind === 'circle') {
    const { centre, radius } = mark;
    const farthest = Math.hypot(
      Math.max(centre.x - box.left, box.right - centre.x),
      Math.max(centre.y - box.top, box.bottom - centre.y),
    );
    return Math.max(0, distance(nearestIn(box, centre), centre) - radius, radius - farthest);
  }
  const near = inflated(box, reach);
  if (!overlaps(near, boundsOf(mark))) return Infinity;
  let gap = Infinity;
  let from = mark.closed ? mark.points.at(-1) : undefined;
  for (const to of mark.points) {
    const isFar =
      !from ||
      Math.max(from.x, to.x) < near.left ||
      Math.min(from.x, to.x) > near.right ||
      Math.max(from.y, to.y) < near.top ||
      Math.min(from.y, to.y) > near.bottom;
    if (from && !isFar) {
      if (clipSegment(from, to, box)) return 0;
      if (reach > 0) gap = Math.min(gap, gapToSegment(box, from, to));
    }
    from = to;
  }
  return gap;
}

const isUnder = (box: Box, mark: Mark) =>
  mark.kind === 'circle' &&
  mark.fill !== undefined &&
  distance(nearestIn(box, mark.centre), mark.centre) < mark.radius;

function bestSpot(label: Label, marks: readonly Mark[], frame: Box, taken: readonly Box[], size: number) {
  const { text, owner, positions } = label;
  const half = vec(textWidth(text, size) / 2, size * 0.6);
  const room = {
    left: frame.left + half.x,
    right: frame.right - half.x,
    top: frame.top + half.y,
    bottom: frame.bottom - half.y,
  };
  const lean = (part: number) => Math.max(-1, Math.min(1, part * 2));
  let best: { at: Vec; cost: number; leadsTo?: Vec } | undefined;

  for (const [ring, gap] of GAPS.entries()) {
    for (const [rank, { at: anchor, outwards }] of positions.entries()) {
      let cost = ring * COST.leader + rank * COST.rank;
      if (best && best.cost <= cost) break;
      const edge = advance(anchor, outwards, gap * size);
      const wanted = vec(edge.x + lean(outwards.x) * half.x, edge.y + lean(outwards.y) * half.y);
      const at = nearestIn(room, wanted);
      const box = boxOfText({ at, text, size });
      cost += (distance(at, wanted) * COST.outside) / (half.x + 80);
      for (const other of taken) if (overlaps(box, other)) cost += COST.label;
      let own = Infinity;
      let rival = Infinity;
      for (const mark of marks) {
        if (best && best.cost <= cost) break;
        // Nearness counts only between owned shapes, and only for a label with no leader line.
        const away = gapTo(box, mark, ring === 0 && mark.owner !== undefined ? size + CLEARANCE : 0);
        if (mark.owner === owner) own = Math.min(own, away);
        else if (mark.owner !== undefined) rival = Math.min(rival, away);
        if (away === 0 && mark.kind !== 'text' && (mark.width !== 0 || mark.fill === 1)) cost += COST.stroke;
        if (isUnder(box, mark)) cost += COST.disc;
      }
      if (ring === 0 && !(own + CLEARANCE <= rival && own < size)) continue;
      if (!best || cost < best.cost) best = { at, cost, leadsTo: ring === 0 ? undefined : anchor };
    }
  }
  return best;
}

function arrowsOver({ at, text, size, ink }: TextMark): Mark[] {
  const [left, y] = [at.x - textWidth(text, size) / 2, at.y - size * 0.48];
  return [...text.matchAll(/[dnpvw]/g)].map(({ 0: letter, index }) => {
    const from = left + textWidth(text.slice(0, index), size);
    const height = letter === 'd' ? y - size * 0.16 : y;
    const points = [vec(from, height), vec(from + textWidth(letter, size) * 1.1, height)];
    return { kind: 'path', points, ink, width: size / 14, head: size * 0.22 };
  });
}

export function placeLabels(
  labels: readonly Label[],
  marks: readonly Mark[],
  frame: Box,
  reserved: readonly Box[],
  size: number,
): Mark[] {
  const taken = [...reserved, ...marks.flatMap((mark) => (mark.kind === 'text' ? [boxOfText(mark)] : []))];
  return labels.flatMap((label): Mark[] => {
    const { text, ink, owner } = label;
    const spot = bestSpot(label, marks, frame, taken, size);
    // Only a picture with no free spot at all: better no label than two that cannot be read.
    if (!spot || spot.cost >= COST.label) return [];
    const mark: TextMark = { kind: 'text', at: spot.at, text, size, ink, bold: true, halo: true, owner };
    const box = boxOfText(mark);
    taken.push(inflated(box, 2));
    const leader: Mark[] = spot.leadsTo
      ? [
          {
            kind: 'path',
            points: [nearestIn(box, spot.leadsTo), spot.leadsTo],
            ink,
            width: size / 15,
            owner,
            isLeader: true,
          },
        ]
      : [];
    return [...leader, mark, ...(label.hasArrows ? arrowsOver(mark) : [])];
  });
}
