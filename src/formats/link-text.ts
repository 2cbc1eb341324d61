// Getting a link's keys back out of whatever mail and chat have made of it.

const CLOSING_PUNCTUATION = /[\s.,;:!?)\]>}"'»”’…]/;

export function withoutClosingPunctuation(text: string): string {
  let end = text.length;
  while (CLOSING_PUNCTUATION.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function decoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Also escapes closing punctuation, so that a title's own is not taken for a sentence's. */
export function encoded(text: string): string {
  const whole = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return encodeURIComponent(whole).replace(
    /[.!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** The fragment of a whole address, even one wrapped by a mail filter; or the text itself. */
function fragmentOf(link: string): string {
  const hash = link.indexOf('#');
  if (hash >= 0) return link.slice(hash + 1);
  if (/^\w+=/.test(link)) return link;
  const [, wrapped, plain] = /%23(?:(\w+%3d[^&]*)|(.*))/is.exec(link) ?? [];
  return wrapped ?? plain ?? link;
}

/** Lower-case keys with their decoded values. The last of a repeated key counts. */
export function entriesOf(link: string): Map<string, string> {
  let fragment = fragmentOf(link.trim()).replace(/[\r\n]/g, '');
  for (let round = 0; round < 3 && !fragment.includes('='); round++) fragment = decoded(fragment);
  const pairs = withoutClosingPunctuation(fragment).split(
    /(?:&|%26(?=(?:amp;)?\w+=))(?:amp(?:;|%3b)|#0?38;)*/i,
  );
  return new Map(
    pairs.map((pair) => {
      const [, key = '', value = ''] = /^(.*?)(?:(?:=|%3d)(.*))?$/is.exec(pair) ?? [];
      return [decoded(key).trim().toLowerCase(), decoded(value)];
    }),
  );
}
