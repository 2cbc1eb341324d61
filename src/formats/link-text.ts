import { withoutClosingPunctuation } from '../language/punctuation.ts';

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

/** A number keeps the signs that an address may hold, so that it can be read on a board. */
export const encodedNumber = (text: string): string =>
  encodeURIComponent(text).replace(/%2F|%2B|%5E/g, decodeURIComponent);

/** The fragment of a whole address, however often mail filters have escaped its "#"; or the text itself. */
export function findFragment(text: string): string {
  const link = text.trim();
  // Words before it may have a "#" of their own.
  const hash = /#(?=[^\s#]*(?:=|%3d))/i.exec(link)?.index ?? link.indexOf('#');
  if (hash >= 0) return link.slice(hash + 1);
  if (/^\w+=/.test(link)) return link;
  const [, wrapped, plain] = /%(?:25)*23(?:(\w+%(?:25)*3d[^&]*)|(.*))/is.exec(link) ?? [];
  return wrapped ?? plain ?? (/^[a-z]+:\/\/[^?]*$/i.test(link) ? '' : link);
}

/** What wrapping and quoting put inside a link. */
const GAP = String.raw`[\s>\p{Cf}]`;
const withGaps = (text: string) => Array.from(text).join(`${GAP}*`);
/** From the first key that the app writes to its last, and any keys added by hand. */
const MARKED_LINK = new RegExp(
  String.raw`[#*]${GAP}*(${withGaps('begin=1')}(?:[^#]|(?<=&)#){1,16000}?[&;]${GAP}*${withGaps('end=1')})(&[^\n<>"]*)?`,
  'iu',
);

/** One link in a text, without the words and links around it wherever its end can be told. */
export function linkIn(text: string, longest: number): string {
  const [, marked, added = ''] = MARKED_LINK.exec(text) ?? [];
  // Where escapes have been undone, a space may be a title's own, or that of 1 1/2.
  const mended = (gap: string) => (gap === ' ' && !marked?.includes('%') ? gap : '');
  if (marked) return `#${marked.replace(new RegExp(`${GAP}+`, 'gu'), mended)}${added}`;
  if (text.length > longest) return text;
  const embedded = /\b(?:src|href)=(["'])([^"#?\s]*[#?].*?)\1/is.exec(text)?.[2];
  // No link is wrapped over an empty line, and a last line such as "2 questions" may be no part of it.
  return (
    embedded ??
    text.replace(/(#[^\s#]*=\S+)[ \r]*\n[ \r>]*\n[^]*/, '$1').replace(/\r?\n[> ]*(?=\d+ +\p{L}[^=]*$)/u, ' ')
  );
}

/** An address has no spaces, so words after its last value are not part of it. Digits might be, and stay. */
export function withoutTrailingWords(text: string): string {
  const last = Math.max(0, text.search(/[&#?;]\w+=[^=]*$/));
  const end = text.slice(last).search(/(?<=[^\s=])\s+[^\s\d]/);
  return end < 0 || !/:\/\/|#/.test(text) ? text : text.slice(0, last + end);
}

/** Mail wraps a long line, and starts each quoted line with ">". */
export const unwrapped = (text: string): string => text.replace(/[\r\n]+(?:> ?)*/g, '');

/** Keys with their values, decoded. */
export function pairsOf(text: string): [key: string, value: string][] {
  let fragment = unwrapped(text);
  for (let round = 0; round < 3 && !fragment.includes('='); round++) fragment = decoded(fragment);
  return withoutClosingPunctuation(fragment)
    .split(/(?:&|%26(?=(?:amp;)?\w+=))(?:amp(?:;|%3b)|#0?38;)*/i)
    .map((pair) => {
      const [, key = '', value = ''] = /^(.*?)(?:(?:=|%3d)(.*))?$/is.exec(pair) ?? [];
      return [decoded(key), decoded(value)];
    });
}
