// Saved scenes, one storage key each, so that two tabs never write over each other's saves.
import * as v from 'valibot';
import { NEWEST_FORMAT } from '../scene/keys.ts';
import { checkNamedScene, type NamedScene } from './scene-file.ts';
import { parseStored, type Shelf } from './shelf.ts';

export interface SavedScene extends NamedScene {
  readonly id: string;
  /** Scenes are listed by increasing rank. */
  readonly rank: number;
}

const Stored = v.looseObject({
  format: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(NEWEST_FORMAT)),
  rank: v.pipe(v.number(), v.finite()),
});

export const SAVED_SCENES: Shelf<SavedScene> = {
  prefix: 'scene:',
  read(text, id) {
    const stored = parseStored(Stored, text);
    const scene = stored && checkNamedScene(stored).value;
    return scene ? { ...scene, id, rank: stored.rank } : null;
  },
  write: ({ rank, name, settings }) => JSON.stringify({ format: NEWEST_FORMAT, rank, name, settings }),
  copy: (scene, id) => ({ ...scene, id }),
};

export const byRank = (scenes: ReadonlyMap<string, SavedScene>): SavedScene[] =>
  [...scenes.values()].toSorted((one, other) => one.rank - other.rank || (one.id < other.id ? -1 : 1));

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
export function newAmong<Scene extends NamedScene>(
  scenes: readonly Scene[],
  present: readonly NamedScene[],
): Scene[] {
  const textOf = ({ name, settings }: NamedScene) =>
    JSON.stringify([name, { ...settings, format: undefined }]);
  const known = new Set(present.map(textOf));
  return scenes.filter((scene) => !known.has(textOf(scene)));
}
