import { hasSphereKey } from '../explore/keys.ts';
import { textOf } from '../language/given.ts';
import type { Language } from '../language/languages.ts';
import { readWholeNumber } from '../language/read-number.ts';
import type { Reading } from '../language/refusal.ts';
import { isBare, KeyReader, NEWEST_FORMAT, type Entries } from '../scene/keys.ts';
import { keyOf, LONGEST_LINK } from './keys.ts';
import { encoded, encodedNumber, findFragment, linkIn, pairsOf, withoutTrailingWords } from './link-text.ts';
import { readSavedView, writeSavedView, type OpenedView, type SavedView } from './saved-view.ts';

/** The last of a repeated key counts. */
const entriesOf = (fragment: string) =>
  new Map(pairsOf(fragment).flatMap(([text, value]) => (keyOf(text) ? [[keyOf(text), value] as const] : [])));

/** The keys that the app has a use for, and that have a value. */
function oursAmong(entries: Entries): string[] {
  const keys = new KeyReader(entries, 'en');
  readSavedView(keys);
  const unknown = new Set(keys.unknown);
  return keys.given.filter((key) => !unknown.has(key) && entries.get(key));
}

/** The fragment's keys; with none, the query's, if they are plainly ours and not the host's. */
function entriesIn(link: string): Map<string, string> {
  const [, query, after] = /^[^#?]*\?([^#]*)(?:#(.*))?$/s.exec(link) ?? [];
  const fragment = findFragment(link);
  if (query === undefined || after || (after === undefined && fragment !== link.trim()))
    return entriesOf(fragment);
  const entries = entriesOf(query);
  const keys = [...entries.keys()];
  const isOurs = hasSphereKey(keys) || (oursAmong(entries).length === keys.length && !isBare(keys));
  return isOurs ? entries : new Map();
}

/** Reads a whole address or just its fragment. `language` settles how "1,000" reads when the link names none. */
export function readLink(link: string, language: Language): Reading<OpenedView> {
  if (link.length > LONGEST_LINK) return { refusal: { kind: 'linkTooLong', limit: LONGEST_LINK } };
  const entries = entriesIn(link);
  if (entries.has('begin') && !entries.has('end')) return { refusal: { kind: 'linkCutShort' } };
  const text = entries.get('format') ?? '1';
  const format = readWholeNumber(text, { min: 1, max: 1e9 }, { language });
  if (format.refusal) return { refusal: { kind: 'badValue', key: 'format', text, cause: format.refusal } };
  if (format.value > NEWEST_FORMAT) return { refusal: { kind: 'newerLink', format: format.value } };
  return readSavedView(new KeyReader(entries, language));
}

/** Finds the link among other words or in embed code. Text with none of our keys must not replace the scene. */
export function readPastedLink(text: string, language: Language): Reading<OpenedView> {
  const link = linkIn(text, LONGEST_LINK);
  if (link.length > LONGEST_LINK) return readLink(link, language);
  if (oursAmong(entriesIn(link)).length === 0) return { refusal: { kind: 'notALink' } };
  const whole = readLink(link, language);
  const reading = whole.refusal ? readLink(withoutTrailingWords(link), language) : whole;
  // Embed code opens in the app that it is pasted into, not in an embed's layout.
  return reading.value ? { value: { ...reading.value, embedded: false } } : whole;
}

/** The fragment, with its "#". A link cut short is often a valid other scene, so it marks both its ends. */
export function writeLink(saved: SavedView): string {
  const pairs = Object.entries(writeSavedView(saved)).map(
    ([key, value]) =>
      `${key}=${typeof value === 'number' ? textOf(value) : (key === 'title' ? encoded : encodedNumber)(String(value))}`,
  );
  return `#begin=1&${pairs.join('&')}&end=1`;
}
