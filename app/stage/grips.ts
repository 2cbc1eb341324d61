// Where each handle sits on screen, and which of them a press takes.
import { edgePoint } from '../../src/figure/draw.ts';
import { contains, inflated, toScreen, type Box, type Viewport } from '../../src/figure/viewport.ts';
import { forBoth, type SphereIndex } from '../../src/physics/types.ts';
import { add, advance, direction, distance, isZero, subtract, vec, type Vec } from '../../src/math/vector.ts';
import { frameOf } from '../../src/scene/reference-frame.ts';
import { HANDLE_FIELDS, type Handle } from '../../src/scene/handles.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { isFromSphere2, type View } from '../../src/scene/view.ts';
import { guessedEndOf } from '../store/figures.ts';
import { isEditable, stageViewportOf } from '../store/selectors.ts';
import type { State } from '../store/store.ts';

export type GripId = Handle | 'guess';

export interface Grip {
  readonly id: GripId;
  readonly at: Vec;
  /** A sphere can be taken anywhere on its disc. */
  readonly radius?: number;
  /** It is not on what it moves: that is out of view, or hidden under another handle. */
  readonly isParked?: boolean;
}

const REACH = 22;
const STACKED = 10;
const PARKED = 25;

interface Layout {
  readonly scene: Scene;
  readonly view: View;
  readonly viewport: Viewport;
}

/** Every handle of a scene, in the order that settles a press on a stack. */
function allGrips({ scene, view, viewport }: Layout): Grip[] {
  const { radii, velocities } = frameOf(scene, view);
  const centreOf = (index: SphereIndex) => scene.spheres[index].position;
  const [first, second] = forBoth((index) => ({
    at: toScreen(viewport, centreOf(index)),
    radius: radii[index] * viewport.scale.x,
  }));
  const [target, tip] = forBoth((index) => toScreen(viewport, add(centreOf(index), velocities[index])));
  const beside = ({ at, radius }: typeof first, heading: Vec, gap: number) =>
    advance(at, direction(heading), Math.max(radius + gap, PARKED + gap / 2));

  // Knobs go on the side away from the other sphere, where the impact and its labels are not.
  const outwards = second.at.x < first.at.x ? -1 : 1;
  const isTipHidden = distance(tip, second.at) < REACH;
  const parking = beside(second, isZero(velocities[1]) ? vec(outwards, 0) : subtract(tip, second.at), REACH);
  return [
    { id: 'sphere1', ...first },
    { id: 'target', at: target },
    { id: 'sphere2', ...second },
    { id: 'velocity2', at: isTipHidden ? parking : tip, isParked: isTipHidden },
    { id: 'rim1', at: beside(first, vec(-outwards, 0), 0) },
    { id: 'rim2', at: beside(second, vec(0, -1), 0) },
  ];
}

/** Where the visible knobs may be, for labels to keep clear of. */
export const knobBoxes = (layout: Layout): Box[] =>
  allGrips(layout)
    .filter(({ id }) => id === 'velocity2' || id.startsWith('rim'))
    .map(({ at }) => inflated({ left: at.x, right: at.x, top: at.y, bottom: at.y }, 8));

/** The handles that are in use: not the locked ones, and only the selected sphere's rim. */
export function gripsOf(state: State): Grip[] {
  const { scene, view, selected } = state;
  const viewport = stageViewportOf(state);
  const unused: GripId[] = isFromSphere2(view) ? ['rim1', 'velocity2'] : [selected === 0 ? 'rim2' : 'rim1'];
  const guess = guessedEndOf(state);
  const ghost: Grip[] = guess
    ? [{ id: 'guess', at: toScreen(viewport, guess), radius: scene.spheres[0].radius * viewport.scale.x }]
    : [];
  return [...ghost, ...allGrips({ scene, view, viewport })]
    .filter(
      ({ id }) =>
        id === 'guess' ||
        (!unused.includes(id) && HANDLE_FIELDS[id].every((field) => isEditable(view, field))),
    )
    .flatMap((grip) => {
      if (contains(viewport.box, grip.at)) return grip;
      // What the edge points to can be pulled back in from there.
      return grip.id.startsWith('rim') || grip.isParked
        ? []
        : { id: grip.id, at: edgePoint(viewport.box, grip.at), isParked: true };
    });
}

/** The handles that a press may mean: several when they are stacked, none on the open stage. */
export function gripsAt(grips: readonly Grip[], point: Vec): Grip[] {
  const away = (grip: Grip) => distance(grip.at, point);
  const [nearest] = grips
    .filter((grip) => away(grip) <= REACH)
    .toSorted((one, other) => away(one) - away(other));
  if (nearest) return grips.filter((grip) => distance(grip.at, nearest.at) < STACKED);
  return grips
    .filter((grip) => away(grip) <= (grip.radius ?? 0))
    .toSorted((one, other) => (one.radius ?? 0) - (other.radius ?? 0))
    .slice(0, 1);
}
