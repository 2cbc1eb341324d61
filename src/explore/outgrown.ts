// A game's defaults would give a book's problem wrong answers, so a user's edit takes them away as the scene outgrows
// them. Links never come here: a missing key keeps its meaning.
import { BOTH } from '../physics/types.ts';
import { DEFAULTS, YIELDING, type Edit, type Values } from './fields.ts';
import { editScene, Scene } from './scene.ts';
import { velocityFormOf } from './velocity.ts';

/** Whether the edit chose units, a bearing, points, a range, a course, a clock or a late start. */
function turnsToBook(before: Scene, after: Scene): boolean {
  const [was, is] = [before.values, after.values];
  const hasBearing = (values: Values) => BOTH.some((index) => velocityFormOf(values, index) === 'bearing');
  return (
    (is.coords === 'physics' && (was.coords !== is.coords || was.units !== is.units)) ||
    (hasBearing(is) && !hasBearing(was)) ||
    (after.hasPoints && !before.hasPoints) ||
    (after.hasStarts && !before.hasStarts) ||
    (['within', 'bearing2', 'steer', 'clock'] as const).some(
      (name) => is[name] !== was[name] && was[name] === DEFAULTS[name],
    )
  );
}

export function withoutOutgrownDefaults(before: Scene, after: Scene): Scene {
  const isLeft = (name: (typeof YIELDING)[number]) =>
    after.values[name] === DEFAULTS[name] && !after.values.chosen.includes(name);
  const hasObstacle = ({ exact, hasPoints }: Scene) => hasPoints || exact.spheres[1].velocity.isZero;
  const edit: Edit = {
    ...(isLeft('duration') && turnsToBook(before, after) && { duration: null }),
    ...(isLeft('model') && hasObstacle(before) && !hasObstacle(after) && { model: 'impulse' }),
  };
  return editScene(after, edit).value ?? after;
}
