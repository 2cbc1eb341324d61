import { Exact } from '../math/exact.ts';
import type { Revealed } from './revealed.ts';

/** 'impact' stands for t₀ itself, which no decimal may equal. */
export type Time = number | 'impact';

export const impactTimeOf = ({ when }: Revealed): number | undefined => when?.contact?.t0.toNumber();

/** The clock stops where going on would give a hidden answer away. */
export function allowedTime(revealed: Revealed, time: Time): Time {
  const t0 = impactTimeOf(revealed);
  if (!revealed.when) return 0;
  if (t0 === undefined) return time === 'impact' ? 0 : time;
  return time !== 'impact' && !revealed.where && time > t0 ? 'impact' : time;
}

export const timeAsNumber = (revealed: Revealed, time: Time): number =>
  time === 'impact' ? (impactTimeOf(revealed) ?? 0) : time;

export const exactTime = ({ when }: Revealed, time: Time): Exact =>
  time === 'impact' ? (when?.contact?.t0 ?? Exact.of(0)) : Exact.of(time);
