// The same table run with a fixed time step, kept whole like a Run.
import { FixedStepper } from '../physics/table/fixed-step.ts';
import type { Motion } from '../physics/table/types.ts';
import type { WholeTable } from './crowd.ts';
import { Paths } from './paths.ts';
import { MOST_EVENTS } from './view.ts';

const MOST_STEPS = 100_000;

export interface Tally {
  readonly found: number;
  readonly missed: number;
  readonly escaped: number;
}

export interface FixedMoment extends Tally {
  /** The time of the last step. */
  readonly t: number;
  readonly motions: readonly Motion[];
  readonly hasEscaped: (sphere: number) => boolean;
}

export class FixedRun {
  readonly rate: number;
  reached = 0;
  status: 'working' | 'done' | 'stopped' = 'working';
  private readonly duration: number;
  private readonly stepper: FixedStepper;
  private readonly paths: Paths;
  /** After each number of steps. */
  private readonly tallies: Tally[] = [{ found: 0, missed: 0, escaped: 0 }];
  /** The step in which each sphere first went through a wall. */
  private readonly escapes = new Map<number, number>();

  constructor(table: WholeTable, rate: number) {
    this.rate = rate;
    this.duration = table.duration;
    this.stepper = new FixedStepper(table);
    this.paths = new Paths(table.spheres);
  }

  /** Takes the next step. */
  advance(): void {
    const steps = this.tallies.length;
    const before = this.tallies.at(-1) as Tally;
    if (steps / this.rate > this.duration) this.status = 'done';
    else if (steps > MOST_STEPS || before.found > MOST_EVENTS) this.status = 'stopped';
    if (this.status !== 'working') return;
    const t = (this.reached = steps / this.rate);
    const { bounced, found, missed, escaped } = this.stepper.stepTo(t);
    for (const body of bounced) this.paths.add(body.index, steps, t, body.motionAt(t));
    for (const { index } of escaped) if (!this.escapes.has(index)) this.escapes.set(index, steps);
    this.tallies.push({
      found: before.found + found,
      missed: before.missed + missed,
      escaped: this.escapes.size,
    });
  }

  /** The loop knows nothing between its steps, so this is the last one by that time. */
  momentAt(time: number): FixedMoment {
    const steps = Math.min(this.tallies.length - 1, Math.floor(time * this.rate + 1e-9));
    const t = steps / this.rate;
    return {
      ...(this.tallies[steps] as Tally),
      t,
      motions: this.paths.motionsAt(t, steps),
      hasEscaped: (sphere) => (this.escapes.get(sphere) ?? Infinity) <= steps,
    };
  }
}
