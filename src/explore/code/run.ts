import type { Outcome, Sphere } from '../../physics/types.ts';
import type { Scene } from '../scene.ts';
import type { SceneSolution } from '../solution.ts';
import * as anyDuration from './sweep-duration.ts?traced';
import * as space from './sweep-space.ts?traced';
import * as oneStep from './sweep.ts?traced';

/** The shortest program that can solve a scene. */
const programFor = (scene: Scene) =>
  scene.values.dims === 3 ? space : scene.isOneStep ? oneStep : anyDuration;

export const listingOf = (scene: Scene): string => programFor(scene).source;

export interface TraceEntry {
  /** Counts from 0. */
  readonly line: number;
  /** The constant that the line defines, the condition that it tests, or "return". */
  readonly name: string;
  readonly value: number | boolean | null;
}

export interface ListingRun {
  readonly trace: readonly TraceEntry[];
  readonly result: number | null;
  /** What the branch taken claims. */
  readonly outcome: Outcome;
  /** How floating point departs from the exact answer, if it does. */
  readonly error: 'outcome' | 'time' | null;
}

const BRANCHES: Record<string, Outcome> = {
  'c < 0': 'overlap',
  'a === 0': 'no-relative-motion',
  'b >= 0': 'not-approaching',
  'delta < 0': 'miss',
  't > 1': 'too-late',
  't > duration': 'too-late',
};

const ballOf = ({ position, velocity, radius }: Sphere) => ({
  z: 0,
  ...position,
  vx: velocity.x,
  vy: velocity.y,
  vz: velocity.z ?? 0,
  r: radius,
});

export function runListing(truth: SceneSolution): ListingRun {
  const { scene } = truth;
  const trace: TraceEntry[] = [];
  const record = <T extends TraceEntry['value']>(line: number, name: string, value: T) => {
    trace.push({ line, name, value });
    return value;
  };
  const result = programFor(scene).timeOfImpact(
    record,
    ballOf(scene.spheres[0]),
    ballOf(scene.spheres[1]),
    truth.duration?.toNumber() ?? Infinity,
  );
  const taken = trace.find(({ value }) => value === true);
  const isTangent = trace.some(({ name, value }) => name === 'delta' && value === 0);
  const outcome = BRANCHES[taken?.name ?? ''] ?? (isTangent ? 'graze' : 'hit');

  if (outcome !== truth.outcome) return { trace, result, outcome, error: 'outcome' };
  if (result === null || !truth.impact) return { trace, result, outcome, error: null };
  const t0 = truth.impact.t0.toNumber();
  const isWrong = !(Math.abs(result - t0) <= 1e-9 * t0);
  return { trace, result, outcome, error: isWrong ? 'time' : null };
}
