import type { Language } from '../../../src/language/languages.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';

const formatIn = memoiseLast(
  (language: Language) =>
    new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' }),
);

/** A day and its time, from milliseconds since 1970. */
export const timeText = (time: number, language: Language): string => formatIn(language).format(time);
