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

/** For conveniences only: when storage refuses, the value lasts as long as the page. */
export function remember(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(PREFIX + key, value);
  } catch {
    // Nothing that the user made is lost.
  }
}
