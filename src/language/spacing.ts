// Messages are typed with plain spaces; those where a line must not break are replaced here.
import type { Language } from './languages.ts';

/** Keeps "r₁ + r₂" and "(8, 3)" on one line. A long equation may break before its "=". */
const formulaSpacing = (text: string): string =>
  text
    .replace(/ ([=≈<>≥+−×]) /g, '\u00a0$1\u00a0')
    .replace(/\S(?:\u00a0?\S){22,}/g, (long) => long.replaceAll('\u00a0=', ' ='))
    .replace(/(\([^ ()]+(?:,| ;)) (?=[−\d])/g, '$1\u00a0');

const frenchSpacing = (text: string): string =>
  formulaSpacing(text)
    .replace(/ ([?!])/g, '\u202f$1')
    .replace(/ ([:;»])/g, '\u00a0$1')
    .replaceAll('« ', '«\u00a0');

const SPACINGS: Record<Language, (text: string) => string> = { en: formulaSpacing, fr: frenchSpacing };

export function respaced<T>(messages: T, language: Language): T {
  if (typeof messages === 'string') return SPACINGS[language](messages) as T;
  if (typeof messages === 'function')
    return ((...parts: unknown[]) => respaced(messages(...parts), language)) as T;
  if (Array.isArray(messages)) return messages.map((message) => respaced(message, language)) as T;
  return Object.fromEntries(
    Object.entries(messages as object).map(([key, value]) => [key, respaced(value, language)]),
  ) as T;
}
