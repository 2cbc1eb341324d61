// Givens as they were typed, for a statement: a rounded one would lead a pupil to other answers.
import type { Locale } from '../language/locale.ts';
import { localiseText } from '../language/read-number.ts';
import { betweenParts, threeFigures, withUnit } from '../language/write-number.ts';

const hasOwnUnit = (text: string) => /\s\p{L}/u.test(text);

/** One text is a number, and more are a vector. */
export function givenText(texts: readonly string[], unit: string, { language }: Locale): string {
  const isShared = !texts.some(hasOwnUnit);
  const parts = texts.map((text) => {
    const written = localiseText(text, language).replaceAll('-', '−');
    return isShared || hasOwnUnit(text) ? written : withUnit(written, unit);
  });
  const joined = parts.join(betweenParts(language).replace(/ $/, '\u00a0'));
  return withUnit(parts.length > 1 ? `(${joined})` : joined, isShared ? unit : '');
}

/** A formula such as atan(3/4) carries its own measure, and a bearing has three figures. */
export function angleText(text: string, angles: 'axis' | 'bearing', locale: Locale): string {
  const padded = angles === 'bearing' ? threeFigures(text) : text;
  return givenText([padded], /[a-zπ°]/i.test(text) ? '' : '°', locale);
}

export const listed = (items: readonly string[], { language }: Locale): string =>
  new Intl.ListFormat(language === 'en' ? 'en-GB' : language).format(items);

/** "θ ≈ 36.87°" with three figures in its number. */
export const withBearing = (statement: string): string => statement.replace(/[\d.,]+(?=°$)/, threeFigures);
