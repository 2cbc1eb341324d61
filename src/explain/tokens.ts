// A formula as it is read, left to right. MathML, LaTeX and plain text are all made from this.
import type { Shown } from '../language/rounding.ts';
import type { Topic } from './topics.ts';

export type Relation = '=' | '≈' | '<' | '>';

export interface Name {
  readonly kind: 'name';
  readonly letter: string;
  readonly sub?: string;
  readonly prime?: boolean;
  readonly vector?: boolean;
  readonly topic?: Topic;
}

export type Token =
  | Name
  | { readonly kind: 'number'; readonly size: Shown }
  | { readonly kind: 'relation'; readonly text: Relation }
  | { readonly kind: 'operator'; readonly text: '+' | '−' | '×' | '·' | '/' }
  | { readonly kind: 'negative' }
  | { readonly kind: 'brackets' | 'norm' | 'root' | 'square'; readonly body: Row }
  | { readonly kind: 'pair' | 'fraction'; readonly first: Row; readonly second: Row };

export type Row = readonly Token[];

export interface Line {
  readonly row: Row;
  /** An equation to be solved for t, as opposed to a statement that holds. */
  readonly isCondition?: boolean;
}

export interface Step {
  readonly id: string;
  readonly title: string;
  readonly reason: string;
  readonly lines: readonly Line[];
  /** What lights up when the step is selected. */
  readonly topics: readonly Topic[];
  /** The level of REVEAL from which it may be shown. */
  readonly reveal: number;
}

export const relation = (text: Relation): Token => ({ kind: 'relation', text });
export const operator = (text: '+' | '−' | '×' | '·' | '/'): Token => ({ kind: 'operator', text });
export const brackets = (body: Row): Token => ({ kind: 'brackets', body });
export const NEGATIVE: Token = { kind: 'negative' };

export function numberRow(shown: Shown): Row {
  const isNegative = shown.units < 0n;
  const size: Token = { kind: 'number', size: isNegative ? { ...shown, units: -shown.units } : shown };
  return isNegative ? [NEGATIVE, size] : [size];
}

export const wholeRow = (units: bigint): Row => numberRow({ units, power: 0, exact: true });

export function rowsInside(token: Token): Row[] {
  return 'body' in token ? [token.body] : 'first' in token ? [token.first, token.second] : [];
}

export const isExactRow = (row: Row): boolean =>
  row.every((token) => (token.kind === 'number' ? token.size.exact : rowsInside(token).every(isExactRow)));

/** Equal for rows that read alike. */
export const keyOf = (row: Row): string =>
  row
    .map((token) => {
      if (token.kind === 'number') return `${token.size.units}e${token.size.power}`;
      if (token.kind === 'name') return `${token.letter}${token.sub ?? ''}${token.prime ? '′' : ''}`;
      return 'text' in token ? token.text : `${token.kind}(${rowsInside(token).map(keyOf).join()})`;
    })
    .join(' ');
