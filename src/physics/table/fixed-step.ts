// The usual game loop, for comparison: move everything by one step, then bounce whatever overlaps and is closing.
// A swept test runs beside it, only to count what it misses.
import { bodiesOf, Body, Wall, type Struck } from './bodies.ts';
import { closingSpeed, contactAt, gapAt } from './contact.ts';
import { delayTo } from './prediction.ts';
import type { TableInput } from './types.ts';

export interface StepReport {
  /** The spheres whose velocity has changed. */
  readonly bounced: Set<Body>;
  readonly found: number;
  /** Contacts that happened during the step, and were over, or too deep to be closing, at its end. */
  readonly missed: number;
  /** The spheres whose centre has gone through a wall. */
  readonly escaped: Body[];
}

function crosses({ x, y, vx, vy }: Body, wall: Wall, step: number): boolean {
  const [before, after] = [wall.across(x, y), wall.across(x + vx * step, y + vy * step)];
  if (before > 0 === after > 0) return false;
  const delay = (step * before) / (before - after);
  return wall.endAt(wall.along(x + vx * delay, y + vy * delay)) === null;
}

export class FixedStepper {
  readonly bodies: readonly Body[];
  private readonly walls: readonly Wall[];
  private readonly restitution: number;
  /** Each sphere with the stretch of x that it covers in this step. */
  private readonly spans: { body: Body; left: number; right: number }[];

  constructor({ spheres, walls = [], restitution = 1 }: TableInput) {
    this.bodies = bodiesOf(spheres);
    this.walls = walls.map((wall, index) => new Wall(wall, index, restitution));
    this.restitution = restitution;
    this.spans = this.bodies.map((body) => ({ body, left: 0, right: 0 }));
  }

  /** Sweep and prune: only spheres whose stretches of x overlap can meet. */
  private visitPairs(t: number, visit: (body: Body, obstacle: Struck) => void): void {
    const { spans } = this;
    for (const span of spans) {
      const { x, radius } = span.body;
      span.left = Math.min(x, span.body.xAt(t)) - radius;
      span.right = Math.max(x, span.body.xAt(t)) + radius;
    }
    spans.sort((one, other) => one.left - other.left);
    for (const [place, { body, right }] of spans.entries()) {
      for (let next = place + 1, span = spans[next]; span && span.left <= right; span = spans[++next])
        visit(body, span.body);
      for (const wall of this.walls) visit(body, wall);
    }
  }

  stepTo(t: number): StepReport {
    const pairs: { body: Body; obstacle: Struck; meets: boolean }[] = [];
    const escaped: Body[] = [];
    this.visitPairs(t, (body, obstacle) => {
      const step = t - body.t;
      const meets = delayTo(body, obstacle) <= step;
      if (meets || gapAt(body, obstacle, t) <= 0) pairs.push({ body, obstacle, meets });
      if (obstacle instanceof Wall && crosses(body, obstacle, step)) escaped.push(body);
    });
    for (const body of this.bodies) body.moveTo(t);
    const bounced = new Set<Body>();
    let [found, missed] = [0, 0];
    for (const { body, obstacle, meets } of pairs) {
      if (gapAt(body, obstacle, t) <= 0 && delayTo(body, obstacle) < Infinity) {
        for (const each of this.bounce(body, obstacle, t)) bounced.add(each);
        found++;
      } else if (meets) missed++;
    }
    return { bounced, found, missed, escaped };
  }

  private bounce(one: Body, other: Struck, t: number): Body[] {
    const contact = contactAt(one, other, t);
    const { body, obstacle, nx, ny } = contact;
    const pushed = obstacle instanceof Body ? [body, obstacle] : [body];
    const e = obstacle instanceof Wall ? obstacle.restitution : this.restitution;
    const impulse = ((1 + e) * closingSpeed(contact)) / pushed.reduce((sum, { mass }) => sum + 1 / mass, 0);
    for (const each of pushed) {
      const change = (each === body ? impulse : -impulse) / each.mass;
      each.setVelocity(each.vx + change * nx, each.vy + change * ny);
    }
    return pushed;
  }
}
