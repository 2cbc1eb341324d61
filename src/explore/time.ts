import { Exact } from '../math/exact.ts';
import type { Time } from '../scene/time.ts';
import type { Revealed } from './revealed.ts';

export const impactTimeOf = ({ when }: Revealed): number | undefined => when?.contact?.t0.toNumber();

/** Where the timeline ends. With no limit on the duration, that would hint at a hidden answer. */
export const endTimeOf = ({ when }: Revealed): number => when?.span.toNumber() ?? 1;

/** The clock stops at the end, and wherever going on would give a hidden answer away. */
export function allowedTime(revealed: Revealed, time: Time): Time {
  const t0 = impactTimeOf(revealed);
  if (!revealed.when) return 0;
  if (time === 'impact') return t0 === undefined ? 0 : time;
  return t0 !== undefined && !revealed.where && time > t0 ? 'impact' : Math.min(time, endTimeOf(revealed));
}

export function exactTime(revealed: Revealed, time: Time): Exact {
  const { when } = revealed;
  if (time === 'impact') return when?.contact?.t0 ?? Exact.of(0);
  return when && time >= endTimeOf(revealed) ? when.span : Exact.of(time);
}
