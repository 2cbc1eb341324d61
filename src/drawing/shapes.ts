// Shapes are in the world's coordinates; marks are what is left of them, in pixels, for Konva or SVG to paint.
import { advance, direction, perpendicular, subtract, type Vec } from '../math/vector.ts';
import type { Ink } from './palette.ts';

export interface Style {
  readonly ink: Ink;
  /** Of the stroke, in pixels; 0 for none. */
  readonly width?: number;
  readonly dash?: readonly number[];
  /** The fill's opacity; unfilled when missing. */
  readonly fill?: number;
  /** Of the stroke; opaque when missing. */
  readonly opacity?: number;
  /** For a circle: lit like a ball. */
  readonly isShaded?: boolean;
}

export const DASHED = [6, 6];
export const DOTTED = [1.5, 5];

export const SUBSCRIPTS = ['₁', '₂'] as const;

interface Common extends Style {
  readonly label?: string;
  /** The label's d, n, p, v and w are vectors. */
  readonly isVector?: boolean;
  /** A guide, like the grid, that no label could be taken to name. */
  readonly isBackground?: boolean;
  /** The side of the screen to put the label or the badge on, where another could be mistaken. */
  readonly towards?: Vec;
  /** What to call it at the edge of the figure when it is out of view. */
  readonly pointer?: string;
}

export type Marker = 'dot' | 'ring' | 'target' | 'diamond' | 'above';

export type Shape = Common &
  (
    | {
        readonly kind: 'circle';
        readonly centre: Vec;
        readonly radius: number;
        readonly badge?: string;
        readonly isBadgeCentred?: boolean;
      }
    | { readonly kind: 'line'; readonly points: readonly Vec[]; readonly arrow?: boolean }
    | { readonly kind: 'area'; readonly points: readonly Vec[] }
    | { readonly kind: 'point'; readonly at: Vec; readonly marker: Marker; readonly size?: number }
    | { readonly kind: 'angle'; readonly at: Vec; readonly from: Vec; readonly to: Vec }
  );

interface Owned {
  /** The place of the shape that it draws or names; missing for a guide. */
  readonly owner?: number;
}

export interface TextMark extends Owned {
  readonly kind: 'text';
  /** Its centre. */
  readonly at: Vec;
  readonly text: string;
  readonly size: number;
  readonly ink: Ink;
  readonly bold?: boolean;
  /** Edged with the paper's colour, to stay readable over lines. */
  readonly halo?: boolean;
}

export interface CircleMark extends Style, Owned {
  readonly kind: 'circle';
  readonly centre: Vec;
  readonly radius: number;
}

export interface PathMark extends Style, Owned {
  readonly kind: 'path';
  readonly points: readonly Vec[];
  readonly closed?: boolean;
  /** The length of the arrowhead at its last point. */
  readonly head?: number;
  /** Joins a label to its shape. */
  readonly isLeader?: boolean;
}

export type Mark = TextMark | CircleMark | PathMark;

/** An arrowhead's width, as a share of its length. */
const HEAD_WIDTH = 0.75;

/** The corners of a path's arrowhead; null when it has none. */
export function headOf({ points, head }: PathMark): Vec[] | null {
  const [before, tip] = points.slice(-2);
  if (!head || !before || !tip) return null;
  const heading = direction(subtract(tip, before));
  const [base, half] = [advance(tip, heading, -head), (head * HEAD_WIDTH) / 2];
  return [tip, advance(base, perpendicular(heading), half), advance(base, perpendicular(heading), -half)];
}

export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly marks: readonly Mark[];
}

export const line = (from: Vec, to: Vec, style: Common): Shape => ({
  kind: 'line',
  points: [from, to],
  ...style,
});
export const arrow = (from: Vec, to: Vec, style: Common): Shape => ({
  kind: 'line',
  points: [from, to],
  arrow: true,
  ...style,
});
export const circle = (
  centre: Vec,
  radius: number,
  style: Common & { badge?: string; isBadgeCentred?: boolean },
): Shape => ({
  kind: 'circle',
  centre,
  radius,
  ...style,
});
export const point = (at: Vec, marker: Marker, style: Common & { size?: number }): Shape => ({
  kind: 'point',
  at,
  marker,
  ...style,
});

export const THUMBNAIL = { width: 200, height: 130 };
