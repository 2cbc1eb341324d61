import { advance, type Vec } from '../../math/vector.ts';
import { forBoth, type Impact, type Pair, type ValidScene } from '../types.ts';

/** Both centres at time t, which runs to the duration, not to 1. With no impact given, they go straight. */
export function positionsAt(
  { spheres }: Pick<ValidScene, 'spheres'>,
  impact: Impact | null,
  t: number,
): Pair<Vec> {
  return forBoth((index) =>
    impact && t >= impact.t0
      ? advance(impact.positions[index], impact.velocities[index], t - impact.t0)
      : advance(spheres[index].position, spheres[index].velocity, t),
  );
}
