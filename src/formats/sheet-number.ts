// A sheet's number holds all that makes it: a version, the settings and the seed (10 digits) and a check digit.
// Every version has twelve digits, so that an old copy of the app can say that a number is from a newer one.
import { cleaned } from '../language/reader/characters.ts';
import { attempt } from '../language/reader/refuse.ts';
import type { Reading } from '../language/refusal.ts';
import { within, type Range } from '../math/range.ts';
import { generateExercises, type GeneratedExercise } from '../teaching/generator.ts';
import {
  FIRST_TOPICS,
  LEVELS,
  PROBLEM_COUNT,
  SECOND_TOPICS,
  SHEET_TOPICS,
  THIRD_TOPICS,
  VARIANTS,
  type SheetPlan,
  type SheetTopic,
} from '../teaching/sheet-plan.ts';

/** The topics, as a sum of powers of two, then the level, the count and the variants. */
type Settings = readonly [mask: number, level: number, count: number, variants: number];

/** Those of the sheets whose newest topic is among these. */
function masksOf(topics: readonly [SheetTopic, ...SheetTopic[]]): Range {
  const first = SHEET_TOPICS.indexOf(topics[0]);
  return { min: 2 ** first, max: 2 ** (first + topics.length) - 1 };
}

/** Each version's settings are the digits of one number in these bases, after taking off `first`. */
const VERSIONS = [
  { masks: masksOf(FIRST_TOPICS), bases: [100, 10, 100, 10], first: 0, seeds: 10_000 },
  { masks: masksOf(SECOND_TOPICS), bases: [10_000, 3, 30, 4], first: 1, seeds: 10_000 },
  { masks: masksOf(THIRD_TOPICS), bases: [1_000_000, 3, 30, 4], first: 1, seeds: 100 },
] as const;
type Version = (typeof VERSIONS)[number];

const packed = (settings: Settings, { bases, first }: Version) =>
  settings.reduce((sum, value, place) => sum * (bases[place] ?? 1) + value - first, 0);

function unpacked(number: number, { bases, first }: Version): Settings {
  const digit = (place: 0 | 1 | 2 | 3) => {
    const size = bases.slice(place + 1).reduce<number>((product, base) => product * base, 1);
    return (Math.floor(number / size) % bases[place]) + first;
  };
  return [digit(0), digit(1), digit(2), digit(3)];
}

/** Luhn's: it catches any one wrong digit and nearly every swap of neighbours. */
function checkDigit(digits: string): number {
  const sum = Array.from(digits, Number)
    .toReversed()
    .reduce((total, digit, place) => total + (place % 2 === 1 ? digit : digit * 2 - (digit > 4 ? 9 : 0)), 0);
  return (10 - (sum % 10)) % 10;
}

/** In the earliest version that can hold the sheet. */
export function writeSheetNumber({ topics, level, count, variants, seed }: SheetPlan): string {
  const mask = SHEET_TOPICS.reduce((sum, topic, bit) => sum + (topics.includes(topic) ? 2 ** bit : 0), 0);
  const version = VERSIONS.find(({ masks }) => mask <= masks.max) ?? VERSIONS[2];
  const body = packed([mask, level, count, variants], version) * version.seeds + (seed % version.seeds);
  const digits = `${VERSIONS.indexOf(version) + 1}${String(body).padStart(10, '0')}`;
  return `${digits}${checkDigit(digits)}`.replace(/\d{4}(?!$)/g, '$&-');
}

export function readSheetNumber(text: string): Reading<SheetPlan> {
  const digits = attempt(() => cleaned(text)).value?.replace(/[\s.-]/g, '') ?? '';
  if (!/^[1-9]\d{11}$/.test(digits) || checkDigit(digits.slice(0, -1)) !== Number(digits.at(-1)))
    return { refusal: { kind: 'badSheet' } };
  const part = (from: number, to: number) => Number(digits.slice(from, to));
  const version = VERSIONS[part(0, 1) - 1];
  if (!version) return { refusal: { kind: 'newerSheet' } };
  const [mask, level, count, variants] = unpacked(Math.floor(part(1, 11) / version.seeds), version);
  const isValid =
    within(mask, version.masks) &&
    within(level, LEVELS) &&
    within(count, PROBLEM_COUNT) &&
    within(variants, VARIANTS);
  if (!isValid) return { refusal: { kind: 'badSheet' } };
  const topics = SHEET_TOPICS.filter((_, bit) => mask & (2 ** bit));
  return { value: { topics, level, count, variants, seed: part(1, 11) % version.seeds } };
}

/** The number seeds the problems. Its count of variants is left out, so that adding one does not change the others. */
export const generateSheet = (plan: SheetPlan): GeneratedExercise[][] =>
  generateExercises(plan, writeSheetNumber({ ...plan, variants: 1 }));

/** What a sheet is known by whatever its count of variants. A teacher's own sheet's id is left as it is. */
export function familyOf(sheet: string): string {
  const plan = readSheetNumber(sheet).value;
  return plan ? writeSheetNumber({ ...plan, variants: 1 }) : sheet;
}
