import { Exact } from '../../math/exact.ts';
import { advance } from '../../math/vector.ts';
import { chaseQuadratic } from '../../physics/sweep/steer.ts';
import type { Outcome } from '../../physics/types.ts';
import type { Scene } from '../scene.ts';
import type { SceneSolution } from '../solution.ts';
import { otherThan, type Helm } from '../velocity.ts';
import * as leadInSpace from './lead-space.ts?traced';
import * as lead from './lead.ts?traced';
import * as anyDuration from './sweep-duration.ts?traced';
import * as space from './sweep-space.ts?traced';
import * as oneStep from './sweep.ts?traced';

/** The shortest program that can solve a scene. */
const programFor = (scene: Scene) =>
  scene.values.dims === 3 ? space : scene.isOneStep && !scene.hasStarts ? oneStep : anyDuration;

const leadFor = (scene: Scene) => (scene.values.dims === 3 ? leadInSpace : lead);

export const listingOf = (scene: Scene): string =>
  (scene.values.steer === 0 ? programFor : leadFor)(scene).source;

export interface TraceEntry {
  /** Counts from 0. */
  readonly line: number;
  /** The constant that the line defines, the condition that it tests, or "return". */
  readonly name: string;
  readonly value: number | boolean | string | null;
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

/** As it is at a time. */
const ballOf = ({ position, velocity, radius, start }: Scene['spheres'][0], t: Exact) => ({
  z: 0,
  ...advance(position, velocity, t.toNumber() - start),
  vx: velocity.x,
  vy: velocity.y,
  vz: velocity.z ?? 0,
  r: radius,
});

function recorder() {
  const trace: TraceEntry[] = [];
  const record = <T extends TraceEntry['value']>(line: number, name: string, value: T) => {
    trace.push({ line, name, value });
    return value;
  };
  return { trace, record };
}

const isClose = (found: number, exact: Exact) =>
  Math.abs(found - exact.toNumber()) <= 1e-9 * exact.toNumber();

/** The listing that leads a target. It counts time from setting off, and knows nothing of the other's late start. */
export function runLead(
  scene: Scene,
  helm: Helm,
): Pick<ListingRun, 'trace' | 'result'> & { isMisled: boolean } {
  const { trace, record } = recorder();
  const [own, other] = [scene.spheres[helm.index], scene.spheres[otherThan(helm.index)]];
  const aim = leadFor(scene).leadTarget(
    record,
    ballOf(own, helm.setsOff),
    ballOf(other, helm.setsOff),
    helm.speed.toNumber(),
  );
  // The last line hands on what the lines before it have just shown.
  if (aim) record((trace.at(-1)?.line ?? 0) + 1, 'return', '');
  const truth = chaseQuadratic(helm).roots.find(({ sign }) => sign > 0);
  const agrees = aim && truth ? isClose(aim.t, truth) : !aim && !truth;
  return { trace, result: aim?.t ?? null, isMisled: !agrees && !helm.gap.isZero };
}

/** It counts time from the later start. */
export function runListing(truth: SceneSolution): ListingRun {
  const { scene, start } = truth;
  const { trace, record } = recorder();
  const result = programFor(scene).timeOfImpact(
    record,
    ballOf(scene.spheres[0], start),
    ballOf(scene.spheres[1], start),
    truth.duration?.minus(start).toNumber() ?? Infinity,
  );
  const taken = trace.find(({ value }) => value === true);
  const isTangent = trace.some(({ name, value }) => name === 'delta' && value === 0);
  const outcome = BRANCHES[taken?.name ?? ''] ?? (isTangent ? 'graze' : 'hit');

  if (outcome !== truth.outcome) return { trace, result, outcome, error: 'outcome' };
  if (result === null || !truth.impact) return { trace, result, outcome, error: null };
  return { trace, result, outcome, error: isClose(result, truth.impact.t0.minus(start)) ? null : 'time' };
}
