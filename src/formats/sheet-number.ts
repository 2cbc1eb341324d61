// A sheet's number holds all that makes it: version, topics (2 digits), level, count (2), variants, seed (4),
// and a check digit.
import type { Reading } from '../scene/refusal.ts';
import { within } from '../math/range.ts';
import { generateExercises, type GeneratedExercise } from '../teaching/generator.ts';
import { LEVELS, PROBLEM_COUNT, SHEET_TOPICS, VARIANTS, type SheetPlan } from '../teaching/sheet-plan.ts';

const VERSION = 1;

/** Luhn's: it catches any one wrong digit and nearly every swap of neighbours. */
function checkDigit(digits: string): number {
  const sum = Array.from(digits, Number)
    .toReversed()
    .reduce((total, digit, place) => total + (place % 2 === 1 ? digit : digit * 2 - (digit > 4 ? 9 : 0)), 0);
  return (10 - (sum % 10)) % 10;
}

export function writeSheetNumber({ topics, level, count, variants, seed }: SheetPlan): string {
  const mask = SHEET_TOPICS.reduce((sum, topic, bit) => sum + (topics.includes(topic) ? 2 ** bit : 0), 0);
  const padded = (value: number, width: number) => String(value).padStart(width, '0');
  const digits = `${VERSION}${padded(mask, 2)}${level}${padded(count, 2)}${variants}${padded(seed, 4)}`;
  return `${digits}${checkDigit(digits)}`.replace(/\d{4}(?!$)/g, '$&-');
}

export function readSheetNumber(text: string): Reading<SheetPlan> {
  const digits = text.replace(/[\s\p{Pd}\p{Cf}−.]/gu, '');
  if (!/^\d{12}$/.test(digits) || checkDigit(digits.slice(0, -1)) !== Number(digits.at(-1)))
    return { refusal: { kind: 'badSheet' } };
  const part = (from: number, to: number) => Number(digits.slice(from, to));
  if (part(0, 1) > VERSION) return { refusal: { kind: 'newerSheet' } };
  const mask = part(1, 3);
  const plan = {
    topics: SHEET_TOPICS.filter((_, bit) => mask & (2 ** bit)),
    level: part(3, 4),
    count: part(4, 6),
    variants: part(6, 7),
    seed: part(7, 11),
  };
  const isValid =
    part(0, 1) === VERSION &&
    within(mask, { min: 1, max: 15 }) &&
    within(plan.level, LEVELS) &&
    within(plan.count, PROBLEM_COUNT) &&
    within(plan.variants, VARIANTS);
  return isValid ? { value: plan } : { refusal: { kind: 'badSheet' } };
}

/** The number seeds the problems. Its count of variants is left out, so that adding one does not change the others. */
export const generateSheet = (plan: SheetPlan): GeneratedExercise[][] =>
  generateExercises(plan, writeSheetNumber({ ...plan, variants: 1 }));
