// The reader stops at its first refusal, however deep in a formula that is found.
import type { Reading, Refusal } from '../refusal.ts';

class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.kind);
    this.refusal = refusal;
  }
}

export function refuse(refusal: Refusal = { kind: 'notANumber' }): never {
  throw new Refused(refusal);
}

export function attempt<T>(read: () => T): Reading<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
