// Where each handle sits on screen, and which of them a press takes.
import { edgePoint } from '../../src/figure/draw.ts';
import { contains, toScreen } from '../../src/figure/viewport.ts';
import { forBoth } from '../../src/physics/types.ts';
import {
  add,
  advance,
  direction,
  distance,
  isZero,
  subtract,
  vec,
  type Vec,
} from '../../src/physics/vector.ts';
import { frameOf } from '../../src/scene/frame.ts';
import { HANDLE_FIELDS, type Handle } from '../../src/scene/handles.ts';
import { isFromSphere2 } from '../../src/scene/view.ts';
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

/** In the order that settles a press on a stack. */
export function gripsOf(state: State): Grip[] {
  const { scene, view, selected } = state;
  const viewport = stageViewportOf(state);
  const [first, second] = scene.spheres;
  const isRelative = isFromSphere2(view);
  const { radii, velocities } = frameOf(scene, view);
  const discs = forBoth((index) => ({
    at: toScreen(viewport, scene.spheres[index].position),
    radius: radii[index] * viewport.scale.x,
  }));
  const beside = ({ at, radius }: (typeof discs)[0], heading: Vec, gap: number) =>
    advance(at, direction(heading), Math.max(radius, PARKED - gap / 2) + gap);

  const target = toScreen(viewport, add(first.position, velocities[0]));
  const tip = toScreen(viewport, add(second.position, second.velocity));
  const isTipHidden = distance(tip, discs[1].at) < REACH;
  // On the side away from the other sphere, where the impact and its labels are not.
  const outwards = discs[1].at.x < discs[0].at.x ? -1 : 1;
  const parking = isZero(second.velocity) ? vec(outwards, 0) : subtract(tip, discs[1].at);
  const rimOf = isRelative ? 1 : selected;
  const guess = guessedEndOf(state);

  const grips: Grip[] = [
    ...(guess ? [{ id: 'guess', at: toScreen(viewport, guess), radius: discs[0].radius } as const] : []),
    { id: 'sphere1', ...discs[0] },
    { id: 'target', at: target },
    { id: 'sphere2', ...discs[1] },
    ...(isRelative
      ? []
      : [
          {
            id: 'velocity2',
            at: isTipHidden ? beside(discs[1], parking, 22) : tip,
            isParked: isTipHidden,
          } as const,
        ]),
    {
      id: rimOf === 0 ? 'rim1' : 'rim2',
      at: beside(discs[rimOf], rimOf === 0 ? vec(-outwards, 0) : vec(0, -1), 0),
    },
  ];
  return grips
    .filter(({ id }) => id === 'guess' || HANDLE_FIELDS[id].every((field) => isEditable(view, field)))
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
