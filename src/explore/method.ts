// The ways to work a course or a closest approach out. One is shown, and the others are a choice.
import { memoiseByIdentity } from '../math/memoise.ts';
import { hasAngles } from './directions.ts';
import { lacksRange } from './position.ts';
import { Scene } from './scene.ts';

export const METHODS = ['triangle', 'square', 'dot', 'components'] as const;
export type Method = (typeof METHODS)[number];

/** A course that the triangle of velocities gives: it meets, or it passes square to the relative velocity. */
export const hasTriangle = memoiseByIdentity(({ values, helm, exact }: Scene): boolean => {
  if (values.dims === 3) return false;
  const [first, second] = exact.spheres;
  if (!helm)
    return [
      first.velocity,
      second.velocity,
      first.velocity.minus(second.velocity),
      first.position.minus(second.position),
    ].every(({ isZero }) => !isZero);
  const { kind, gap, velocity, speed, wait, courses } = helm;
  const isFree = kind === 'meets' || (kind === 'passes' && courses[0].time.compare(wait) > 0);
  return isFree && speed.sign > 0 && !gap.isZero && (!velocity.isZero || lacksRange(values));
});

/** The one that suits the way the problem is given comes first. */
export function methodsFor(scene: Scene): [Method, ...Method[]] {
  const { values, helm, isBookProblem } = scene;
  const byVectors: [Method, ...Method[]] = helm ? ['components'] : ['square', 'dot'];
  if (!isBookProblem || !hasTriangle(scene)) return byVectors;
  if (lacksRange(values)) return ['triangle'];
  const isByAngles = helm ? hasAngles(values) : values.angle1 !== null && values.angle2 !== null;
  return isByAngles ? ['triangle', ...byVectors] : [...byVectors, 'triangle'];
}

export function chooseMethod(scene: Scene, wanted: Method | 'usual'): Method {
  const methods = methodsFor(scene);
  return methods.find((method) => method === wanted) ?? methods[0];
}
