// A priority queue with one time for each sphere, kept as a knock-out tournament that the earliest wins. Unlike a heap
// it changes a time in place, so nothing out of date piles up.

export class Queue {
  private readonly times: Float64Array;
  /** The winner of match m, which is between the winners of matches 2m and 2m + 1. The spheres themselves come last. */
  private readonly winners: Int32Array;

  /** Every sphere's time must be set before the first is asked for. */
  constructor(count: number) {
    this.times = new Float64Array(count);
    this.winners = new Int32Array(2 * count);
    for (let sphere = 0; sphere < count; sphere++) this.winners[count + sphere] = sphere;
  }

  get first(): number {
    return this.winners[1] ?? 0;
  }

  get firstTime(): number {
    return this.times[this.first] ?? Infinity;
  }

  /** Plays the sphere's matches again, up to the final. */
  set(sphere: number, t: number): void {
    const { times, winners } = this;
    times[sphere] = t;
    let winner = sphere;

    for (let match = times.length + sphere; match > 1; match >>= 1) {
      const rival = winners[match ^ 1] as number;
      // A mask of all ones if the rival wins: a branch here is one that the processor cannot foresee.
      winner ^= (winner ^ rival) & (0 - +((times[rival] as number) < (times[winner] as number)));
      winners[match >> 1] = winner;
    }
  }
}
