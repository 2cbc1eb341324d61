// The one way in which work is stored. A change starts from what storage holds at that moment. One that storage
// refuses stays on the page and is tried again, and never takes the place of text that it did not start from.
import type { Shelf } from '../../src/formats/shelf.ts';
import { readKept, writeKept } from './kept-selectors.ts';
import { notify } from './layout.ts';
import type { State, Unsaved } from './state.ts';
import { newTimedId, recall, recallAll, remember } from './storage.ts';
import { getState, update } from './store.ts';

/** An import in another tab sends one event for each entry. */
const PAUSE_MS = 50;

/** A change as it must be, now that storage holds other text than it started from. Null when it must wait. */
function rebased(change: Unsaved, stored: string): Unsaved | null {
  const { shelf, id, text } = change;
  if (stored === text) return change;
  const [theirs, ours] = [shelf.read(stored, id), readKept(shelf, id, text)];
  if (theirs === null) return null;
  if (shelf.join) return { shelf, id, base: stored, text: writeKept(shelf, id, shelf.join(theirs, ours)) };
  const beside = newTimedId();
  notify({ isProblem: true, words: (locale) => locale.text.backup.keptBeside });
  return {
    shelf,
    id: beside,
    base: null,
    text: writeKept(shelf, beside, shelf.copy?.(ours, beside) ?? ours),
  };
}

/** Offers each change to storage, and shows them all on the page, taken or not. */
function settle(texts: Map<string, string>, changes: Iterable<Unsaved>): void {
  const unsaved = new Map<string, Unsaved>();
  for (const wanted of changes) {
    const stored = recall('localStorage', wanted.shelf.prefix + wanted.id);
    const change = stored === null || stored === wanted.base ? wanted : rebased(wanted, stored);
    const { shelf, id, text } = change ?? wanted;
    if (stored !== null) texts.set(shelf.prefix + wanted.id, stored);
    texts.set(shelf.prefix + id, text);
    if (!change || !remember('localStorage', shelf.prefix + id, text))
      unsaved.set(shelf.prefix + id, change ?? wanted);
  }
  update('kept', { texts, unsaved });
}

/** Reads storage again, since another tab may have changed it or made room in it. */
export function refreshKept(): State {
  const texts = recallAll();
  update('kept', { isBlocked: texts === null });
  settle(texts ?? new Map(), getState().kept.unsaved.values());
  return getState();
}

/** Given the entry as it stands. Undefined, given or returned, is no entry. */
type Change<Value> = (value: Value | undefined) => Value | undefined;

/** Returns whether storage took them all. */
export function keepAll<Value>(
  shelf: Shelf<Value>,
  changes: readonly (readonly [id: string, change: Change<Value>])[],
): boolean {
  const { kept } = changes.some(([id]) => getState().kept.unsaved.has(shelf.prefix + id))
    ? refreshKept()
    : getState();
  const [texts, unsaved] = [new Map(kept.texts), new Map(kept.unsaved)];
  for (const [id, change] of changes) {
    const key = shelf.prefix + id;
    const [waiting, stored] = [unsaved.get(key), recall('localStorage', key)];
    const text = waiting?.text ?? stored;
    const present = text === null ? undefined : readKept(shelf, id, text);
    // Text that cannot be read is no start for anything, and so is never written over or removed.
    const base = waiting ? waiting.base : present === undefined ? null : stored;
    const value = change(present);
    if (value !== undefined) unsaved.set(key, { shelf, id, base, text: writeKept(shelf, id, value) });
    else {
      unsaved.delete(key);
      if (stored !== null && stored !== base) texts.set(key, stored);
      else {
        remember('localStorage', key, null);
        texts.delete(key);
      }
    }
  }
  settle(texts, unsaved.values());
  return changes.every(([id]) => !getState().kept.unsaved.has(shelf.prefix + id));
}

export const keep = <Value>(shelf: Shelf<Value>, id: string, change: Change<Value>): boolean =>
  keepAll(shelf, [[id, change]]);

/** Adds to what is there, for a shelf whose entries join. */
export const bringIn = <Value>(shelf: Shelf<Value>, id: string, value: Value): boolean =>
  keep(shelf, id, (present) => (present === undefined ? value : (shelf.join?.(present, value) ?? present)));

export function followKept(): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  refreshKept();
  addEventListener('storage', () => {
    clearTimeout(pause);
    pause = setTimeout(refreshKept, PAUSE_MS);
  });
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && refreshKept());
  addEventListener('beforeunload', (event) => {
    if (getState().kept.unsaved.size > 0 && refreshKept().kept.unsaved.size > 0) event.preventDefault();
  });
}
