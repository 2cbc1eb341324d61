import type { Row } from './tokens.ts';

export interface Result {
  readonly label: string;
  /** Empty for an answer that is all words. */
  readonly row: Row;
  /** And whatever else follows the row. */
  readonly unit: string;
  /** What it takes for granted, in words. */
  readonly note?: string;
  /** What programs that read the page are given, by the names in docs/formats.md. */
  readonly values?: Readonly<Record<string, number>>;
  /** A second result, on the same line where there is room. */
  readonly beside?: Result;
}
