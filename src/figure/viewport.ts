import type { Vec } from '../math/vector.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The one transform between the world and the pixels of a box. */
export interface Viewport {
  readonly box: Box;
  /** The world's point at the middle of the box. */
  readonly centre: Vec;
  /** Pixels per unit; y is negative where y points up. */
  readonly scale: Vec;
}

export const middleOf = (box: Box): Vec => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

export const inflated = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const contains = (box: Box, { x, y }: Vec): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export const nearestIn = (box: Box, { x, y }: Vec): Vec => ({
  x: Math.min(box.right, Math.max(box.left, x)),
  y: Math.min(box.bottom, Math.max(box.top, y)),
});

export function toScreen({ box, centre, scale }: Viewport, { x, y }: Vec): Vec {
  const middle = middleOf(box);
  return { x: middle.x + (x - centre.x) * scale.x, y: middle.y + (y - centre.y) * scale.y };
}

export function toWorld({ box, centre, scale }: Viewport, { x, y }: Vec): Vec {
  const middle = middleOf(box);
  return { x: centre.x + (x - middle.x) / scale.x, y: centre.y + (y - middle.y) / scale.y };
}

export const overlaps = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export const cornersOf = ({ left, top, right, bottom }: Box): Vec[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];
