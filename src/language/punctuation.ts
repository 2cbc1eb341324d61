// Getting a link's keys back out of whatever mail and chat have made of it.

const CLOSING_PUNCTUATION = /[\s.,;:!?)\]>}"'`*»”’…。]/;

/** A bracket that closes one of the text's own, as in atan(3/4), stays. */
export function withoutClosingPunctuation(text: string): string {
  // The prime of e′.
  if (/[=.]e'$/.test(text)) return text;
  let end = text.length;
  let spare = text.split(/[)\]]/).length - text.split(/[([]/).length;
  for (; CLOSING_PUNCTUATION.test(text.charAt(end - 1)); end--)
    if (')]'.includes(text.charAt(end - 1)) && spare-- <= 0) break;
  return text.slice(0, end);
}
