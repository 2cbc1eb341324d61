// The answers that a time limit cuts short, as they are with none.
import { Exact } from '../math/exact.ts';
import { closestWithin, withinRange, type TimeRange } from '../physics/sweep/closeness.ts';
import type { Timing } from './revealed.ts';

interface PastLimit {
  readonly closest: { readonly t: Exact; readonly distance: Exact } | null;
  readonly within: TimeRange | null;
}

/** Each is null unless it ends after the limit. */
export function pastLimit(timing: Omit<Timing, 'contact'>): PastLimit {
  const { duration, within, a, b } = timing;
  if (!duration) return { closest: null, within: null };
  const unlimited = { ...timing, duration: null };
  const isClosing = a.times(duration).times(2).plus(b).sign < 0;
  const times = within && withinRange(unlimited, within.distance);
  return {
    closest: isClosing ? closestWithin(unlimited) : null,
    within: times && (!times.to || times.to.compare(duration) > 0) ? times : null,
  };
}
