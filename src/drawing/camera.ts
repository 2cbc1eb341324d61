import type { Coords } from '../language/units.ts';
import { clamp } from '../math/range.ts';
import { roundStep } from '../math/snap.ts';
import { add, advance, dot, ORIGIN, scale, subtract, vec, type Vec } from '../math/vector.ts';
import { contains, toScreen, type Axes, type Size, type Viewport } from './viewport.ts';

/** Room for labels, the legend and the zoom buttons, as a share of the stage and at most in pixels. */
const MARGIN = { share: 0.12, most: 72 };
const FINEST_DRAG = 3;

export interface Disc {
  readonly centre: Vec;
  readonly radius: number;
}

/** Zooming stops where floating point could no longer tell neighbouring pixels apart. */
function withinZoomLimits({ centre, width, height }: Camera): Camera {
  const span = Math.max(width, height);
  const smallest = Math.max(
    1e-40,
    Math.abs(centre.x) * 1e-11,
    Math.abs(centre.y) * 1e-11,
    Math.abs(centre.z ?? 0) * 1e-11,
  );
  if (span < smallest) return { centre, width: smallest, height: smallest };
  const factor = Math.min(1, 1e14 / span);
  const reach = { min: -1e13, max: 1e13 };
  return {
    centre: { ...centre, x: clamp(centre.x, reach), y: clamp(centre.y, reach) },
    width: width * factor,
    height: height * factor,
  };
}

export function cameraAround(discs: readonly Disc[], axes?: Axes): Camera {
  const extent = (along: Vec) => {
    const low = Math.min(...discs.map(({ centre, radius }) => dot(centre, along) - radius));
    const high = Math.max(...discs.map(({ centre, radius }) => dot(centre, along) + radius));
    return { along, middle: (low + high) / 2, size: high - low };
  };
  const [across, up] = [extent(axes?.right ?? vec(1, 0)), extent(axes?.up ?? vec(0, 1))];
  const sides = axes ? [across, up, extent(axes.towardsEye)] : [across, up];
  const centre = sides.reduce((sum, { along, middle }) => advance(sum, along, middle), ORIGIN);
  // Two points in one place have no size to go by.
  const isPoint = across.size === 0 && up.size === 0;
  return withinZoomLimits({ centre, width: isPoint ? 10 : across.size, height: up.size });
}

export function fitViewport(
  camera: Camera,
  { width, height }: Size,
  coords: Coords,
  margin = MARGIN.share,
): Viewport {
  const inner = (pixels: number) => Math.max(1, pixels - 2 * Math.min(MARGIN.most, pixels * margin));
  const pixels = Math.min(inner(width) / camera.width, inner(height) / camera.height);
  return {
    box: { left: 0, top: 0, right: width, bottom: height },
    centre: camera.centre,
    scale: { x: pixels, y: coords === 'screen' ? pixels : -pixels },
  };
}

/** Magnifies by `factor`, keeping the world's point `about` where it is on screen. */
export function zoomed(camera: Camera, factor: number, about: Vec = camera.centre): Camera {
  const { width, height } = withinZoomLimits({
    ...camera,
    width: camera.width / factor,
    height: camera.height / factor,
  });
  const shrink = Math.max(width, height) / Math.max(camera.width, camera.height);
  return { centre: add(about, scale(subtract(camera.centre, about), shrink)), width, height };
}

export const panned = (camera: Camera, by: Vec): Camera =>
  withinZoomLimits({ ...camera, centre: add(camera.centre, by) });

/** The round step that drags and keys move by. */
export const dragStepOf = (viewport: Viewport): number => roundStep(FINEST_DRAG / viewport.scale.x);

export function showsWhole(viewport: Viewport, { centre, width, height }: Camera): boolean {
  const [middle, pixels] = [toScreen(viewport, centre), viewport.scale.x];
  return [-0.5, 0.5].every((side) =>
    contains(viewport.box, advance(middle, vec(width, height), side * pixels)),
  );
}

/** The part of the world to keep in view, whatever the stage's size and shape. */
export interface Camera {
  readonly centre: Vec;
  readonly width: number;
  readonly height: number;
}
