/** A browser's storage that has room for so many keys. */
export function storeOf(entries, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const set = (key, value) => {
    if (!items.has(key) && items.size >= room) throw new DOMException('', 'QuotaExceededError');
    items.set(key, value);
  };
  return {
    items,
    set,
    keys: () => [...items.keys()],
    get: (key) => items.get(key) ?? null,
    remove: (key) => items.delete(key),
  };
}
