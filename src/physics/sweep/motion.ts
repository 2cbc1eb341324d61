import { forBoth, type CheckedScene, type Impact, type Pair } from '../types.ts';
import { advance, type Vec } from '../../math/vector.ts';

/** Both centres at time t. With no impact given, they go straight. */
export function positionsAt({ spheres }: CheckedScene, impact: Impact | null, t: number): Pair<Vec> {
  return forBoth((index) =>
    impact && t >= impact.t0
      ? advance(impact.positions[index], impact.velocities[index], t - impact.t0)
      : advance(spheres[index].position, spheres[index].velocity, t),
  );
}
