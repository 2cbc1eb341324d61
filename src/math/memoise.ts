/** Remembers a function's result for as long as its argument lives. */
export function memoiseByIdentity<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Value;
  };
}

/** Remembers the last result, and returns that very object while the arguments stay the same. */
export function memoiseLast<Args extends readonly unknown[], Value>(
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    if (!last || args.some((arg, index) => arg !== last?.args[index]))
      last = { args, value: compute(...args) };
    return last.value;
  };
}

/** The same keys, with each value changed only when it is first read. */
export function mapLazily<Key extends string, From, To>(
  source: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const result = {} as Record<Key, To>;
  for (const key of Object.keys(source) as Key[]) {
    const get = () => Object.defineProperty(result, key, { value: change(source[key], key) })[key];
    Object.defineProperty(result, key, { get, enumerable: true, configurable: true });
  }
  return result;
}
