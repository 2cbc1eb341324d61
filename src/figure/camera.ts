import { clamp } from '../math/range.ts';

import { BOTH, type Pair } from '../physics/types.ts';
import { add, distance, scale, subtract, type Vec } from '../math/vector.ts';
import { frameOf } from '../scene/reference-frame.ts';
import type { Coords, Scene } from '../scene/scene.ts';
import { roundStep } from '../math/snap.ts';
import { solutionOf } from '../scene/study.ts';
import { DEFAULT_VIEW, passesThrough, REVEAL, revealOf, type View } from '../scene/view.ts';
import { contains, toScreen, type Size, type Viewport } from './viewport.ts';

/** The part of the world to keep in view, whatever the stage's size and shape. */
export interface Camera extends Size {
  readonly centre: Vec;
}

/** Room for labels, the legend and the zoom buttons, as a share of the stage and at most in pixels. */
const MARGIN = { across: 0.18, down: 0.13, most: 72 };
/** A path this many times longer than the spheres' own extent would shrink them to specks. */
const FARTHEST_FRAMED = 12;
const FINEST_DRAG = 3;

export interface Disc {
  readonly centre: Vec;
  readonly radius: number;
}

/** Zooming stops where floating point could no longer tell neighbouring pixels apart. */
function withinZoomLimits({ centre, width, height }: Camera): Camera {
  const span = Math.max(width, height);
  const smallest = Math.max(1e-40, Math.abs(centre.x) * 1e-11, Math.abs(centre.y) * 1e-11);
  if (span < smallest) return { centre, width: smallest, height: smallest };
  const factor = Math.min(1, 1e14 / span);
  const reach = { min: -1e13, max: 1e13 };
  return {
    centre: { x: clamp(centre.x, reach), y: clamp(centre.y, reach) },
    width: width * factor,
    height: height * factor,
  };
}

export function cameraAround(discs: readonly Disc[]): Camera {
  const extent = (axis: 'x' | 'y') => {
    const low = Math.min(...discs.map(({ centre, radius }) => centre[axis] - radius));
    const high = Math.max(...discs.map(({ centre, radius }) => centre[axis] + radius));
    return { middle: (low + high) / 2, size: high - low };
  };
  const [x, y] = [extent('x'), extent('y')];
  return withinZoomLimits({ centre: { x: x.middle, y: y.middle }, width: x.size, height: y.size });
}

/** Frames what is shown and nothing else: even the framing must not give a hidden answer away. */
export function fittedCamera(scene: Scene, view: View = DEFAULT_VIEW): Camera {
  const { radii, centresAt, straightAt } = frameOf(scene, view);
  const solution = solutionOf(scene);
  const reveal = revealOf(view);
  const discs = (centres: Pair<Vec>) =>
    BOTH.map((index) => ({ centre: centres[index], radius: radii[index] }));
  const starts = discs(straightAt(0));
  const others = [
    straightAt(1),
    ...(solution.impact && reveal >= REVEAL.when ? [straightAt(solution.impact.t0)] : []),
    ...(reveal >= REVEAL.where ? [centresAt(1)] : []),
    ...(passesThrough(view) ? solution.working.roots.map(straightAt) : []),
  ].flatMap(discs);
  const core = cameraAround(starts);
  const reach = FARTHEST_FRAMED * Math.max(core.width, core.height);
  const camera = cameraAround([
    ...starts,
    ...others.filter(({ centre }) => distance(centre, core.centre) <= reach),
  ]);
  // A class that is guessing needs room to put the ghost anywhere likely.
  return reveal < REVEAL.where && view.lesson === null ? zoomed(camera, 0.7) : camera;
}

export function viewportOf(camera: Camera, { width, height }: Size, coords: Coords): Viewport {
  const inner = (pixels: number, share: number) =>
    Math.max(1, pixels - 2 * Math.min(MARGIN.most, pixels * share));
  const pixels = Math.min(
    inner(width, MARGIN.across) / camera.width,
    inner(height, MARGIN.down) / camera.height,
  );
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

export function showsAllOf(viewport: Viewport, { centre, width, height }: Camera): boolean {
  return [-0.5, 0.5].every((side) =>
    contains(viewport.box, toScreen(viewport, { x: centre.x + side * width, y: centre.y + side * height })),
  );
}
