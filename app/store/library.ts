import { create } from 'zustand';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Refusal } from '../../src/scene/refusal.ts';
import {
  libraryReader,
  reranked,
  SCENE_KEY_PREFIX,
  writeScenes,
  type Library,
  type SavedScene,
  type KeyValueStore,
} from '../../src/formats/saved-scenes.ts';
import {
  LARGEST_FILE,
  MOST_SCENES,
  openSettings,
  readSceneFile,
  type NamedScene,
} from '../../src/formats/scene-file.ts';
import { settingsOf } from '../../src/formats/keys.ts';
import { viewToShare } from '../../src/scene/view.ts';
import { openSetup } from './navigation.ts';
import { getState, notify, setState } from './store.ts';

interface LibraryState extends Library {
  /** The browser stores nothing, so scenes last only as long as the page. */
  readonly isBlocked: boolean;
  readonly currentId: string | null;
}

export const useLibrary = create<LibraryState>(() => ({
  scenes: [],
  unreadable: 0,
  isBlocked: false,
  currentId: null,
}));

const inBrowser: KeyValueStore = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, value) => localStorage.setItem(key, value),
  remove: (key) => localStorage.removeItem(key),
};

const kept = new Map<string, string>();
const inMemory: KeyValueStore = {
  keys: () => [...kept.keys()],
  get: (key) => kept.get(key) ?? null,
  set: (key, value) => kept.set(key, value),
  remove: (key) => kept.delete(key),
};

const shelf = () => (useLibrary.getState().isBlocked ? inMemory : inBrowser);
const readLibrary = libraryReader();

/** Reads storage again: another tab may have changed it. */
export function refreshLibrary(): readonly SavedScene[] {
  try {
    useLibrary.setState(readLibrary(shelf()));
  } catch {
    useLibrary.setState({ isBlocked: true });
  }
  return useLibrary.getState().scenes;
}

function report(refusal: Refusal, isImport = false): void {
  notify({
    isProblem: true,
    words: (locale) =>
      `${isImport ? `${locale.text.library.notImported} ` : ''}${describeRefusal(refusal, locale)}`,
  });
}

function store(scenes: readonly SavedScene[], isImport = false): boolean {
  const refusal = writeScenes(shelf(), scenes);
  if (refusal) report(refusal, isImport);
  refreshLibrary();
  return !refusal;
}

function append(scenes: readonly NamedScene[], isImport: boolean): boolean {
  const present = refreshLibrary();
  if (present.length + scenes.length > MOST_SCENES) {
    report({ kind: 'tooManyScenes', limit: MOST_SCENES }, isImport);
    return false;
  }
  const last = present.at(-1)?.rank ?? 0;
  const batch = crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), '');
  return store(
    scenes.map((scene, index) => ({ ...scene, id: `${batch}-${index}`, rank: last + 1 + index })),
    isImport,
  );
}

export function currentSceneNamed(name: string): NamedScene {
  const { scene, view } = getState();
  return { name, settings: settingsOf({ scene, view: viewToShare(view) }) };
}

export function saveScene(name: string): boolean {
  const isSaved = append([currentSceneNamed(name)], false);
  if (isSaved) notify({ words: ({ text }) => text.library.saved(name) });
  return isSaved;
}

export async function importFile(file: File): Promise<void> {
  // One byte past the limit is enough to refuse a huge file without reading it.
  const bytes = await file
    .slice(0, LARGEST_FILE + 1)
    .arrayBuffer()
    .catch(() => null);
  const { value, refusal } = bytes
    ? readSceneFile(new Uint8Array(bytes))
    : ({ refusal: { kind: 'fileForeign' } } as const);
  setState({ dialog: 'library' });
  if (refusal) report(refusal, true);
  else if (append(value, true)) notify({ words: ({ text }) => text.library.imported(value.length) });
}

export function renameScene(id: string, name: string): void {
  store(refreshLibrary().flatMap((scene) => (scene.id === id ? { ...scene, name } : [])));
}

export function moveScene(id: string, by: -1 | 1): void {
  store(reranked(refreshLibrary(), id, by));
}

export function deleteScene(scene: SavedScene): void {
  shelf().remove(SCENE_KEY_PREFIX + scene.id);
  refreshLibrary();
  notify({ words: ({ text }) => text.library.deleted(scene.name), undo: () => store([scene]) });
}

export function openSavedScene({ id, settings }: SavedScene): void {
  const { value } = openSettings(settings);
  if (!value) return;
  openSetup(value);
  useLibrary.setState({ currentId: id });
}

export function neighbouringScene(direction: 1 | -1): SavedScene | undefined {
  const { scenes, currentId } = useLibrary.getState();
  return scenes[scenes.findIndex(({ id }) => id === currentId) + direction];
}
