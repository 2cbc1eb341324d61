import {
  add,
  advance,
  angleOf,
  atAngle,
  direction,
  distance,
  perpendicular,
  subtract,
  vec,
  type Vec,
} from '../math/vector.ts';
import { arcPoints, clipPolygon, clipPolyline, clipSegment, hugeCircle } from './clip.ts';
import { facing, positionsAlong, positionsAround, type LabelPosition } from './label-positions.ts';
import { placeLabels, type Label } from './labels.ts';
import type { Mark, Shape, Style } from './shapes.ts';
import {
  contains,
  inflated,
  middleOf,
  nearestIn,
  onScreen,
  toScreen,
  type Box,
  type Viewport,
} from './viewport.ts';

const SMALLEST_RADIUS = 6;
const POINTER_INSET = 24;

export interface DrawOptions {
  readonly textSize: number;
  /** How far past the box shapes are cut, so that the cut edges stay out of sight. */
  readonly bleed?: number;
  readonly hasVectorArrows?: boolean;
  /** Boxes that labels keep out of. */
  readonly reserved?: readonly Box[];
}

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

function arrowhead(tip: Vec, heading: Vec, size: number, { ink }: Style): Mark {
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

function drawShape(shape: Shape, context: Context): Drawn {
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

/** Where the edge of the box points at something beyond it. */
export function edgePoint(box: Box, beyond: Vec): Vec {
  const inner = inflated(box, -Math.min(POINTER_INSET, (box.bottom - box.top) / 12));
  return clipSegment(middleOf(box), beyond, inner)?.[1] ?? middleOf(box);
}

export function draw(
  shapes: readonly Shape[],
  viewport: Viewport,
  { textSize, bleed = 20, hasVectorArrows, reserved = [] }: DrawOptions,
): Mark[] {
  const screen = (place: Vec) => toScreen(viewport, place);
  const clip = inflated(viewport.box, bleed);
  // Lines thicken with the text, to stay visible from the back of a room.
  const weight = Math.max(1, textSize / 15);
  const marks: Mark[] = [];
  const labels: Label[] = [];
  for (const [owner, shape] of shapes.entries()) {
    const { ink, width = 2, dash, fill, opacity, isShaded, label, pointer } = shape;
    const style = {
      ink,
      width: width * weight,
      dash: dash?.map((length) => length * weight),
      fill,
      opacity,
      isShaded,
    };
    const drawn = drawShape(shape, { screen, viewport, clip, textSize, style, weight });
    const isGuide = shape.isBackground || shape.kind === 'area';
    marks.push(...(isGuide && !label ? drawn.marks : drawn.marks.map((mark) => ({ ...mark, owner }))));
    if (drawn.labelPositions) {
      const positions = facing(drawn.labelPositions, shape.towards);
      if (label)
        labels.push({ text: label, ink, owner, positions, hasArrows: hasVectorArrows && shape.isVector });
    } else if (pointer && (shape.kind === 'circle' || shape.kind === 'point')) {
      const beyond = screen(shape.kind === 'circle' ? shape.centre : shape.at);
      const at = edgePoint(viewport.box, beyond);
      const heading = direction(subtract(beyond, middleOf(viewport.box)));
      marks.push({ ...arrowhead(advance(at, heading, 8), heading, 16, style), owner });
      labels.push({ text: pointer, ink, owner, positions: positionsAround(at, 8) });
    }
  }
  return [...marks, ...placeLabels(labels, marks, viewport.box, reserved, textSize)];
}
