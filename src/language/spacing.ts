// Messages are typed with plain spaces; those where a line must not break are replaced here.

/** Keeps "r₁ + r₂" and "(8, 3)" on one line. A long equation may break before its "=". */
export const formulaSpacing = (text: string): string =>
  text
    .replace(/ ([=≈<>≥+−×]) /g, '\u00a0$1\u00a0')
    .replace(/\S(?:\u00a0?\S){22,}/g, (long) => long.replaceAll('\u00a0=', ' ='))
    .replace(/(\([^ ()]+(?:,| ;)) (?=[−\d])/g, '$1\u00a0');

export const frenchSpacing = (text: string): string =>
  formulaSpacing(text)
    .replace(/ ([?!])/g, '\u202f$1')
    .replace(/ ([:;»])/g, '\u00a0$1')
    .replaceAll('« ', '«\u00a0');

export function respaced<T>(messages: T, space: (text: string) => string): T {
  if (typeof messages === 'string') return space(messages) as T;
  if (typeof messages === 'function')
    return ((...parts: unknown[]) => respaced(messages(...parts), space)) as T;
  if (Array.isArray(messages)) return messages.map((message) => respaced(message, space)) as T;
  return Object.fromEntries(
    Object.entries(messages as object).map(([key, value]) => [key, respaced(value, space)]),
  ) as T;
}
