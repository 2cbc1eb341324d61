// Gauss–Jordan elimination on exact numbers.
import { Exact } from '../../math/exact.ts';

/** Σ coefficient × unknown = constant, with no zero coefficient. */
export interface Linear<Name> {
  readonly terms: ReadonlyMap<Name, Exact>;
  readonly constant: Exact;
}

export function linear<Name>(terms: Iterable<readonly [Name, Exact]>, constant: Exact): Linear<Name> {
  const sums = new Map<Name, Exact>();
  for (const [name, coefficient] of terms) sums.set(name, sums.get(name)?.plus(coefficient) ?? coefficient);
  return { terms: new Map([...sums].filter(([, sum]) => sum.sign !== 0)), constant };
}

export const scaled = <Name>({ terms, constant }: Linear<Name>, factor: Exact): Linear<Name> =>
  linear(
    [...terms].map(([name, coefficient]) => [name, coefficient.times(factor)]),
    constant.times(factor),
  );

export function minusMultiple<Name>(row: Linear<Name>, factor: Exact | undefined, other: Linear<Name>) {
  if (!factor) return row;
  const taken = scaled(other, factor.negated());
  return linear([...row.terms, ...taken.terms], row.constant.plus(taken.constant));
}

/** Each pivot with its row, in which its coefficient is 1; null when the equations contradict each other. */
export function reduced<Name>(equations: readonly Linear<Name>[]): Map<Name, Linear<Name>> | null {
  const rows = new Map<Name, Linear<Name>>();
  for (let row of equations) {
    for (const [pivot, other] of rows) row = minusMultiple(row, row.terms.get(pivot), other);
    const [first] = row.terms;
    if (!first && row.constant.sign !== 0) return null;
    if (!first) continue;
    const [pivot, coefficient] = first;
    row = scaled(row, Exact.of(1).over(coefficient));
    for (const [name, other] of rows) rows.set(name, minusMultiple(other, other.terms.get(pivot), row));
    rows.set(pivot, row);
  }
  return rows;
}

/** The unknowns that the equations determine; null when they contradict each other. */
export function determined<Name>(equations: readonly Linear<Name>[]): Map<Name, Exact> | null {
  const rows = reduced(equations);
  return (
    rows && new Map([...rows].flatMap(([name, row]) => (row.terms.size > 1 ? [] : [[name, row.constant]])))
  );
}
