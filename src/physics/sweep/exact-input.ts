import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { forBoth, type Model, type Pair, type ValidScene } from '../types.ts';

export interface ExactSphere {
  readonly position: ExactVec;
  readonly velocity: ExactVec;
  readonly radius: Exact;
  readonly mass: Exact;
}

/** Unlike in `solve`, both radii may be 0. */
export interface ExactInput {
  readonly spheres: Pair<ExactSphere>;
  readonly model: Model;
  readonly restitution: Exact;
  /** Null for no limit. */
  readonly duration: Exact | null;
  /** No earlier time counts. It is 0 when missing. */
  readonly start?: Exact;
}

/** Reads each number as the decimal it prints as, and fills in what is missing. */
export function exactInputOf(scene: ValidScene): ExactInput {
  const { model = 'mirror', restitution = 1, duration = 1, dimensions } = scene;
  const exactVec = ({ x, y, z = 0 }: Vec) => ExactVec.of(vec(x, y, dimensions === 3 ? z : undefined));
  const spheres = forBoth((index): ExactSphere => {
    const { position, velocity, radius, mass = 1 } = scene.spheres[index];
    return {
      position: exactVec(position),
      velocity: exactVec(velocity),
      radius: Exact.of(radius),
      mass: Exact.of(mass),
    };
  });
  return { spheres, model, restitution: Exact.of(restitution), duration: Exact.of(duration) };
}

/** The default for a span of time. With no limit, only the caller can say where to stop. */
export function finiteDuration({ duration }: Pick<ExactInput, 'duration'>): Exact {
  if (!duration) throw new RangeError('With no limit on the duration, a span must be given.');
  return duration;
}
