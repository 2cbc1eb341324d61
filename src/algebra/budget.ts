// Algebra can grow without bound, so it is paid for from a budget. The budget counts operations and not
// time, so a problem is refused, or not, alike on every machine.

export type BeyondCause = 'tooMuchWork' | 'highDegree' | 'angleForm' | 'angleAsNumber' | 'noValue';

class Beyond extends Error {
  readonly why: BeyondCause;

  constructor(why: BeyondCause) {
    super(why);
    this.why = why;
  }
}

export function giveUp(why: BeyondCause): never {
  throw new Beyond(why);
}

let left = Infinity;

export function spend(work: number): void {
  left -= work;
  if (left < 0) giveUp('tooMuchWork');
}

export type Budgeted<T> =
  | { readonly value: T; readonly beyond?: undefined }
  | { readonly value?: undefined; readonly beyond: BeyondCause };

/** Within another budget, it draws on that one too. */
export function withinBudget<T>(budget: number, work: () => T): Budgeted<T> {
  const outer = left;
  const start = (left = Math.min(outer, budget));
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Beyond) return { beyond: error.why };
    throw error;
  } finally {
    // Infinity less Infinity is NaN, which would never run out again.
    left = outer === Infinity ? outer : outer - (start - left);
  }
}
