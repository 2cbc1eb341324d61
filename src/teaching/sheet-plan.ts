import type { Range } from '../math/range.ts';

export const FIRST_TOPICS = ['when', 'bounce', 'momentum', 'tunnelling'] as const;
export const SECOND_TOPICS = [
  'closest',
  'meeting',
  'direct',
  'sticking',
  'oblique',
  'wall',
  'unknown',
] as const;
export const THIRD_TOPICS = ['letters', 'range', 'energy', 'angle', 'explosion', 'height', 'course'] as const;

/** By the version of sheet number that brought each in. Those numbers hold their places. */
export const SHEET_TOPICS = [...FIRST_TOPICS, ...SECOND_TOPICS, ...THIRD_TOPICS] as const;
export type SheetTopic = (typeof SHEET_TOPICS)[number];

/** As they are offered. */
export const COURSES = {
  geometry: ['when', 'bounce', 'momentum', 'tunnelling'],
  physics: ['direct', 'sticking', 'unknown', 'explosion', 'height'],
  mechanics: ['letters', 'range', 'energy', 'wall', 'oblique', 'angle'],
  navigation: ['closest', 'meeting', 'course'],
} as const satisfies Record<string, readonly SheetTopic[]>;

export const COURSE_NAMES = Object.keys(COURSES) as (keyof typeof COURSES)[];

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

/** The newest numbers hold only a seed's last two digits, so those change too. */
export function withNewSeed(plan: Omit<SheetPlan, 'seed'> & { readonly seed?: number }): SheetPlan {
  const seed = Math.floor(Math.random() * SEEDS);
  return seed % 100 === (plan.seed ?? NaN) % 100 ? withNewSeed(plan) : { ...plan, seed };
}
