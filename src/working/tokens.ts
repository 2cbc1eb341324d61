// A formula as it is read, left to right. MathML, LaTeX and plain text are all made from this.
import type { Shown } from '../language/rounding.ts';
import type { Exact } from '../math/exact.ts';
import { abs } from '../math/integers.ts';
import type { SphereIndex } from '../physics/types.ts';
import type { Highlight } from './highlights.ts';

export interface Name {
  readonly kind: 'name';
  readonly letter: string;
  readonly sub?: string;
  /** One prime, or so many. */
  readonly prime?: boolean | number;
  readonly vector?: boolean;
  readonly highlight?: Highlight;
  /** Lights its highlight, but is written in plain ink. */
  readonly isPlain?: boolean;
  /** The sphere whose colour it takes. */
  readonly sphere?: SphereIndex;
}

export type Token =
  | Name
  // `value` is the size before rounding, where more digits may yet be needed.
  | { readonly kind: 'number'; readonly size: Shown; readonly value?: Exact }
  // 'digits' is a number as a message spells it; a 'word' is upright, like sin or °.
  | { readonly kind: 'relation' | 'operator' | 'digits' | 'word'; readonly text: string }
  // An equation's number, at the end of its line.
  | { readonly kind: 'tag'; readonly text: string }
  | { readonly kind: 'power'; readonly body: Row; readonly exponent: number }
  | { readonly kind: 'negative' }
  | { readonly kind: 'brackets' | 'norm' | 'abs' | 'root' | 'square'; readonly body: Row }
  | { readonly kind: 'fraction'; readonly first: Row; readonly second: Row }
  | { readonly kind: 'tuple'; readonly parts: readonly Row[] };

export type Row = readonly Token[];

export interface Line {
  readonly row: Row;
  /** An equation to be solved for t, as opposed to a statement that holds. */
  readonly isCondition?: boolean;
  readonly unit?: string;
  /** Keys for the values that it is the first to state. See `Hiding.found`. */
  readonly finds?: readonly string[];
}

export interface Step {
  readonly id: string;
  readonly title: string;
  readonly reason: string;
  /** Worked out on demand, so that a step out of sight costs a drag nothing. */
  readonly lines: () => readonly Line[];
  /** What lights up when the step is selected. */
  readonly highlights: readonly Highlight[];
  /** While the board is writing it, the picture and the verdict reveal no more than this. */
  readonly revealsAtMost?: number;
  /** Its last line is free of that limit. */
  readonly revealsAtEnd?: boolean;
  /** In a story of impacts, the one that it belongs to, from 0. */
  readonly impact?: number;
}

/** More than three primes are hard to count. */
export const primeMarks = ({ prime = 0 }: Name): string =>
  Number(prime) > 3 ? `(${Number(prime)})` : '′'.repeat(Number(prime));

export const relation = (text: '=' | '≠' | '≈' | '<' | '>' | '≤' | '≥'): Token => ({
  kind: 'relation',
  text,
});
export const operator = (text: '+' | '−' | '×' | '·' | '/'): Token => ({ kind: 'operator', text });
export const word = (text: string): Token => ({ kind: 'word', text });
export const brackets = (body: Row): Token => ({ kind: 'brackets', body });
export const NEGATIVE: Token = { kind: 'negative' };

export function numberRow(shown: Shown): Row {
  const isNegative = shown.units < 0n;
  const size: Token = {
    kind: 'number',
    size: { units: abs(shown.units), power: shown.power, exact: shown.exact },
  };
  const offset = shown.offset
    ? [
        operator(shown.offset.units < 0n ? '−' : '+'),
        ...numberRow({ ...shown.offset, units: abs(shown.offset.units) }),
      ]
    : [];
  return [...(isNegative ? [NEGATIVE] : []), size, ...offset];
}

/** A direction in degrees, which has three figures if it is a bearing. */
export function directionRow(row: Row, angles: 'axis' | 'bearing'): Row {
  const [first, next, ...rest] = row;
  return angles === 'bearing' && first?.kind === 'number' && next?.kind === 'word' && rest.length === 0
    ? [{ ...first, size: { ...first.size, isBearing: true } }, next]
    : row;
}

export const wholeRow = (units: bigint): Row => numberRow({ units, power: 0, exact: true });

export function rowsInside(token: Token): readonly Row[] {
  if (token.kind === 'tuple') return token.parts;
  return 'body' in token ? [token.body] : 'first' in token ? [token.first, token.second] : [];
}

export const isExactRow = (row: Row): boolean =>
  row.every((token) => (token.kind === 'number' ? token.size.exact : rowsInside(token).every(isExactRow)));

/** Equal for rows that read alike. */
export const rowKey = (row: Row): string =>
  row
    .map((token) => {
      if (token.kind === 'number')
        return `${token.size.isBearing ? '0' : ''}${token.size.units}e${token.size.power}`;
      if (token.kind === 'name') return `${token.letter}${token.sub ?? ''}${primeMarks(token)}`;
      if (token.kind === 'power') return `power${token.exponent}(${rowKey(token.body)})`;
      return 'text' in token ? token.text : `${token.kind}(${rowsInside(token).map(rowKey).join()})`;
    })
    .join(' ');
