import type { Messages } from '../language/locale.ts';
import { BOTH } from '../physics/types.ts';
import { Scene } from './scene.ts';
import { velocityFormOf } from './velocity.ts';

/** What the pointer and the keys do in a scene that is given in this form. */
export function exploreKeys(
  { values, hasPoints }: Scene,
  { controls: { keys } }: Messages,
): readonly (readonly string[])[] {
  const isInSpace = values.dims === 3;
  const forms = BOTH.map((index) => velocityFormOf(values, index));
  return [
    isInSpace ? keys.turn : values.steer !== 1 && keys.aim,
    hasPoints ? keys.dragPoint : keys.drag,
    isInSpace ? keys.moveInSpace : keys.move,
    values.bearing2 !== null && keys.range,
    (forms.includes('angle') || forms.includes('bearing')) && keys.heading,
    forms.includes('course') && keys.speed,
    ...keys.always,
  ].filter((row) => row !== false);
}
