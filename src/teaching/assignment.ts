import type { Attempts } from './attempts.ts';
import type { Exercise } from './exercise.ts';

/** A sheet ready to be done and marked, whether it was generated or is a teacher's own. */
export interface Assignment {
  /** What its pupils' answers and codes name it by. */
  readonly id: string;
  readonly variants: readonly (readonly Exercise[])[];
  /** One for each problem. Answers go by it, so that they follow a problem that is moved. */
  readonly keys: readonly string[];
  /** As the app would write each problem. They count too, in case a tool has since respelt the sheet's file. */
  readonly usualKeys?: readonly string[];
}

export interface PupilWork {
  readonly name: string;
  /** From 1. */
  readonly variant: number;
  /** By problem's key. */
  readonly answers: ReadonlyMap<string, Attempts>;
}
