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

/** All of the app's entries in localStorage, by key; null where it is blocked. */
export function recallAll(): Map<string, string> | null {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? '']));
  } catch {
    return null;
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

/** Asks the browser not to clear the site's storage by itself. Plain http has no such call. */
export const askToPersist = (): void => void navigator.storage?.persist().catch(() => {});

/** In another site's frame, Safari's storage takes everything and then forgets it. */
export function isInForeignFrame(): boolean {
  try {
    return window.top !== window && window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** crypto.randomUUID is missing on a class's plain http address. */
export const newId = (): string =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');

/** Such ids sort in the order of making. */
export const newTimedId = (): string => Date.now().toString(36) + newId().slice(-4);
