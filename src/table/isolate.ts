// One impact of a run as a problem of its own, in numbers short enough to work by hand. They are rounded no further
// than leaves the run's own time and normal, so that the working agrees both with a calculator and with the run.
import { editScene, sceneFrom, type Scene } from '../explore/scene.ts';
import { solveScene } from '../explore/solution.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { roundStep, snap, snapPoint } from '../math/snap.ts';
import { advance, distance, dot, length, ORIGIN, perpendicular, subtract } from '../math/vector.ts';
import { MASS } from '../physics/limits.ts';
import { Wall } from '../physics/table/bodies.ts';
import type { Motion, TableEvent } from '../physics/table/types.ts';
import { motionOn } from './paths.ts';
import type { Run, TableImpact } from './run.ts';

/** A sphere and the flat side of a wall. */
export interface WallProblem {
  readonly position: ExactVec;
  readonly velocity: ExactVec;
  readonly radius: Exact;
  /** A point of the wall, and its unit normal on the sphere's side. */
  readonly point: ExactVec;
  readonly normal: ExactVec;
  readonly restitution: Exact;
}

export type Isolated = {
  /** The run's time at which the problem starts. */
  readonly start: number;
  /** They were not yet on these paths at the start: the paths are traced back. */
  readonly isTracedBack: boolean;
} & (
  | { readonly scene: Scene; readonly wall?: undefined }
  | { readonly wall: WallProblem; readonly scene?: undefined }
);

/** What another page is told of the impact that it was handed. */
export interface Handover {
  /** From 1. */
  readonly number: number;
  readonly event: TableEvent;
  /** Missing on a page that has no clock. */
  readonly start?: number;
}

/** How far the time and the normal may stray, and the digits to try. The working stands beside the run's own figures. */
export const ROUNDINGS = {
  working: { close: 1e-6, digits: [6, 9, 12, 15] },
  handover: { close: 1e-3, digits: [2, 3, 4, 6, 9, 12, 15] },
};

const stepFor = (size: number, digits: number) => roundStep(Math.max(size, 1e-100) * 10 ** -digits, [1]);

/** A round time between the two. */
function roundTimeFrom(low: number, high: number): number {
  for (let digits = 2; digits <= 12 && low > 0; digits++) {
    const step = stepFor(low, digits);
    const time = Number((Math.ceil(low / step - 1e-6) * step).toPrecision(14));
    if (time <= low + (high - low) / 4 + 1e-12 * high) return time;
  }
  return low;
}

/** Null for a collapse, which no pair has alone, and where the spheres are too small beside their coordinates for any rounding to keep the impact. */
export function isolate(run: Run, impact: TableImpact, rounding = ROUNDINGS.working): Isolated | null {
  const { close } = rounding;
  const { t, sphere, other, normal, restitution, first } = impact;
  const [one, two] = [run.table.spheres[sphere], run.table.spheres[other ?? -1]];
  const wallInput = run.table.walls[impact.wall ?? -1];
  if (!one || impact.isCollapse) return null;
  const leg = run.paths.legAfter(sphere, first);
  const wall = wallInput && new Wall(wallInput, 0, 1);
  const touched = advance(motionOn(leg, t).position, normal, -one.radius);
  const isFlat = wall && Math.abs(normal.x * wall.ux + normal.y * wall.uy) < 1e-9;
  const end = wall && (distance(touched, wall.from) < distance(touched, wall.to) ? wall.from : wall.to);
  const otherLeg = end ? { t: 0, position: end, velocity: ORIGIN } : run.paths.legAfter(other ?? 0, first);
  const R = one.radius + (two?.radius ?? 0);
  const speed = length(subtract(leg.velocity, otherLeg.velocity));
  const since = Math.max(leg.t, otherLeg.t);
  const lead = roundStep(R / speed);

  function attempt(start: number, digits: number): Isolated | null {
    const rounded = ({ position, velocity }: Motion): Motion => ({
      position: snapPoint(position, stepFor(R, digits)),
      velocity: snapPoint(velocity, stepFor(speed, digits)),
    });
    const [a, b] = [rounded(motionOn(leg, start)), rounded(motionOn(otherLeg, start))];
    const common = { start, isTracedBack: start < since - 1e-12 * t };
    const agrees = (t0: number) => Math.abs(start + t0 - t) <= close * Math.min(t || lead, 10 * lead);
    if (!one) return null;
    if (wall && isFlat) {
      const n = snapPoint(normal, stepFor(1, digits));
      const t0 = (dot(subtract(a.position, wall.from), n) - R) / -dot(a.velocity, n);
      const [position, velocity, point] = [
        ExactVec.of(a.position),
        ExactVec.of(a.velocity),
        ExactVec.of(wall.from),
      ];
      const problem = {
        position,
        velocity,
        point,
        normal: ExactVec.of(n),
        radius: Exact.of(R),
        restitution: Exact.of(restitution),
      };
      return t0 >= 0 && agrees(t0) ? { ...common, wall: problem } : null;
    }
    const { value: scene } = editScene(sceneFrom({}), {
      x1: a.position.x,
      y1: a.position.y,
      vx1: a.velocity.x,
      vy1: a.velocity.y,
      r1: one.radius,
      m1: one.mass,
      x2: b.position.x,
      y2: b.position.y,
      vx2: b.velocity.x,
      vy2: b.velocity.y,
      // A wall's end is a point that nothing moves.
      r2: two?.radius ?? 0,
      m2: two?.mass ?? Math.min(MASS.max, roundStep(one.mass / close, [1])),
      e: restitution,
      model: 'impulse',
      duration: Math.max(1, roundStep(Math.max(1e-100, 1.4 * (t - start)))),
    });
    const found = scene && solveScene(scene).impact;
    const isSame =
      found &&
      agrees(found.t0.toNumber()) &&
      Math.abs(dot(found.normal.toVec(), perpendicular(normal))) < 10 * close;
    return scene && isSame ? { ...common, scene } : null;
  }

  // With next to no time between their last impact and this one, there would be nothing to see or to solve.
  const starts = t - since > lead / 100 || t === 0 ? [roundTimeFrom(since, t)] : [];
  for (const start of [...starts, snap(t - lead, roundStep(lead / 10, [1]))])
    for (const digits of rounding.digits) {
      const problem = attempt(start, digits);
      if (problem) return problem;
    }
  return null;
}
