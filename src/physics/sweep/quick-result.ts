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
import type { CheckedInput } from './givens.ts';
import { LazySolution } from './lazy-solution.ts';

/** It has a z even when the sphere was given none. */
const centreInSpace = ({ position: { x, y, z = 0 }, velocity }: SphereInput, t: number): Vec =>
  advance({ x, y, z }, velocity, t);

function goStraightInSpace(scene: ValidScene, givens: CheckedInput, outcome: Outcome): Solution {
  const { spheres, duration = 1 } = scene;
  const final = forBoth((index) => centreInSpace(spheres[index], duration));
  return new LazySolution(givens, outcome, null, final);
}

export function goStraight(scene: ValidScene, givens: CheckedInput, outcome: Outcome): Solution {
  if (scene.dimensions === 3) return goStraightInSpace(scene, givens, outcome);
  const { 0: x1, 1: y1, 2: vx1, 3: vy1, 5: x2, 6: y2, 7: vx2, 8: vy2 } = givens;
  const T = scene.duration ?? 1;
  // Here and below, adding 0 turns −0 into 0.
  const end1 = { x: x1 + T * vx1 + 0, y: y1 + T * vy1 + 0 };
  const end2 = { x: x2 + T * vx2 + 0, y: y2 + T * vy2 + 0 };
  return new LazySolution(givens, outcome, null, [end1, end2]);
}

export function bounceInPlane(scene: ValidScene, givens: CheckedInput, t0: number, normal: Vec): Solution {
  const { 0: x1, 1: y1, 2: vx1, 3: vy1, 5: x2, 6: y2, 7: vx2, 8: vy2 } = givens;
  const { x: nx, y: ny } = normal;
  const along1 = vx1 * nx + vy1 * ny;
  const along2 = vx2 * nx + vy2 * ny;
  let push1 = -2 * along1;
  let push2 = -2 * along2;
  if (scene.model === 'impulse') {
    const m1 = scene.spheres[0].mass ?? 1;
    const m2 = scene.spheres[1].mass ?? 1;
    const change = (1 + (scene.restitution ?? 1)) * (along2 - along1);
    push1 = change * (m2 / (m1 + m2));
    push2 = -change * (m1 / (m1 + m2));
  }
  const p1 = { x: x1 + t0 * vx1 + 0, y: y1 + t0 * vy1 + 0 };
  const p2 = { x: x2 + t0 * vx2 + 0, y: y2 + t0 * vy2 + 0 };
  const after1 = { x: vx1 + push1 * nx + 0, y: vy1 + push1 * ny + 0 };
  const after2 = { x: vx2 + push2 * nx + 0, y: vy2 + push2 * ny + 0 };
  const timeLeft = (scene.duration ?? 1) - t0;
  const end1 = { x: p1.x + timeLeft * after1.x + 0, y: p1.y + timeLeft * after1.y + 0 };
  const end2 = { x: p2.x + timeLeft * after2.x + 0, y: p2.y + timeLeft * after2.y + 0 };
  const impact: Impact = { t0, positions: [p1, p2], normal, velocities: [after1, after2] };
  return new LazySolution(givens, 'hit', impact, [end1, end2]);
}

export function bounceInSpace(scene: ValidScene, givens: CheckedInput, t0: number, normal: Vec): Solution {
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
  return new LazySolution(givens, 'hit', { t0, positions, normal, velocities }, final);
}
