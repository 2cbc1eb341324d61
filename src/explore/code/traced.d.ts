// Made by app/node/trace-listing.ts.
declare module '*.ts?traced' {
  type Ball = Record<'x' | 'y' | 'z' | 'vx' | 'vy' | 'vz' | 'r', number>;
  type Recorder = <T extends number | boolean | null>(line: number, name: string, value: T) => T;
  export const source: string;
  export function timeOfImpact(record: Recorder, p: Ball, q: Ball, duration: number): number | null;
  export function leadTarget(record: Recorder, p: Ball, q: Ball, speed: number): { t: number } | null;
}
