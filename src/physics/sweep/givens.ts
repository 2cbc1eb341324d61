// A scene's numbers as one flat array. `solve` needs a copy, because the caller may change the scene before asking for
// the working; and reading the caller's objects only once makes it over a tenth faster.
import { checkOptions, checkPair, COORDINATE, MASS } from '../limits.ts';
import type { SceneInput, SphereInput, ValidScene } from '../types.ts';

type SphereGivens = [x: number, y: number, vx: number, vy: number, radius: number];
/** Only in three dimensions. */
type GivenZs = [z1?: number, vz1?: number, z2?: number, vz2?: number];
/** Where speed counts it is unpacked as `{ 0: x1, 1: y1 }`, since `[x1, y1]` runs an iterator. */
export type CheckedInput = [...SphereGivens, ...SphereGivens, ...GivenZs];

function givensOfPair(p: SphereInput, q: SphereInput): CheckedInput {
  const { x: x1, y: y1 } = p.position;
  const { x: x2, y: y2 } = q.position;
  const { x: vx1, y: vy1 } = p.velocity;
  const { x: vx2, y: vy2 } = q.velocity;
  const { radius: r1, mass: m1 = 1 } = p;
  const { radius: r2, mass: m2 = 1 } = q;
  // A short cut past the full check. It passes only spheres within the limits, and nearly all of those.
  const { abs } = Math;
  const areOrdinary =
    typeof x1 === 'number' &&
    typeof y1 === 'number' &&
    typeof vx1 === 'number' &&
    typeof vy1 === 'number' &&
    typeof x2 === 'number' &&
    typeof y2 === 'number' &&
    typeof vx2 === 'number' &&
    typeof vy2 === 'number' &&
    typeof r1 === 'number' &&
    typeof r2 === 'number' &&
    typeof m1 === 'number' &&
    typeof m2 === 'number' &&
    abs(x1) + abs(y1) + abs(vx1) + abs(vy1) + r1 + (abs(x2) + abs(y2) + abs(vx2) + abs(vy2) + r2) <=
      COORDINATE.max &&
    r1 >= 0 &&
    r2 >= 0 &&
    r1 + r2 > 0 &&
    m1 >= MASS.min &&
    m2 >= MASS.min &&
    m1 + m2 <= MASS.max;
  if (!areOrdinary) checkPair(p, q);
  return [x1, y1, vx1, vy1, r1, x2, y2, vx2, vy2, r2];
}

/** Throws a RangeError when anything is outside the limits. */
export function checkedGivens(input: SceneInput): CheckedInput {
  if (input?.spheres?.length !== 2) throw new RangeError('spheres must be an array of exactly 2 spheres.');
  const scene = input as ValidScene;
  const { 0: p, 1: q } = scene.spheres;
  let givens: CheckedInput;
  try {
    givens = givensOfPair(p, q);
  } catch (error) {
    // This names a missing sphere or vector. Testing for each beforehand would cost a tenth of the speed.
    checkPair(p, q);
    throw error;
  }
  checkOptions(scene);
  if (scene.dimensions === 3)
    givens.push(p.position.z ?? 0, p.velocity.z ?? 0, q.position.z ?? 0, q.velocity.z ?? 0);
  return givens;
}
