// Many spheres among walls. Each sphere keeps its earliest predicted impact in a queue. The engine jumps to the first of
// them all, resolves every contact of that instant together, and predicts again for the spheres that it has pushed.
import { Engine, eventOf } from './engine.ts';
import type { Simulation, TableEvent, TableInput } from './types.ts';

/**
 * Moves spheres among walls from impact to impact, in floating point and with no time step.
 * Throws a RangeError that names whatever is outside the limits or starts overlapping.
 */
export function simulate(table: TableInput): Simulation {
  const engine = new Engine(table);
  const { duration, maxEvents = 1_000_000 } = table;
  const events: TableEvent[] = [];
  let stoppedAt: number | null = null;
  while (stoppedAt === null) {
    const bounce = engine.next();
    if (!bounce) break;
    // Contacts that are solved together are never split, so the last few places may stay empty.
    const fits = events.length + bounce.pushes.length <= maxEvents;
    if (fits) {
      engine.apply(bounce);
      for (const { contact } of bounce.pushes) events.push(eventOf(bounce.t, contact));
    }
    if (!fits || events.length === maxEvents) stoppedAt = bounce.t;
  }
  const time = stoppedAt ?? duration;
  return {
    events,
    final: engine.bodies.map((body) => body.motionAt(time)),
    time,
    reachedMaxEvents: stoppedAt !== null,
  };
}
