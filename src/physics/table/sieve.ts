// The engine's inner loops: quick tests that pass every pair that matters and few others, for the exact tests to decide.
// They read a packed copy of the spheres' paths, since the spheres themselves are scattered in memory.
import type { Body } from './bodies.ts';
import { delayToPoint, reachOfPair } from './prediction.ts';

/** Far more than the few roundings by which two ways of working out one position can differ. */
const BLUR = 256 * Number.EPSILON;

export class Sieve {
  /** The spheres that passed the last test, which returns how many they are. */
  readonly passed: Int32Array;
  /** Six numbers a sphere: x, y, vx, vy, the radius and t. */
  private readonly paths: Float64Array;
  /** No sphere has yet had a greater |x| + |y|, or |vx| + |vy|. */
  private farthest = 0;
  private fastest = 0;

  constructor(bodies: readonly Body[]) {
    this.passed = new Int32Array(bodies.length);
    this.paths = new Float64Array(6 * bodies.length);
    for (const body of bodies) this.copyPath(body);
  }

  copyPath(body: Body): void {
    const { paths } = this;
    const at = 6 * body.index;
    paths[at] = body.x;
    paths[at + 1] = body.y;
    paths[at + 2] = body.vx;
    paths[at + 3] = body.vy;
    paths[at + 4] = body.radius;
    paths[at + 5] = body.t;
    this.farthest = Math.max(this.farthest, Math.abs(body.x) + Math.abs(body.y));
    this.fastest = Math.max(this.fastest, body.roughSpeed);
  }

  /** Rounding has misplaced no sphere by this much. */
  private blurAt(t: number): number {
    return BLUR * (this.farthest + this.fastest * t);
  }

  /** Those that may be touching the sphere at t. */
  near(body: Body, spheres: readonly number[], t: number): number {
    const { paths, passed } = this;
    const { index } = body;
    const x = body.xAt(t);
    const y = body.yAt(t);
    const radius = body.radius + this.blurAt(t);
    let count = 0;
    for (let place = 0; place < spheres.length; place++) {
      const other = spheres[place] as number;
      const at = 6 * other;
      const since = t - (paths[at + 5] as number);
      const dx = x - (paths[at] as number) - (paths[at + 2] as number) * since;
      const dy = y - (paths[at + 1] as number) - (paths[at + 3] as number) * since;
      const R = 1.001 * (radius + (paths[at + 4] as number));
      if (dx * dx + dy * dy <= R * R && other !== index) passed[count++] = other;
    }
    return count;
  }

  /** Those that may hit the sphere from t on: they are closing, and the quadratic has roots. */
  onCourse(body: Body, spheres: readonly number[], t: number): number {
    const { paths, passed } = this;
    const { vx, vy } = body;
    const x = body.xAt(t);
    const y = body.yAt(t);
    const blur = this.blurAt(t);
    const radius = body.radius + blur;
    const nearlyZero = blur * this.fastest;
    let count = 0;
    for (let place = 0; place < spheres.length; place++) {
      const other = spheres[place] as number;
      const at = 6 * other;
      const since = t - (paths[at + 5] as number);
      const otherVx = paths[at + 2] as number;
      const otherVy = paths[at + 3] as number;
      const dx = x - (paths[at] as number) - otherVx * since;
      const dy = y - (paths[at + 1] as number) - otherVy * since;
      const wx = vx - otherVx;
      const wy = vy - otherVy;
      const R = radius + (paths[at + 4] as number);
      const k = wx * dy - wy * dx;
      // Counted without a branch, which the processor could not foresee.
      passed[count] = other;
      count += +(dx * wx + dy * wy < nearlyZero) & +(k * k < (wx * wx + wy * wy) * R * R);
    }
    return count;
  }

  /** The same as `sphereImpactTime`, to the last bit, without fetching the other sphere from memory. */
  impactTime(body: Body, other: number): number {
    const { paths } = this;
    const at = 6 * other;
    const start = paths[at + 5] as number;
    const vx = paths[at + 2] as number;
    const vy = paths[at + 3] as number;
    const t = Math.max(body.t, start);
    const ax = body.xAt(t);
    const ay = body.yAt(t);
    const bx = (paths[at] as number) + vx * (t - start);
    const by = (paths[at + 1] as number) + vy * (t - start);
    const R = reachOfPair(body.radius + (paths[at + 4] as number), ax, ay, bx, by);
    const speeds = body.roughSpeed + (Math.abs(vx) + Math.abs(vy));
    return t + delayToPoint(ax - bx, ay - by, body.vx - vx, body.vy - vy, R, speeds);
  }
}
