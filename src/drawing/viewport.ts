import { advance, dot, subtract, vec, type Vec } from '../math/vector.ts';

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

/** Unit vectors of the world, for a view of space. */
export interface Axes {
  readonly right: Vec;
  readonly up: Vec;
  readonly towardsEye: Vec;
}

/** The one transform between the world and the pixels of a box. */
export interface Viewport {
  readonly box: Box;
  /** The world's point at the middle of the box. */
  readonly centre: Vec;
  /** Pixels per unit; y is negative where y points up. */
  readonly scale: Vec;
  /** Missing in the plane. */
  readonly axes?: Axes;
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

/** A vector of the world as the eye sees it, still in the world's units. */
export const flattened = (axes: Axes | undefined, v: Vec): Vec =>
  axes ? vec(dot(v, axes.right), dot(v, axes.up)) : v;

/** The same, with y down the screen. */
export function onScreen({ axes, scale }: Viewport, v: Vec): Vec {
  const { x, y } = flattened(axes, v);
  return vec(x, y * Math.sign(scale.y));
}

export function toScreen({ box, centre, scale, axes }: Viewport, point: Vec): Vec {
  const [middle, { x, y }] = [middleOf(box), flattened(axes, subtract(point, centre))];
  return { x: middle.x + x * scale.x, y: middle.y + y * scale.y };
}

/** In space, the point in the plane that faces the eye and passes `through` another. */
export function toWorld({ box, centre, scale, axes }: Viewport, { x, y }: Vec, through = centre): Vec {
  const middle = middleOf(box);
  const [across, up] = [(x - middle.x) / scale.x, (y - middle.y) / scale.y];
  if (!axes) return { x: centre.x + across, y: centre.y + up };
  const depth = dot(subtract(through, centre), axes.towardsEye);
  return advance(advance(advance(centre, axes.right, across), axes.up, up), axes.towardsEye, depth);
}

export const overlaps = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

export const cornersOf = ({ left, top, right, bottom }: Box): Vec[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];
