// The work that the browser keeps, read from its text only when it is looked at.
import { byRank, SAVED_SCENES, type SavedScene } from '../../src/formats/saved-scenes.ts';
import type { Shelf } from '../../src/formats/shelf.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import type { State } from './state.ts';

/** By key. An entry stays the same object for as long as its text is the same. */
const readings = new Map<string, { text: string; value: unknown }>();

export function readKept<Value>(shelf: Shelf<Value>, id: string, text: string): Value | undefined {
  const key = shelf.prefix + id;
  if (readings.get(key)?.text !== text) readings.set(key, { text, value: shelf.read(text, id) ?? undefined });
  return readings.get(key)?.value as Value | undefined;
}

export function writeKept<Value>(shelf: Shelf<Value>, id: string, value: Value): string {
  const text = shelf.write(value);
  readings.set(shelf.prefix + id, { text, value });
  return text;
}

/** Undefined when there is none, or none that this version can read. */
export function selectKept<Value>({ kept }: State, shelf: Shelf<Value>, id: string): Value | undefined {
  const text = kept.texts.get(shelf.prefix + id);
  return text === undefined ? undefined : readKept(shelf, id, text);
}

interface Listing {
  readonly texts: State['kept']['texts'];
  readonly entries: ReadonlyMap<string, unknown>;
  readonly unreadable: number;
}
const listings = new Map<Shelf<unknown>, Listing>();

export const idsOn = ({ kept }: State, { prefix }: Shelf<unknown>): string[] =>
  [...kept.texts.keys()]
    .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
    .toSorted();

function listingOf(state: State, shelf: Shelf<unknown>): Listing {
  const [known, { texts }] = [listings.get(shelf), state.kept];
  if (known?.texts === texts) return known;
  const all = idsOn(state, shelf).map((id) => [id, selectKept(state, shelf, id)] as const);
  const read = all.filter(([, value]) => value !== undefined);
  const isSame =
    known?.entries.size === read.length && read.every(([id, value]) => known.entries.get(id) === value);
  const listing = {
    texts,
    entries: isSame ? known.entries : new Map(read),
    unreadable: all.length - read.length,
  };
  listings.set(shelf, listing);
  return listing;
}

/** By id, in the order of the ids. */
export const selectShelf = <Value>(state: State, shelf: Shelf<Value>) =>
  listingOf(state, shelf).entries as ReadonlyMap<string, Value>;

export const selectUnreadable = (state: State, shelf: Shelf<unknown>): number =>
  listingOf(state, shelf).unreadable;

export const selectIsUnsaved = ({ kept }: State, shelf: Shelf<unknown>, id: string): boolean =>
  kept.unsaved.has(shelf.prefix + id);

const byRankOnce = memoiseLast(byRank);
export const selectSavedScenes = (state: State): readonly SavedScene[] =>
  byRankOnce(selectShelf(state, SAVED_SCENES));
