// One kind of work that the browser keeps, with a storage key for each entry.
import * as v from 'valibot';

export interface Shelf<Value> {
  /** An entry's key is this, then its id. */
  readonly prefix: string;
  /** Null for text that this version cannot read whole, which must then be left as it is. */
  read(text: string, id: string): Value | null;
  write(value: Value): string;
  /** Two states of one entry as one. Where it is missing, they are kept side by side. */
  join?(stored: Value, other: Value): Value;
  /** The entry as it must be to stand beside its original, under this id. */
  copy?(value: Value, id: string): Value;
}

export function parseStored<Output>(schema: v.GenericSchema<unknown, Output>, text: string): Output | null {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return stored.success ? stored.output : null;
}

/** Every key of both records; `join` settles those that they share. */
export const joinRecords = <Value>(
  one: Readonly<Record<string, Value>>,
  other: Readonly<Record<string, Value>>,
  join: (one: Value, other: Value) => Value,
): Record<string, Value> => ({
  ...one,
  ...Object.fromEntries(
    Object.entries(other).map(([key, value]) => [key, one[key] ? join(one[key], value) : value]),
  ),
});
