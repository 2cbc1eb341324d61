export interface Range {
  readonly min: number;
  readonly max: number;
}

export const within = (value: unknown, range: Range): value is number =>
  typeof value === 'number' && value >= range.min && value <= range.max;

export const clamp = (value: number, range: Range): number => Math.min(range.max, Math.max(range.min, value));
