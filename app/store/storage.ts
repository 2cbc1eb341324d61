// Merely touching localStorage throws where a school's policy or a sandboxed frame forbids it.

const PREFIX = 'sphere-collision:';

type Area = 'localStorage' | 'sessionStorage';

export function recall(area: Area, key: string): string | null {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** What follows the prefix, in each of localStorage's keys that has it. */
export function storedKeys(prefix: string): string[] {
  const start = PREFIX + prefix;
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
  } catch {
    return [];
  }
}

/** Null removes the value. Returns whether storage took it. */
export function remember(area: Area, key: string, value: string | null): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** crypto.randomUUID is missing on a class's plain http address. */
export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');
