import { positionsAt } from '../physics/sweep/motion.ts';
import { forBoth, type Impact, type Pair } from '../physics/types.ts';
import { advance, subtract, type Vec } from '../math/vector.ts';
import type { Scene } from './scene.ts';
import { solutionOf } from './study.ts';
import { isFromSphere2, passesThrough, type View } from './view.ts';

/** The motion as one point of view sees it. */
export interface Frame {
  /** From 0, seen from the ground, to 1, seen from sphere 2. */
  readonly blend: number;
  /** The impact that changes the motion: none when the spheres may pass through each other. */
  readonly bounce: Impact | null;
  readonly radii: Pair<number>;
  /** Before any bounce. */
  readonly velocities: Pair<Vec>;
  readonly centresAt: (t: number) => Pair<Vec>;
  readonly straightAt: (t: number) => Pair<Vec>;
}

export function frameOf(scene: Scene, view: View, blend: number = isFromSphere2(view) ? 1 : 0): Frame {
  const [first, second] = scene.spheres;
  const bounce = passesThrough(view) ? null : solutionOf(scene).impact;
  // Sphere 2's own travel is taken off both, so that it stays where it started.
  const seen = (centres: Pair<Vec>) =>
    forBoth((index) => advance(centres[index], subtract(centres[1], second.position), -blend));
  return {
    blend,
    bounce,
    radii: [first.radius * (1 - blend), second.radius + first.radius * blend],
    velocities: forBoth((index) => advance(scene.spheres[index].velocity, second.velocity, -blend)),
    centresAt: (t) => seen(positionsAt(scene, bounce, t)),
    straightAt: (t) => seen(positionsAt(scene, null, t)),
  };
}
