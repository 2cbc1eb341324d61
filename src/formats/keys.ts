// The one table of keys that links, files and stored scenes hold. docs/formats.md lists them.
import { CODE_LANGUAGES, COUNT_NAMES, COUNTS, SWITCH_NAMES, SWITCHES, TABS } from '../explore/display.ts';
import { ANGLES, COORDS, FIELDS } from '../explore/fields.ts';
import { REVEAL } from '../explore/revealed.ts';
import { LANGUAGES, type Language } from '../language/languages.ts';
import { readNumber, readWholeNumber } from '../language/read-number.ts';
import { withProductsSpelt } from '../language/reader/recurring.ts';
import type { Reading } from '../language/refusal.ts';
import type { Range } from '../math/range.ts';
import { PHYSICAL_SYSTEMS } from '../math/units.ts';
import { MODELS } from '../physics/types.ts';
import { PAGES, PROBLEMS_IN_FILE } from '../route.ts';
import type { Time } from '../scene/time.ts';
import { LESSONS } from '../teaching/lessons/index.ts';
import { VARIANTS } from '../teaching/sheet-plan.ts';
import { withoutClosingPunctuation } from './link-text.ts';
import { unpack } from './packed.ts';
import { readSheetNumber, writeSheetNumber } from './sheet-number.ts';

export const LONGEST_LINK = 8000;
export const LONGEST_TITLE = 120;

export const NEWEST_FORMAT = 2;

export type Entries = ReadonlyMap<string, string>;
export type LinkValues = Record<string, string | number | boolean>;
export type Reader<T> = (text: string, language: Language) => Reading<T>;

export function word<T extends string>(words: readonly T[]): Reader<T> {
  return (text) => {
    const value = words.find((candidate) => candidate === text.trim().toLowerCase());
    return value ? { value } : { refusal: { kind: 'unknownWord', words } };
  };
}

export const wholeNumber =
  (range: Range): Reader<number> =>
  (text, language) =>
    readWholeNumber(text, range, { language });

const number =
  (min: number, max: number): Reader<number> =>
  (text, language) =>
    readNumber(text, { min, max }, { language });

export const flag: Reader<boolean> = (text, language) => {
  const reading = word(['1', '0', 'true', 'false'])(text, language);
  return reading.refusal ? reading : { value: reading.value === '1' || reading.value === 'true' };
};

export const timeUpTo =
  (end: number): Reader<Time> =>
  (text, language) =>
    text.trim().toLowerCase() === 'impact' ? { value: 'impact' } : number(0, end)(text, language);

const sheet: Reader<string> = (text) => {
  const reading = readSheetNumber(text);
  return reading.refusal ? reading : { value: writeSheetNumber(reading.value) };
};

const title: Reader<string> = (value) =>
  value.length > LONGEST_TITLE ? { refusal: { kind: 'textTooLong', limit: LONGEST_TITLE } } : { value };

const own: Reader<string> = (text) => ({ value: keyOf(text) });

const problems: Reader<string> = (value) =>
  value === PROBLEMS_IN_FILE || unpack(value) !== null ? { value } : { refusal: { kind: 'sheetDamaged' } };

/** All but the scene's numbers, the switches and the counts, which have tables of their own in src/scene. */
export const READERS = {
  lang: word(LANGUAGES),
  model: word(MODELS),
  coords: word(COORDS),
  units: word(PHYSICAL_SYSTEMS),
  angles: word(ANGLES),
  dims: wholeNumber({ min: 2, max: 3 }) as Reader<2 | 3>,
  page: word(PAGES),
  tab: word(TABS),
  code: word(CODE_LANGUAGES),
  reveal: wholeNumber({ min: REVEAL.nothing, max: REVEAL.where }),
  viewx: number(-1e14, 1e14),
  viewy: number(-1e14, 1e14),
  viewz: number(-1e14, 1e14),
  vieww: number(0, 2e14),
  viewh: number(0, 2e14),
  lesson: wholeNumber({ min: 1, max: LESSONS.length }),
  step: wholeNumber({ min: 1, max: 99 }),
  sheet,
  title,
  onscreen: flag,
  variant: wholeNumber(VARIANTS),
  own,
  problems,
  pupil: flag,
  class: flag,
  embed: flag,
};

export const KEYS: readonly string[] = [
  ...FIELDS,
  ...Object.keys(READERS),
  ...SWITCH_NAMES.map((name) => SWITCHES[name].key),
  ...COUNT_NAMES.map((name) => COUNTS[name].key),
  't',
  'format',
  'begin',
  'end',
];

/** A key is its letters and digits. Whatever else has crept in, from a "?" to a zero-width space, is dropped. */
export const keyOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The value is undefined when the key is missing. A refusal names the key. */
export function readKey<T>(
  entries: Entries,
  key: string,
  read: Reader<T>,
  language: Language,
): Reading<T | undefined> {
  const text = entries.get(key);
  if (text === undefined) return { value: undefined };
  // Only the app writes a format, and it has kept the product 2.5(3) as that.
  const value = entries.has('format') ? withProductsSpelt(text) : text;
  const reading = read(key === 'title' ? text : withoutClosingPunctuation(value) || text, language);
  return reading.refusal ? { refusal: { kind: 'badValue', key, text, cause: reading.refusal } } : reading;
}
