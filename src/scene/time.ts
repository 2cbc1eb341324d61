/** 'impact' stands for t₀ itself, which no decimal may equal. */
export type Time = number | 'impact';

/** What the clock runs over. */
export interface Timeline {
  readonly end: number;
  /** The one impact that it marks. */
  readonly t0?: number;
  /** Of a chain, whose clock ends at 1: every impact, that one among them. */
  readonly impacts?: readonly number[];
  readonly canPlay: boolean;
  readonly stopsAtImpact: boolean;
  /** How long it takes to play; the usual time when missing. */
  readonly seconds?: number;
  /** The furthest that one frame may go from a time. */
  readonly reachFrom?: (t: number) => number;
}
