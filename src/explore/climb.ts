// The plane has no place for a height, nor an angle for a climb. Going back to a form that has one brings them back.
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { BOTH, type SphereIndex } from '../physics/types.ts';
import { fieldOf, vectorFields, type Edit, type Field } from './fields.ts';
import { Scene } from './scene.ts';
import { velocityEdit, velocityFormOf } from './velocity.ts';

const canClimb = ({ values }: Scene, index: SphereIndex) =>
  values.dims === 3 && values[fieldOf('angle', index)] === null;

const climbOf = ({ exact }: Scene, index: SphereIndex) => exact.spheres[index].velocity.z ?? Exact.of(0);

export const dropsThirdDimension = (before: Scene, after: Scene): boolean =>
  BOTH.some(
    (index) =>
      (climbOf(before, index).sign !== 0 && !canClimb(after, index)) ||
      (after.values.dims === 2 && Boolean(before.spheres[index].position.z)),
  );

function climbEdit(next: Scene, earlier: Scene, index: SphereIndex): Edit {
  const { x, y } = next.exact.spheres[index].velocity;
  const velocity = new ExactVec(x, y, climbOf(earlier, index));
  const form = velocityFormOf(next.values, index);
  const isAsLeft = velocity.minus(earlier.exact.spheres[index].velocity).isZero;
  const typed = (fields: Field[]): Edit =>
    Object.fromEntries(fields.map((field) => [field, earlier.values[field]]));
  if (form === 'components' && velocityFormOf(earlier.values, index) === form)
    return typed([fieldOf('vz', index)]);
  // The plane turns a climbing direction into components, which nobody chose.
  if (isAsLeft && velocityFormOf(earlier.values, index) === 'direction')
    return typed([fieldOf('speed', index), ...vectorFields('velocity', index, 3)]);
  return velocityEdit(next.values, index, velocity, form);
}

/** `trail` is the scene at each of its edits, up to the one that `next` is made from. */
export function thirdDimensionEdit(next: Scene, trail: readonly Scene[]): Edit {
  const [last, inSpace] = [trail.at(-1), trail.findLast(({ values }) => values.dims === 3)];
  if (!last || !inSpace) return {};
  const climbs = BOTH.map((index) => {
    const earlier = trail.findLast((scene) => canClimb(scene, index));
    const returns =
      earlier && earlier !== last && canClimb(next, index) && climbOf(earlier, index).sign !== 0;
    return returns ? climbEdit(next, earlier, index) : {};
  });
  const { z1, z2 } = inSpace.values;
  return Object.assign(next.values.dims > last.values.dims ? { z1, z2 } : {}, ...climbs) as Edit;
}
