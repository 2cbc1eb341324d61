// One row describes a quantity. Results, questions, marking and hiding all read it.
import type { Locale } from '../language/locale.ts';
import type { Precision } from '../language/rounding.ts';
import { Exact } from '../math/exact.ts';
import type { Dimension } from '../math/units.ts';
import { isRevealed, type Hiding, type Secret } from './hiding.ts';
import type { Answer, Expected, Slips } from './question.ts';
import type { Result } from './results.ts';
import type { Name } from './tokens.ts';

/** What a row finds in one scene. */
export interface Found {
  /** The answer to its question. Missing where there is none to ask. */
  readonly value?: Answer;
  /** Worked out only for marking. */
  readonly slips?: () => Slips;
  /** What the results show, where that is not the value. */
  readonly shown?: Answer;
  readonly precision?: Precision;
  /** Where the scene gives it another than its row's. */
  readonly symbol?: Omit<Name, 'kind'>;
  /** For programs that read the page: its name, where that is not its id; and what its result also says. */
  readonly publishedAs?: string;
  readonly alsoPublished?: Readonly<Record<string, number>>;
  /** What its result says otherwise than is usual. */
  readonly reword?: (locale: Locale) => Partial<Result>;
}

export interface QuantityRow<Source> extends Secret {
  /** Sheets, codes and programs that read the page hold it, so it never changes its meaning. */
  readonly id: string;
  readonly dimension: Dimension;
  readonly symbol: Omit<Name, 'kind'>;
  readonly form?: Expected['form'];
  /** The list of results that it stands in. With none, it is only asked. */
  readonly list?: string | ((source: Source) => string);
  /** Lists are sorted by it, and rows with none come last. */
  readonly rank?: number;
  /** Nothing, for a scene that has no such quantity. */
  readonly of: (source: Source) => Found | false | null | undefined;
}

export type Listed = Found & Pick<QuantityRow<never>, 'id' | 'dimension' | 'symbol'>;

const LAST = Number.MAX_SAFE_INTEGER;

/** What may be shown of one list. */
export function findListed<Source>(
  rows: readonly QuantityRow<Source>[],
  list: string,
  source: Source,
  hiding: Hiding,
): Listed[] {
  return rows
    .filter(
      (row) =>
        isRevealed(row, hiding) && (typeof row.list === 'function' ? row.list(source) : row.list) === list,
    )
    .toSorted((one, other) => (one.rank ?? LAST) - (other.rank ?? LAST))
    .flatMap(({ id, dimension, symbol, of }) => {
      const found = of(source);
      return found ? { id, dimension, symbol, ...found } : [];
    });
}

/** For programs that read the page: a number under its id, and a vector's parts under `id.x`, `id.y` and `id.z`. */
export const publishValue = (id: string, value: Answer): Record<string, number> =>
  value instanceof Exact
    ? { [id]: value.toNumber() }
    : Object.fromEntries(value.parts.map((part, axis) => [`${id}.${'xyz'.charAt(axis)}`, part.toNumber()]));
