import type { Range } from '../math/range.ts';

export const FIRST_TOPICS = ['when', 'bounce', 'momentum', 'tunnelling'] as const;
export const MORE_TOPICS = [
  'closest',
  'meeting',
  'direct',
  'sticking',
  'oblique',
  'wall',
  'unknown',
] as const;
/** Sheet numbers hold their places. */
export const SHEET_TOPICS = [...FIRST_TOPICS, ...MORE_TOPICS] as const;
export type SheetTopic = (typeof SHEET_TOPICS)[number];

export const LEVELS: Range = { min: 1, max: 3 };
export const PROBLEM_COUNT: Range = { min: 1, max: 30 };
export const VARIANTS: Range = { min: 1, max: 4 };
const SEEDS = 10_000;

export interface SheetPlan {
  readonly topics: readonly SheetTopic[];
  readonly level: number;
  readonly count: number;
  readonly variants: number;
  readonly seed: number;
}

export const FIRST_PLAN: Omit<SheetPlan, 'seed'> = { topics: ['when'], level: 1, count: 6, variants: 1 };

export const withNewSeed = (plan: Omit<SheetPlan, 'seed'>): SheetPlan => ({
  ...plan,
  seed: Math.floor(Math.random() * SEEDS),
});
