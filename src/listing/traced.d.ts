// Made by app/node/trace-listing.ts.
declare module '*/sweep.ts?traced' {
  type Ball = { x: number; y: number; vx: number; vy: number; r: number };
  type Recorder = <T extends number | boolean | null>(line: number, name: string, value: T) => T;

  export const source: string;
  export function timeOfImpact(record: Recorder, p: Ball, q: Ball): number | null;
}
