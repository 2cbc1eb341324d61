// A canvas hangs on a dashed line a million pixels long, and loses precision on a huge circle. Everything is
// therefore cut to the visible box first, which also makes drawing cost the same at any speed or zoom.
import { advance, angleOf, atAngle, distance, subtract, type Vec } from '../math/vector.ts';
import { middleOf, type Box } from './viewport.ts';

const EDGES = [
  ['x', 'left', 1],
  ['x', 'right', -1],
  ['y', 'top', 1],
  ['y', 'bottom', -1],
] as const;

/** Where a segment crosses a line of constant x or y, measured from the nearer end for precision. */
function crossing(one: Vec, other: Vec, axis: 'x' | 'y', limit: number): Vec {
  const [near, far] =
    Math.abs(one[axis] - limit) < Math.abs(other[axis] - limit) ? [one, other] : [other, one];
  const { x, y } = advance(near, subtract(far, near), (limit - near[axis]) / (far[axis] - near[axis]));
  return axis === 'x' ? { x: limit, y } : { x, y: limit };
}

export function clipSegment(from: Vec, to: Vec, box: Box): [Vec, Vec] | null {
  for (const [axis, edge, inwards] of EDGES) {
    const fromIsOut = (from[axis] - box[edge]) * inwards < 0;
    const toIsOut = (to[axis] - box[edge]) * inwards < 0;
    if (fromIsOut && toIsOut) return null;
    if (fromIsOut) from = crossing(from, to, axis, box[edge]);
    if (toIsOut) to = crossing(from, to, axis, box[edge]);
  }
  return [from, to];
}

/** The stretches of a polyline that lie in the box. */
export function clipPolyline(points: readonly Vec[], box: Box): Vec[][] {
  const runs: Vec[][] = [];
  points.forEach((to, index) => {
    const from = points[index - 1];
    const segment = from && clipSegment(from, to, box);
    if (!segment) return;
    const run = runs.at(-1);
    if (run?.at(-1) === segment[0]) run.push(segment[1]);
    else runs.push(segment);
  });
  return runs;
}

/** Sutherland and Hodgman (1974): cut by each edge in turn. */
export function clipPolygon(points: readonly Vec[], box: Box): readonly Vec[] {
  return EDGES.reduce((polygon, [axis, edge, inwards]) => {
    const isIn = (corner: Vec) => (corner[axis] - box[edge]) * inwards >= 0;
    return polygon.flatMap((corner, index) => {
      const previous = polygon.at(index - 1) ?? corner;
      const cut = isIn(corner) === isIn(previous) ? [] : [crossing(previous, corner, axis, box[edge])];
      return isIn(corner) ? [...cut, corner] : cut;
    });
  }, points);
}

export function arcPoints(centre: Vec, radius: number, from: number, to: number, pieces: number): Vec[] {
  return Array.from({ length: pieces + 1 }, (_, index) =>
    advance(centre, atAngle(from + ((to - from) * index) / pieces), radius),
  );
}

/** A circle much larger than the box, as a polygon that is fine where it can be seen and coarse elsewhere. */
export function hugeCircle(centre: Vec, radius: number, box: Box): Vec[] {
  const middle = middleOf(box);
  const facing = angleOf(subtract(middle, centre));
  const spread = distance(middle, { x: box.left, y: box.top }) * (1.5 / radius);
  return [
    ...arcPoints(centre, radius, facing - spread, facing + spread, 32),
    ...arcPoints(centre, radius, facing + spread, facing - spread + 2 * Math.PI, 16),
  ];
}
