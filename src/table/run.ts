// A table's run, kept whole. It is worked out a slice at a time, so that no table can freeze the page.
import { bisectRight } from 'd3-array';
import { length } from '../math/vector.ts';
import { Body } from '../physics/table/bodies.ts';
import { Engine, eventOf, type Bounce } from '../physics/table/engine.ts';
import type { Motion, TableEvent } from '../physics/table/types.ts';
import type { WholeTable } from './crowd.ts';
import { Paths } from './paths.ts';
import { MOST_EVENTS } from './view.ts';

const BURST_FRAMES = 300;

export interface TableImpact extends TableEvent {
  readonly impulse: number;
  readonly restitution: number;
  readonly isCollapse: boolean;
  /** The impacts from `first` up to but not including `end` were solved together. */
  readonly first: number;
  readonly end: number;
}

export interface TableTotals {
  readonly px: number;
  readonly py: number;
  readonly energy: number;
}

export function addUpTable({ spheres }: WholeTable, motions: readonly Motion[]): TableTotals {
  let [px, py, energy] = [0, 0, 0];
  for (const [index, { velocity }] of motions.entries()) {
    const mass = spheres[index]?.mass ?? 0;
    px += mass * velocity.x;
    py += mass * velocity.y;
    energy += (mass * (velocity.x ** 2 + velocity.y ** 2)) / 2;
  }
  return { px, py, energy };
}

/** The size that a momentum is small or large beside: what it would be if all moved one way. */
export const momentumSize = ({ spheres }: WholeTable): number =>
  spheres.reduce((sum, { mass, velocity }) => sum + mass * length(velocity), 0);

export class Run {
  readonly table: WholeTable;
  readonly paths: Paths;
  readonly impacts: TableImpact[] = [];
  /** All is known up to this time. */
  reached = 0;
  status: 'working' | 'done' | 'stopped' = 'working';
  private readonly times: number[] = [];
  private readonly engine: Engine;

  constructor(table: WholeTable) {
    this.table = table;
    this.paths = new Paths(table.spheres);
    this.engine = new Engine(table);
  }

  /** Works out the next bounce. */
  advance(): void {
    const bounce = this.engine.next();
    this.reached = bounce?.t ?? this.table.duration;
    if (!bounce) this.status = 'done';
    else if (this.impacts.length + bounce.pushes.length > MOST_EVENTS) this.status = 'stopped';
    else this.record(bounce);
  }

  private record(bounce: Bounce): void {
    const { t, restitution, isCollapse, pushes } = bounce;
    const first = this.impacts.length;
    const end = first + pushes.length;
    this.engine.apply(bounce);
    for (const { contact, impulse } of pushes) {
      const { sphere, other, wall, normal } = eventOf(t, contact);
      this.impacts.push({ t, sphere, other, wall, normal, impulse, restitution, isCollapse, first, end });
      this.times.push(t);
      for (const body of [contact.body, contact.obstacle])
        if (body instanceof Body) this.paths.add(body.index, end, t, body.motionAt(t));
    }
  }

  countBy(t: number): number {
    return bisectRight(this.times, t);
  }

  /** How far one frame may go. A burst of impacts slows the clock, but by a few seconds at most. */
  reachFrom(t: number): number {
    const most = Math.max(3, this.table.spheres.length, Math.round(this.impacts.length / BURST_FRAMES));
    return Math.max(t, this.times[this.countBy(t) + most] ?? this.reached);
  }
}

/** Advances a run until it is finished or the slice is spent, and returns it. */
export function workOn<Work extends Pick<Run, 'status' | 'advance'>>(
  run: Work,
  slice: { ms: number; advances: number },
): Work {
  const until = performance.now() + slice.ms;
  for (let count = 0; run.status === 'working' && count < slice.advances; count++) {
    run.advance();
    if (performance.now() > until) break;
  }
  return run;
}
