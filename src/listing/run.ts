import type { Outcome, Sphere } from '../physics/types.ts';
import type { SceneSolution } from '../scene/solution.ts';
import { source, timeOfImpact } from './sweep.ts?traced';

export const LISTING = source;

export interface TraceEntry {
  /** Counts from 0. */
  readonly line: number;
  /** The constant that the line defines, the condition that it tests, or "return". */
  readonly name: string;
  readonly value: number | boolean | null;
}

export interface Run {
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
};

const ballOf = ({ position, velocity, radius }: Sphere) => ({
  ...position,
  vx: velocity.x,
  vy: velocity.y,
  r: radius,
});

export function runListing(truth: SceneSolution): Run {
  const { scene } = truth;
  const trace: TraceEntry[] = [];
  const record = <T extends TraceEntry['value']>(line: number, name: string, value: T) => {
    trace.push({ line, name, value });
    return value;
  };
  const result = timeOfImpact(record, ballOf(scene.spheres[0]), ballOf(scene.spheres[1]));
  const taken = trace.find(({ value }) => value === true);
  const isTangent = trace.some(({ name, value }) => name === 'delta' && value === 0);
  const outcome = BRANCHES[taken?.name ?? ''] ?? (isTangent ? 'graze' : 'hit');

  if (outcome !== truth.outcome) return { trace, result, outcome, error: 'outcome' };
  if (result === null || !truth.impact) return { trace, result, outcome, error: null };
  const t0 = truth.impact.t0.toNumber();
  const isWrong = !(Math.abs(result - t0) <= 1e-9 * t0);
  return { trace, result, outcome, error: isWrong ? 'time' : null };
}
