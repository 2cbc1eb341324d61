// Where things stand in the exam diagram. Each half has its origin at the contact, and is measured in pixels, y up.
import { SPHERE_INKS, type Ink } from '../../drawing/palette.ts';
import type { Size, Viewport } from '../../drawing/viewport.ts';
import { advance, direction, length, ORIGIN, scale, vec, type Vec } from '../../math/vector.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import type { Pair } from '../../physics/types.ts';
import type { RevealedImpact } from '../revealed.ts';
import { colourOf } from '../steps/symbols.ts';
import { sketchVelocity } from './sketch.ts';

export interface StageSize extends Size {
  readonly textSize: number;
}

export interface Layout extends StageSize {
  readonly isOblique: boolean;
  readonly radius: number;
  readonly line: Vec;
  /** Before, above; and after, below. */
  readonly halves: Pair<Viewport>;
  /** In each half, where the two spheres are drawn at rest. */
  readonly centres: Pair<Pair<Vec>>;
  /** Pixels of arrow for each unit of speed. */
  readonly arrowScale: number;
}

export const halfOf = (name: VelocityName): 0 | 1 => (name.startsWith('u') ? 0 : 1);
export const placeOfVelocity = (name: VelocityName): 0 | 1 => (name.endsWith('1') ? 0 : 1);

/** Spheres that stick have one arrow afterwards. */
export const isShared = ({ problem }: RevealedImpact, name: VelocityName): boolean =>
  problem.sticks && !problem.isWall && halfOf(name) === 1;

export const inkOf = (impact: RevealedImpact, name: VelocityName): Ink =>
  isShared(impact, name) ? 'text' : SPHERE_INKS[colourOf(impact, placeOfVelocity(name))];

/** `fitted` sets the arrows' scale: during a drag it is the impact as it was, so that the arrow follows the pointer. */
export function layOutDiagram(impact: RevealedImpact, size: StageSize, fitted = impact): Layout {
  const { width, height, textSize } = size;
  const { isOblique, isWall, sticks } = impact.problem;
  const half = height / 2;
  const radius = Math.max(11, Math.min(half * (isOblique ? 0.115 : 0.15), width / 16));
  const line = impact.frame.line.toVec();
  const apart = isOblique ? radius : width * 0.21;
  const pair = (gap: number): Pair<Vec> => [scale(line, -gap), scale(line, gap)];
  // Against a wall, or with the spheres one above the other, the picture is not centred on the contact.
  const centre = isOblique
    ? scale(line, isWall ? -radius * 2 : 0)
    : vec(isWall ? -line.x * width * 0.15 : 0, half * 0.06);
  const viewportAt = (top: number): Viewport => ({
    box: { left: 0, top, right: width, bottom: top + half },
    centre,
    scale: vec(1, -1),
  });

  const reach = isOblique
    ? vec(
        Math.max(30, width / 2 - radius * 2 - textSize * 3),
        Math.max(24, half / 2 - radius * (1 + Math.abs(line.y) * (isWall ? -0.6 : 1)) - textSize * 0.7),
      )
    : vec(width * 0.34, 1);
  const scales = velocitiesOf(fitted.problem).flatMap((name) => {
    const velocity = sketchVelocity(fitted, name)?.toVec();
    return velocity
      ? [reach.x / Math.abs(velocity.x), isOblique ? reach.y / Math.abs(velocity.y) : Infinity]
      : [];
  });
  const least = Math.min(...scales);
  return {
    ...size,
    isOblique,
    radius,
    line,
    halves: [viewportAt(0), viewportAt(half)],
    centres: [pair(apart), pair(sticks ? radius : apart)],
    arrowScale: Number.isFinite(least) ? least : reach.x / 5,
  };
}

/** A direct impact's arrows are centred over their spheres, and one that both share over the pair. */
function anchorOf(
  { centres, radius, isOblique, textSize }: Layout,
  name: VelocityName,
  isShared: boolean,
): Vec {
  const centre = isShared ? ORIGIN : centres[halfOf(name)][placeOfVelocity(name)];
  return isOblique ? centre : vec(centre.x, radius + textSize);
}

export interface Arrow {
  readonly from: Vec;
  readonly to: Vec;
  /** The end that is dragged. */
  readonly grip: Vec;
  readonly anchor: Vec;
}

/** Obliquely, an arrow runs in to its sphere before the impact, and out from it afterwards. */
export function arrowOf(layout: Layout, name: VelocityName, velocity: Vec, isShared: boolean): Arrow {
  const anchor = anchorOf(layout, name, isShared);
  const span = scale(velocity, layout.arrowScale);
  if (!layout.isOblique) {
    const to = advance(anchor, span, 0.5);
    return { from: advance(anchor, span, -0.5), to, grip: to, anchor };
  }
  const outwards = scale(direction(velocity), halfOf(name) === 0 ? -1 : 1);
  const rim = length(span) === 0 ? anchor : advance(anchor, outwards, layout.radius);
  const grip = advance(rim, outwards, length(span));
  return halfOf(name) === 0 ? { from: grip, to: rim, grip, anchor } : { from: rim, to: grip, grip, anchor };
}

/** The velocity whose arrow would be gripped at a point. */
export function velocityAt(layout: Layout, name: VelocityName, grip: Vec, isShared: boolean): Vec {
  const offset = advance(grip, anchorOf(layout, name, isShared), -1);
  if (!layout.isOblique) return vec((2 * offset.x) / layout.arrowScale, 0);
  const speed = Math.max(0, length(offset) - layout.radius) / layout.arrowScale;
  return scale(direction(offset), halfOf(name) === 0 ? -speed : speed);
}

/** How far the line of centres is drawn on each side of the contact. */
export const guideReach = ({ isOblique, width, height, line }: Layout): number =>
  isOblique ? Math.min(width * 0.42, (height * 0.23) / Math.max(0.01, Math.abs(line.y))) : width * 0.46;
