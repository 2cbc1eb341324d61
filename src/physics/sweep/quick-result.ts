// Where the spheres go, in floating point. The plane has its own arithmetic: that of `Vec` would carry a z that `solve`
// must ignore. It is written out by coordinates, because V8 boxes each number passed to a call that it has not inlined,
// which costs `solve` about a tenth of its speed.
import { advance, dot, type Vec } from '../../math/vector.ts';
import {
  forBoth,
  type Impact,
  type Outcome,
  type Pair,
  type Solution,
  type SphereInput,
  type ValidScene,
} from '../types.ts';
import { LazySolution } from './lazy-solution.ts';

/** It has a z even when the sphere was given none. */
const centreInSpace = ({ position: { x, y, z = 0 }, velocity }: SphereInput, t: number): Vec =>
  advance({ x, y, z }, velocity, t);

function goStraightInSpace(scene: ValidScene, outcome: Outcome): Solution {
  const { spheres, duration = 1 } = scene;
  const final = forBoth((index) => centreInSpace(spheres[index], duration));
  return new LazySolution(scene, outcome, null, final);
}

export function goStraight(scene: ValidScene, outcome: Outcome): Solution {
  if (scene.dimensions === 3) return goStraightInSpace(scene, outcome);
  const { position: c1, velocity: u1 } = scene.spheres[0];
  const { position: c2, velocity: u2 } = scene.spheres[1];
  const T = scene.duration ?? 1;
  // Here and below, adding 0 turns −0 into 0.
  const end1 = { x: c1.x + T * u1.x + 0, y: c1.y + T * u1.y + 0 };
  const end2 = { x: c2.x + T * u2.x + 0, y: c2.y + T * u2.y + 0 };
  return new LazySolution(scene, outcome, null, [end1, end2]);
}

export function bounceInPlane(scene: ValidScene, t0: number, normal: Vec): Solution {
  const { position: c1, velocity: u1, mass: m1 = 1 } = scene.spheres[0];
  const { position: c2, velocity: u2, mass: m2 = 1 } = scene.spheres[1];
  const { x: nx, y: ny } = normal;
  const along1 = u1.x * nx + u1.y * ny;
  const along2 = u2.x * nx + u2.y * ny;
  let push1 = -2 * along1;
  let push2 = -2 * along2;
  if (scene.model === 'impulse') {
    const change = (1 + (scene.restitution ?? 1)) * (along2 - along1);
    push1 = change * (m2 / (m1 + m2));
    push2 = -change * (m1 / (m1 + m2));
  }
  const p1 = { x: c1.x + t0 * u1.x + 0, y: c1.y + t0 * u1.y + 0 };
  const p2 = { x: c2.x + t0 * u2.x + 0, y: c2.y + t0 * u2.y + 0 };
  const v1 = { x: u1.x + push1 * nx + 0, y: u1.y + push1 * ny + 0 };
  const v2 = { x: u2.x + push2 * nx + 0, y: u2.y + push2 * ny + 0 };
  const timeLeft = (scene.duration ?? 1) - t0;
  const end1 = { x: p1.x + timeLeft * v1.x + 0, y: p1.y + timeLeft * v1.y + 0 };
  const end2 = { x: p2.x + timeLeft * v2.x + 0, y: p2.y + timeLeft * v2.y + 0 };
  const impact: Impact = { t0, positions: [p1, p2], normal, velocities: [v1, v2] };
  return new LazySolution(scene, 'hit', impact, [end1, end2]);
}

export function bounceInSpace(scene: ValidScene, t0: number, normal: Vec): Solution {
  const { spheres, model, restitution = 1, duration = 1 } = scene;
  const [{ mass: m1 = 1 }, { mass: m2 = 1 }] = spheres;
  const [along1, along2] = forBoth((index) => dot(spheres[index].velocity, normal));
  const change = (1 + restitution) * (along2 - along1);
  const pushes: Pair<number> =
    model === 'impulse'
      ? [change * (m2 / (m1 + m2)), -change * (m1 / (m1 + m2))]
      : [-2 * along1, -2 * along2];
  const positions = forBoth((index) => centreInSpace(spheres[index], t0));
  const velocities = forBoth((index) => advance(spheres[index].velocity, normal, pushes[index]));
  const final = forBoth((index) => advance(positions[index], velocities[index], duration - t0));
  return new LazySolution(scene, 'hit', { t0, positions, normal, velocities }, final);
}
