// Saved scenes, one storage key each. Two tabs then never write over each other's saves, and an entry that
// cannot be read is simply left where it is.
import * as v from 'valibot';
import type { Refusal } from '../scene/refusal.ts';
import { NEWEST_FORMAT } from './keys.ts';
import { checkNamedScene, formatNeededBy, type NamedScene } from './scene-file.ts';

export const SCENE_KEY_PREFIX = 'sphere-collision:scene:';

export interface SavedScene extends NamedScene {
  readonly id: string;
  /** Scenes are listed by increasing rank. */
  readonly rank: number;
}

export interface SavedScenes {
  readonly scenes: readonly SavedScene[];
  readonly unreadable: number;
}

export interface KeyValueStore {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

const Stored = v.looseObject({
  format: v.picklist([1, NEWEST_FORMAT]),
  rank: v.pipe(v.number(), v.finite()),
});

function readSaved(id: string, text: string): SavedScene | null {
  try {
    const data = v.parse(Stored, JSON.parse(text));
    const { value } = checkNamedScene(data);
    return value ? { ...value, id, rank: data.rank } : null;
  } catch {
    return null;
  }
}

/** Makes a reader that checks again only the entries that changed since its last call. */
export function savedScenesReader(): (store: KeyValueStore) => SavedScenes {
  let known = new Map<string, { text: string; scene: SavedScene | null }>();
  return (store) => {
    const keys = store.keys().filter((key) => key.startsWith(SCENE_KEY_PREFIX));
    known = new Map(
      keys.map((key) => {
        const text = store.get(key) ?? '';
        const earlier = known.get(key);
        return [
          key,
          earlier?.text === text
            ? earlier
            : { text, scene: readSaved(key.slice(SCENE_KEY_PREFIX.length), text) },
        ];
      }),
    );
    const scenes = [...known.values()].flatMap(({ scene }) => scene ?? []);
    scenes.sort((one, other) => one.rank - other.rank || (one.id < other.id ? -1 : 1));
    return { scenes, unreadable: keys.length - scenes.length };
  };
}

const storageRefusal = (error: unknown): Refusal => ({
  kind: (error as Error | undefined)?.name === 'QuotaExceededError' ? 'storageFull' : 'storageBlocked',
});

/** Writes all of the scenes or, when storage refuses one, none. */
export function writeScenes(store: KeyValueStore, scenes: readonly SavedScene[]): Refusal | undefined {
  const written: [key: string, before: string | null][] = [];
  try {
    for (const { id, rank, name, settings } of scenes) {
      const key = SCENE_KEY_PREFIX + id;
      const before = store.get(key);
      store.set(key, JSON.stringify({ format: formatNeededBy({ name, settings }), rank, name, settings }));
      written.push([key, before]);
    }
    return undefined;
  } catch (error) {
    for (const [key, before] of written.toReversed()) {
      if (before === null) store.remove(key);
      else store.set(key, before);
    }
    return storageRefusal(error);
  }
}

/** The scenes whose ranks must change to move one up (−1) or down (1) the list. */
export function reranked(scenes: readonly SavedScene[], id: string, by: -1 | 1): SavedScene[] {
  const from = scenes.findIndex((scene) => scene.id === id);
  const [moved, neighbour] = [scenes[from], scenes[from + by]];
  if (!moved || !neighbour) return [];
  // Two tabs saving at once can give equal ranks, which a swap alone would not part.
  const order = scenes.with(from, neighbour).with(from + by, moved);
  let floor = -Infinity;
  return order.flatMap((scene, index) => {
    floor = Math.max(floor + 1, scenes[index]?.rank ?? 0);
    return floor === scene.rank ? [] : { ...scene, rank: floor };
  });
}

/** Those not already there under the same name with the same values. */
export function newAmong(scenes: readonly NamedScene[], present: readonly NamedScene[]): NamedScene[] {
  const textOf = ({ name, settings }: NamedScene) => JSON.stringify([name, settings]);
  const known = new Set(present.map(textOf));
  return scenes.filter((scene) => !known.has(textOf(scene)));
}
