// A formula in letters, as it is printed: km, 3v/2, 180 − θ, u cos α, v₀, e′. Case matters, and factors that stand
// side by side are multiplied.

import {
  evaluateFormula,
  lettersIn,
  tree,
  type LetterFormula,
  type Trigonometric,
} from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import { PI } from '../../math/trigonometry.ts';
import type { Language } from '../languages.ts';
import { DEEPEST_NESTING } from './parser.ts';
import { refuse } from './refuse.ts';
import { tokenise } from './tokens.ts';

type Piece =
  | { readonly kind: 'number'; readonly text: string; readonly value: Exact }
  | { readonly kind: 'letter' | 'symbol'; readonly text: string };

const LETTER = /^([a-zA-Zα-ορ-ωΑ-ΡΣ-Ω])(_?\d(?![\d.,])|[₀-₉]|['′’])?/;
const FUNCTION = /^(?:(?:arc|a)(sin|cos|tan)|(sin|cos|tan)(⁻¹|\^-1|\^\(-1\))?)/;
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(?:sqrt|racine|√)/, '√'],
  [/^(?:\*\*|\^)/, '^'],
  [/^[*·⋅×]/, '×'],
  [/^[/÷]/, '/'],
  [/^(?:pi|π)/, 'π'],
];
/** A longer run of letters is a word, and so is one that has a letter twice. */
const LONGEST_RUN = 4;
const MOST_POWER = 6;

/** In u(2e − 1) the e is a letter, but 2e3m and 2e-3m are multiples of m. */
function firstNumber(text: string, isFirst: boolean): string | undefined {
  const [signed] = (isFirst && /^[\d.,]+e[+-]\d+(?= ?[a-z]+$)/i.exec(text)) || [];
  return signed ?? /^(?:\d* ?[¼-¾⅐-⅞]|[1-9]\d* \d+\/\d+|[\d.,]+(?:e\d+)?)/.exec(text)?.[0];
}

function firstPiece(text: string, isFirst: boolean, language: Language): [Piece[], number] {
  const digits = firstNumber(text, isFirst);
  if (digits) {
    const [token, other] = tokenise(digits.toLowerCase(), language);
    if (!token || other || token.kind === 'symbol') refuse();
    const spelt = token.kind === 'fraction' ? `(${token.text})` : token.text;
    return [[{ kind: 'number', text: spelt, value: token.value }], digits.length];
  }
  const [raised] = /^⁻?[⁰¹²³⁴-⁹]+/.exec(text) ?? [];
  if (raised) return [[{ kind: 'symbol', text: raised }], raised.length];
  const [call, inverse, plain, minusOne] = FUNCTION.exec(text) ?? [];
  if (call)
    return [[{ kind: 'symbol', text: `${inverse || minusOne ? 'a' : ''}${inverse ?? plain}` }], call.length];
  for (const [pattern, kept] of SPELLINGS) {
    const [spelling] = pattern.exec(text) ?? [];
    if (spelling) return [[{ kind: 'symbol', text: kept }], spelling.length];
  }
  const [whole, letter = '', mark = ''] = LETTER.exec(text) ?? [];
  if (whole)
    return [
      [{ kind: 'letter', text: letter + mark.normalize('NFKC').replace('_', '').replace(/['’]/, '′') }],
      whole.length,
    ];
  return /^[-+()°]/.test(text)
    ? [text.startsWith('°') ? [] : [{ kind: 'symbol', text: text.charAt(0) }], 1]
    : refuse();
}

function cutUp(text: string, language: Language): Piece[] {
  const pieces: Piece[] = [];
  let run: string[] = [];
  for (let rest = text.replaceAll('µ', 'μ').replaceAll('ϕ', 'φ').replaceAll('ϑ', 'θ'); rest !== '';) {
    const [found, length] = firstPiece(
      rest,
      pieces.every(({ text: sign }) => sign === '-'),
      language,
    );
    run = found[0]?.kind === 'letter' ? [...run, found[0].text] : [];
    if (run.length > LONGEST_RUN || new Set(run).size < run.length) refuse();
    pieces.push(...found);
    rest = rest.slice(length).trimStart();
  }
  return pieces;
}

/** It reads back as the same pieces. */
const joinPieces = (pieces: readonly Piece[]) =>
  pieces
    .map(({ text }, place) => {
      const before = pieces[place - 1]?.text ?? '';
      const runsOn = /[a-z]$/.test(before) && /^(a?(sin|cos|tan)$|i)/.test(text) && /^[ap]$/.test(before);
      // 2e-1 would be a number.
      const isExponent =
        /\d$/.test(before) &&
        /^e([+-]?\d)/i.test(
          pieces
            .slice(place, place + 3)
            .map((each) => each.text)
            .join(''),
        );
      return isExponent ? `×${text}` : runsOn ? ` ${text}` : text;
    })
    .join('');

const isFunction = (text: string): text is Trigonometric => /^a?(sin|cos|tan)$/.test(text);

function parse(pieces: readonly Piece[]): LetterFormula {
  let [at, depth] = [0, 0];
  const peek = () => pieces[at]?.text ?? '';
  const take = (...texts: string[]) =>
    pieces[at]?.kind === 'symbol' && texts.includes(peek()) ? pieces[at++]?.text : undefined;
  const startsFactor = () =>
    pieces[at]?.kind === 'letter' || ['(', '√', 'π'].includes(peek()) || isFunction(peek());
  const signed = (read: () => LetterFormula) => (take('+', '-') === '-' ? tree.negative(read()) : read());

  function sum(): LetterFormula {
    const parts = [signed(product)];
    while (['+', '-'].includes(peek())) parts.push(signed(product));
    return tree.sum(...parts);
  }

  function product(): LetterFormula {
    const start = at;
    let value = power();
    for (;;) {
      if (take('/')) {
        const [from, divisor] = [at, signed(power)];
        // 1/2m is half of m, but in u/2k the k may be under the bar.
        if (startsFactor() && lettersIn(tree.product(value, divisor)).length > 0) offerBoth(start, from);
        value = tree.quotient(value, divisor);
      } else if (take('×')) value = tree.product(value, signed(power));
      else if (startsFactor()) value = tree.product(value, power());
      else return value;
    }
  }

  function offerBoth(start: number, divisor: number): never {
    const here = at;
    while (startsFactor()) power();
    const bracket = (text: string): Piece => ({ kind: 'symbol', text });
    const around = (from: number, to: number) =>
      joinPieces(pieces.toSpliced(to, 0, bracket(')')).toSpliced(from, 0, bracket('(')));
    return refuse({ kind: 'twoReadings', readings: [around(start, here), around(divisor, at)] });
  }

  function exponent(): Exact | undefined {
    if (/^[⁻⁰¹²³⁴-⁹]/.test(peek()))
      return Exact.of(Number(pieces[at++]?.text.normalize('NFKC').replace('−', '-')));
    return take('^') ? (evaluateFormula(signed(operand)) ?? refuse()) : undefined;
  }

  function raise(base: LetterFormula, by: Exact | undefined): LetterFormula {
    if (!by) return base;
    if (!by.times(2).isInteger) refuse();
    if (by.abs().compare(base.op === 'number' ? 99 : MOST_POWER) > 0) refuse({ kind: 'tooManyDigits' });
    return by.isInteger
      ? tree.power(base, by.toNumber())
      : tree.power(tree.apply('sqrt', base), 2 * by.toNumber());
  }

  const power = (): LetterFormula => raise(operand(), exponent());

  function operand(): LetterFormula {
    if (++depth > DEEPEST_NESTING) refuse({ kind: 'tooDeep' });
    const value = bareOperand(pieces[at++] ?? refuse());
    depth--;
    return value;
  }

  function bareOperand(piece: Piece): LetterFormula {
    const { text } = piece;
    if (piece.kind === 'number') return tree.number(piece.value);
    if (piece.kind === 'letter') return tree.letter(text);
    if (text === 'π') return tree.number(PI);
    if (text === '√') return tree.apply('sqrt', operand());
    if (isFunction(text)) {
      const [by, first] = [exponent(), operand()];
      // sin 2θ
      const isMultiple =
        first.op === 'number' && pieces[at - 1]?.kind === 'number' && pieces[at]?.kind === 'letter';
      return raise(tree.apply(text, isMultiple ? tree.product(first, operand()) : first), by);
    }
    const inside = text === '(' ? sum() : refuse();
    return take(')') ? inside : refuse();
  }

  const formula = sum();
  return at === pieces.length ? formula : refuse();
}

/** The text has been through `cleaned`. */
export function parseLetterFormula(
  text: string,
  language: Language,
): { formula: LetterFormula; text: string } {
  const pieces = cutUp(text, language);
  return { formula: parse(pieces), text: joinPieces(pieces).replace(/^\+/, '') };
}
