import type { Language } from '../language/languages.ts';
import { withoutClosingPunctuation } from '../language/punctuation.ts';
import { readNumber, readWholeNumber } from '../language/read-number.ts';
import { withProductsSpelt } from '../language/reader/recurring.ts';
import type { Reading, Refusal } from '../language/refusal.ts';
import type { Range } from '../math/range.ts';
import type { Time } from './time.ts';

export type Entries = ReadonlyMap<string, string>;
export type LinkValues = Record<string, string | number | boolean>;
export type Reader<T> = (text: string, language: Language) => Reading<T>;

export function oneOf<T extends string>(words: readonly T[]): Reader<T> {
  return (text) => {
    const value = words.find((candidate) => candidate === text.trim().toLowerCase());
    return value ? { value } : { refusal: { kind: 'unknownWord', words } };
  };
}

export const wholeNumber =
  (range: Range): Reader<number> =>
  (text, language) =>
    readWholeNumber(text, range, { language });

export const flag: Reader<boolean> = (text, language) => {
  const reading = oneOf(['1', '0', 'true', 'false'])(text, language);
  return reading.refusal ? reading : { value: reading.value === '1' || reading.value === 'true' };
};

export const timeUpTo =
  (end: number): Reader<Time> =>
  (text, language) =>
    text.trim().toLowerCase() === 'impact'
      ? { value: 'impact' }
      : numberWithin({ min: 0, max: end })(text, language);

export const numberWithin =
  (range: Range): Reader<number> =>
  (text, language) =>
    readNumber(text, range, { language });

export const NEWEST_FORMAT = 3;

/** Hands out the keys of a link or a file. It notes which were asked for, and the first that was refused. */
export class KeyReader {
  refusal?: Refusal;
  language: Language;
  /** Those that were given. */
  readonly given: readonly string[];
  private entries: Entries;
  private readonly asked = new Set(['format', 'begin', 'end']);
  /** The app wrote the values, so 2.5(3) is a product. Only the app writes a format. */
  private readonly isTidy: boolean;

  constructor(entries: Entries, language: Language, isTidy = entries.has('format')) {
    this.entries = entries;
    this.given = [...entries.keys()];
    this.language = language;
    this.isTidy = isTidy;
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** Those that are not ours, or that this scene has no use for. */
  get unknown(): string[] {
    return this.given.filter((key) => !this.asked.has(key));
  }

  /** Undefined when the key is missing or refused. */
  take<T>(key: string, read: Reader<T>, isProse = false): T | undefined {
    const text = this.entries.get(key);
    this.asked.add(key);
    if (text === undefined) return undefined;
    const primed = text.replace(/(?<=(?<!\p{L}{2})\p{L})'$/u, '′');
    const bare = withoutClosingPunctuation(this.isTidy ? withProductsSpelt(primed) : primed) || text;
    const { value, refusal } = read(isProse ? text : bare, this.language);
    if (refusal) this.refuse({ kind: 'badValue', key, text, cause: refusal });
    return value;
  }

  refuse(refusal: Refusal | undefined): void {
    this.refusal ??= refusal;
  }

  ignore(key: string): void {
    this.asked.delete(key);
  }

  /** Values for whichever keys are missing. */
  underlay(values: LinkValues): void {
    this.entries = new Map([...entriesFrom(values), ...this.entries]);
  }
}

const entriesFrom = (values: Readonly<LinkValues>): Entries =>
  new Map(Object.entries(values).map(([key, value]) => [key, String(value)]));

/** For values that the app itself wrote; null when any is refused. */
export function readWritten<Scene>(
  read: (keys: KeyReader) => Scene,
  values: Readonly<LinkValues>,
): Scene | null {
  const keys = new KeyReader(entriesFrom(values), 'en', true);
  const scene = read(keys);
  return keys.refusal ? null : scene;
}

/** Keys that say nothing of what to open. */
export const isBare = (keys: readonly string[]): boolean =>
  keys.every((key) => key === 'lang' || key === 'page');
