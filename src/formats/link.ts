import type { Language } from '../language/languages.ts';
import type { Reading } from '../scene/refusal.ts';
import { readWholeNumber } from '../language/read-number.ts';
import { writePlain } from '../language/write-number.ts';
import { encoded, entriesOf } from './link-text.ts';
import { KEYS, readSettings, settingsOf, type Setup } from './keys.ts';

const LINK_FORMAT = 1;
const LONGEST_LINK = 8000;

/** Reads a whole address or just its fragment. `language` settles how "1,000" reads when the link names none. */
export function readLink(link: string, language: Language): Reading<Setup> {
  if (link.length > LONGEST_LINK) return { refusal: { kind: 'linkTooLong', limit: LONGEST_LINK } };
  const entries = entriesOf(link);
  const text = entries.get('format') ?? String(LINK_FORMAT);
  const format = readWholeNumber(text, { min: 1, max: 1e9 }, { language });
  if (format.refusal) return { refusal: { kind: 'badValue', key: 'format', text, cause: format.refusal } };
  if (format.value > LINK_FORMAT) return { refusal: { kind: 'newerLink', format: format.value } };
  return readSettings(entries, language);
}

/** Like `readLink`, but text with none of our keys is refused: it must not replace the scene. */
export function readPastedLink(text: string, language: Language): Reading<Setup> {
  if (text.length > LONGEST_LINK) return readLink(text, language);
  const entries = entriesOf(text);
  return KEYS.some((key) => entries.get(key)) ? readLink(text, language) : { refusal: { kind: 'notALink' } };
}

/** The fragment, with its "#". */
export function writeLink(setup: Setup): string {
  const pairs = Object.entries(settingsOf(setup)).map(
    ([key, value]) => `${key}=${typeof value === 'number' ? writePlain(value) : encoded(value)}`,
  );
  return `#${pairs.join('&')}`;
}
