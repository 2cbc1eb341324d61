// Cuts a formula into numbers and symbols.
import { Exact } from '../../math/exact.ts';
import { ANGLE_SPELLINGS } from '../../math/units.ts';
import type { Language } from '../languages.ts';
import { readDecimal } from './decimals.ts';
import { refuse } from './refuse.ts';

export type Lexeme =
  | { readonly kind: 'symbol'; readonly text: string }
  /** A `fraction` is ½ or a mixed number; a `superscript` is an exponent. */
  | { readonly kind: 'decimal' | 'fraction' | 'superscript'; readonly text: string; readonly value: Exact };

export const symbol = (text: string): Lexeme => ({ kind: 'symbol', text });

const ANGLE_WORDS = ANGLE_SPELLINGS.toSorted(([one], [other]) => other.length - one.length);

/** Spellings of symbols, each with the one that is kept. */
const SYMBOLS: readonly (readonly [RegExp, string])[] = [
  [/^\*\*/, '^'],
  // A bare x would make 0x10 a product.
  [/^(?:[*·⋅]|x(?= |10[\^⁻⁰¹²³⁴-⁹]))/, '×'],
  [/^÷/, '/'],
  [/^(?:sqrt|racine)/, '√'],
  [/^pi/, 'π'],
  [/^(sin|cos|tan) ?(?:⁻¹|\^-1(?=[ (])|\^\(-1\))/, 'arc$1'],
  [/^(sin|cos|tan)(?:²|\^2(?=[ (]))/, '$1²'],
  [/^((?:arc|a)?(?:sin|cos|tan))/, '$1'],
  ...ANGLE_WORDS.map(([word, unit]) => [new RegExp(`^${word}`), unit.symbol] as const),
  [/^([-+×/^()√πmu])/, '$1'],
];

const DECIMAL = /^[\d.,](?:[\d.,'’ ]*[\d.,])?(?: ?e[+-]?\d+)?/;
/** In 1 234/5 the space groups thousands. */
const MIXED_NUMBER = /^(?!\d{1,3} \d{3}\b)([1-9]\d*) (\d+) ?\/ ?(\d+)(?![\d.,'’e]| \d)/;
const VULGAR_FRACTION = /^(\d*) ?([¼-¾⅐-⅞])/;

export const isProper = (top: string, bottom: string) => !top.startsWith('0') && BigInt(top) < BigInt(bottom);

function fraction(whole: string, top: string, bottom: string): Lexeme {
  const value = Exact.ratio(BigInt(top), BigInt(bottom)).plus(Exact.ratio(BigInt(whole)));
  return { kind: 'fraction', value, text: `${BigInt(whole) || ''} ${top}/${BigInt(bottom)}`.trim() };
}

/** The first token, and how many characters it takes. */
function firstToken(text: string, previous: Lexeme | undefined, language: Language): [Lexeme, number] {
  const [vulgar, before = '', glyph = ''] = VULGAR_FRACTION.exec(text) ?? [];
  if (vulgar) {
    const [top = '', bottom = ''] = glyph.normalize('NFKC').split('⁄');
    return [fraction(before, top, bottom), vulgar.length];
  }
  const [mixed, whole = '', top = '', bottom = ''] = MIXED_NUMBER.exec(text) ?? [];
  if (mixed && isProper(top, bottom) && /^[-+×(]?$/.test(previous?.text ?? '')) {
    return [fraction(whole, top, bottom), mixed.length];
  }
  const [digits] = DECIMAL.exec(text) ?? [];
  if (digits) return [{ kind: 'decimal', ...(readDecimal(digits, language) ?? refuse()) }, digits.length];

  const [raised] = /^⁻?[⁰¹²³⁴-⁹]+/.exec(text) ?? [];
  if (raised) {
    const value = Exact.ratio(BigInt(raised.normalize('NFKC').replace('−', '-')));
    return [{ kind: 'superscript', text: raised, value }, raised.length];
  }
  for (const [pattern, kept] of SYMBOLS) {
    const [spelling, name = ''] = pattern.exec(text) ?? [];
    if (spelling) return [symbol(kept.replace('$1', name)), spelling.length];
  }
  return refuse();
}

export function tokenise(text: string, language: Language): Lexeme[] {
  const tokens: Lexeme[] = [];
  for (let rest = text; rest !== '';) {
    const [token, length] = firstToken(rest, tokens.at(-1), language);
    tokens.push(token);
    rest = rest.slice(length).trimStart();
  }
  return tokens;
}
