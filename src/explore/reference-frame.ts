import { advance, subtract, type Vec } from '../math/vector.ts';
import { forBoth, type Pair } from '../physics/types.ts';
import type { Display } from './display.ts';
import type { Revealed } from './revealed.ts';

/** The revealed motion as one point of view sees it, in floating point, for drawing. */
export interface ReferenceFrame {
  /** From 0, seen from the ground, to 1, seen from sphere 2. */
  readonly blend: number;
  readonly contact: { readonly t0: number; readonly positions: Pair<Vec>; readonly normal: Vec } | null;
  readonly radii: Pair<number>;
  /** Before any bounce. */
  readonly velocities: Pair<Vec>;
  /** After the bounce; null when there is none, it is hidden, or the spheres may pass through each other. */
  readonly rebounds: Pair<Vec> | null;
  readonly centresAt: (t: number) => Pair<Vec>;
  readonly straightAt: (t: number) => Pair<Vec>;
}

/** `display` is the active one. `blend` is given while the point of view is changing. */
export function chooseFrame(
  { scene: { spheres }, when, where }: Revealed,
  display: Display,
  blend: number = display.fromSphere2 ? 1 : 0,
): ReferenceFrame {
  const [first, second] = spheres;
  const exact = when?.contact;
  const contact = exact
    ? {
        t0: exact.t0.toNumber(),
        positions: forBoth((index) => exact.positions[index].toVec()),
        normal: exact.normal.toVec(),
      }
    : null;
  const impact = display.passThrough ? null : where?.impact;
  const rebounds = impact ? forBoth((index) => impact.velocities[index].toVec()) : null;
  const straight = (t: number) =>
    forBoth((index) => advance(spheres[index].position, spheres[index].velocity, t - spheres[index].start));
  // One that starts late waits at its position.
  const started = (t: number) =>
    forBoth((index) => (t < spheres[index].start ? spheres[index].position : straight(t)[index]));
  // Sphere 2's own travel is taken off both, so that it stays where it started.
  const seen = (centres: Pair<Vec>) =>
    forBoth((index) => advance(centres[index], subtract(centres[1], second.position), -blend));
  return {
    blend,
    contact,
    radii: [first.radius * (1 - blend), second.radius + first.radius * blend],
    velocities: forBoth((index) => advance(spheres[index].velocity, second.velocity, -blend)),
    rebounds,
    centresAt: (t) =>
      seen(
        contact && rebounds && t >= contact.t0
          ? forBoth((index) => advance(contact.positions[index], rebounds[index], t - contact.t0))
          : started(t),
      ),
    straightAt: (t) => seen(straight(t)),
  };
}
