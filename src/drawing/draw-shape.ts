// One shape of the world as marks on the screen.
import {
  add,
  advance,
  angleOf,
  atAngle,
  direction,
  distance,
  perpendicular,
  vec,
  type Vec,
} from '../math/vector.ts';
import { arcPoints, clipPolygon, clipPolyline, hugeCircle } from './clip.ts';
import { positionsAlong, positionsAround, type LabelPosition } from './label-positions.ts';
import type { Mark, Shape, Style } from './shapes.ts';
import { contains, inflated, nearestIn, onScreen, type Box, type Viewport } from './viewport.ts';

/** In pixels. */
const SMALLEST_BADGE = 7;

const SMALLEST_RADIUS = 6;

/** A shape's marks and where its label may go; null positions mean that it is out of view. */
interface Drawn {
  readonly marks: Mark[];
  readonly labelPositions: readonly LabelPosition[] | null;
}

interface Context {
  readonly screen: (point: Vec) => Vec;
  readonly viewport: Viewport;
  readonly clip: Box;
  readonly textSize: number;
  readonly style: Style;
  readonly weight: number;
}

type Of<Kind> = Extract<Shape, { kind: Kind }>;

export function arrowhead(tip: Vec, heading: Vec, size: number, { ink }: Style): Mark {
  const base = advance(tip, heading, -size);
  const side = perpendicular(heading);
  return {
    kind: 'path',
    points: [tip, advance(base, side, size * 0.4), advance(base, side, -size * 0.4)],
    closed: true,
    ink,
    width: 0,
    fill: 1,
  };
}

function drawCircle(shape: Of<'circle'>, { screen, viewport, clip, textSize, style }: Context): Drawn {
  const centre = screen(shape.centre);
  const radius = Math.max(SMALLEST_RADIUS, shape.radius * viewport.scale.x);
  if (distance(nearestIn(viewport.box, centre), centre) > radius) return { marks: [], labelPositions: null };
  if (radius > 2 * (clip.right - clip.left + clip.bottom - clip.top)) {
    return {
      marks: [
        { kind: 'path', points: clipPolygon(hugeCircle(centre, radius, clip), clip), closed: true, ...style },
      ],
      labelPositions: [],
    };
  }
  const labelPositions = positionsAround(centre, radius);
  const marks: Mark[] = [{ kind: 'circle', centre, radius, ...style }];
  if (!shape.badge) return { marks, labelPositions };
  const size = Math.max(textSize, Math.min(textSize * 1.7, radius * 0.62));
  if (shape.isBadgeCentred) {
    // Among many balls, a number outside its own would be taken for a neighbour's. It shrinks instead, then goes.
    const fitted = Math.min(size, radius * 1.25);
    const number: Mark = {
      kind: 'text',
      at: centre,
      text: shape.badge,
      size: fitted,
      ink: 'text',
      bold: true,
    };
    return { marks: fitted < SMALLEST_BADGE ? marks : [...marks, number], labelPositions };
  }
  const isRoomy = radius > size * 0.7;
  // Off centre, since every path and arrow starts at the centre; outside a ball too small to hold it.
  const offset = isRoomy ? Math.min(radius * 0.5, radius - size * 0.7) : radius + size * 0.7;
  const at = advance(centre, direction(shape.towards ?? vec(0, -1)), offset);
  const ink = isRoomy && shape.isShaded ? 'text' : style.ink;
  const badge: Mark[] = contains(clip, at)
    ? [{ kind: 'text', at, text: shape.badge, size, ink, bold: true, halo: !isRoomy }]
    : [];
  return { marks: [...marks, ...badge], labelPositions };
}

function drawLine(shape: Of<'line'>, { screen, clip, style }: Context): Drawn {
  const points = shape.points.map(screen);
  const [before, tip] = points.slice(-2);
  if (points.length === 2 && before && tip && distance(before, tip) < 1)
    return { marks: [], labelPositions: [] };
  const hasHead = shape.arrow && before && tip && contains(clip, tip) && distance(before, tip) > 2;
  const head = hasHead ? Math.min(6 + 1.6 * (style.width ?? 2), distance(before, tip)) : undefined;
  const runs = clipPolyline(points, clip);
  return {
    marks: runs.map((run) => ({
      kind: 'path',
      points: run,
      ...style,
      head: run === runs.at(-1) ? head : undefined,
    })),
    labelPositions: positionsOn(runs[0] ?? []),
  };
}

/** A curve offers several of its short pieces; a straight line, its whole length. */
function positionsOn(run: readonly Vec[]): LabelPosition[] {
  const starts = new Set([0.5, 0.15, 0.85].map((share) => Math.floor(share * (run.length - 1))));
  return [...starts].flatMap((start) => {
    const [from, to] = run.slice(start);
    return from && to ? positionsAlong(from, to) : [];
  });
}

function drawPoint(
  { at: place, marker, size: usualSize = 5 }: Of<'point'>,
  { screen, viewport, style, weight }: Context,
): Drawn {
  const size = usualSize * weight;
  const at = screen(place);
  if (!contains(inflated(viewport.box, 1), at)) return { marks: [], labelPositions: null };
  const spokes = [vec(1, 0), vec(0, 1), vec(-1, 0), vec(0, -1)];
  const disc = (radius: number, look: Style): Mark => ({ kind: 'circle', centre: at, radius, ...look });
  const marks: Record<typeof marker, () => Mark[]> = {
    dot: () => [disc(size, { ...style, width: 0, fill: 1 })],
    ring: () => [disc(size, { ink: 'paper', width: 0, fill: 1 }), disc(size, style)],
    above: () => [
      {
        kind: 'path',
        points: [at, add(at, vec(size, size * 1.8)), add(at, vec(-size, size * 1.8))],
        closed: true,
        ...style,
      },
    ],
    diamond: () => [
      {
        kind: 'path',
        points: spokes.map((spoke) => advance(at, spoke, size * 1.3)),
        closed: true,
        ...style,
        width: 0,
        fill: 1,
      },
    ],
    target: () => [
      disc(size, style),
      ...spokes.map((spoke): Mark => ({
        kind: 'path',
        points: [advance(at, spoke, size * 0.5), advance(at, spoke, size * 1.5)],
        ...style,
      })),
    ],
  };
  return {
    marks: marks[marker](),
    labelPositions: positionsAround(at, size * (marker === 'target' ? 1.5 : 1.1)),
  };
}

function drawAngle(shape: Of<'angle'>, { screen, viewport, textSize, style }: Context): Drawn {
  const at = screen(shape.at);
  if (!contains(viewport.box, at)) return { marks: [], labelPositions: null };
  const bearing = (side: Vec) => angleOf(onScreen(viewport, side));
  const from = bearing(shape.from);
  const sweep = angleOf(atAngle(bearing(shape.to) - from));
  const radius = textSize * 2.2;
  const outwards = atAngle(from + sweep / 2);
  return {
    marks: [
      {
        kind: 'path',
        points: [at, ...arcPoints(at, radius, from, from + sweep, 12)],
        closed: true,
        ...style,
      },
    ],
    labelPositions: [{ at: advance(at, outwards, radius), outwards }],
  };
}

export function drawShape(shape: Shape, context: Context): Drawn {
  switch (shape.kind) {
    case 'circle':
      return drawCircle(shape, context);
    case 'line':
      return drawLine(shape, context);
    case 'point':
      return drawPoint(shape, context);
    case 'angle':
      return drawAngle(shape, context);
    case 'area': {
      const points = clipPolygon(shape.points.map(context.screen), context.clip);
      return {
        marks: points.length > 2 ? [{ kind: 'path', points, closed: true, ...context.style }] : [],
        labelPositions: [],
      };
    }
  }
}
