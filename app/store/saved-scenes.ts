import { newAmong, reranked, SAVED_SCENES, type SavedScene } from '../../src/formats/saved-scenes.ts';
import { writeSavedView } from '../../src/formats/saved-view.ts';
import { MOST_SCENES, openSettings, readSceneFile, type NamedScene } from '../../src/formats/scene-file.ts';
import { listKeys } from '../../src/language/describe-refusal.ts';
import type { Refusal } from '../../src/language/refusal.ts';
import { isWorkingPage } from '../../src/route.ts';
import { selectView } from './base-selectors.ts';
import { selectKept, selectSavedScenes } from './kept-selectors.ts';
import { keepAll, refreshKept } from './kept.ts';
import { dismissNotice, notify, openDialog, reportRefusal } from './layout.ts';
import { openLink } from './navigation.ts';
import type { Notice } from './state.ts';
import { askToPersist, newId } from './storage.ts';
import { getState, update } from './store.ts';

const UNDO_STEPS = 50;

export const refreshSavedScenes = (): readonly SavedScene[] => selectSavedScenes(refreshKept());

const report = (refusal: Refusal, isImport = false) =>
  reportRefusal(refusal, { lead: isImport ? ({ text }) => text.savedScenes.notImported : undefined });

const put = (scenes: readonly (readonly [id: string, scene: SavedScene | undefined])[]) =>
  keepAll(
    SAVED_SCENES,
    scenes.map(([id, scene]) => [id, () => scene]),
  );

/** All of them or, in a full storage, none: the scene is still on the stage, or in its file. */
function save(scenes: readonly SavedScene[], isImport = false): boolean {
  const state = refreshKept();
  const before = scenes.map(({ id }) => [id, selectKept(state, SAVED_SCENES, id)] as const);
  if (put(scenes.map((scene) => [scene.id, scene])) || state.kept.isBlocked) return true;
  put(before);
  report({ kind: 'storageFull' }, isImport);
  return false;
}

/** Returns the scenes as saved, or null when they were refused. */
function append(scenes: readonly NamedScene[], isImport: boolean): SavedScene[] | null {
  const present = refreshSavedScenes();
  if (present.length + scenes.length > MOST_SCENES) {
    report({ kind: 'tooManyScenes', limit: MOST_SCENES }, isImport);
    return null;
  }
  askToPersist();
  const [last, batch] = [present.at(-1)?.rank ?? 0, newId()];
  const added = scenes.map((scene, index) => ({ ...scene, id: `${batch}-${index}`, rank: last + 1 + index }));
  return save(added, isImport) ? added : null;
}

export function currentSceneNamed(name: string): NamedScene {
  const state = getState();
  return {
    name,
    settings: writeSavedView({
      route: state.navigation.route,
      view: selectView(state),
    }),
  };
}

function adopt(savedId: string | undefined): void {
  if (isWorkingPage(getState().navigation.route)) update('editing', { origin: { savedId } });
}

export function saveScene(name: string): boolean {
  const [saved] = append([currentSceneNamed(name)], false) ?? [];
  if (!saved) return false;
  adopt(saved.id);
  notify({ words: ({ text }) => text.savedScenes.saved(name) });
  return true;
}

export function importScenes(bytes: Uint8Array): void {
  const { value, refusal } = readSceneFile(bytes);
  openDialog('savedScenes');
  if (refusal) return report(refusal, true);
  const added = append(newAmong(value, refreshSavedScenes()), true);
  if (!added) return;
  const skipped = value.length - added.length;
  const unknown = [
    ...new Set(added.flatMap(({ settings }) => openSettings(settings).value?.unknownKeys ?? [])),
  ];
  notify({
    isProblem: unknown.length > 0,
    words: ({ text }) =>
      [
        text.savedScenes.imported(added.length),
        ...(skipped > 0 ? [text.savedScenes.alreadyThere(skipped)] : []),
        ...(unknown.length > 0 ? [text.shell.unknownKeys(listKeys(unknown))] : []),
      ].join(' '),
  });
}

export function undoSavedScenes(): void {
  const { past } = getState().savedScenes;
  dismissNotice();
  if (save(past.at(-1) ?? [])) update('savedScenes', { past: past.slice(0, -1) });
}

function recordChange(before: readonly SavedScene[], words: Notice['words']): void {
  update('savedScenes', { past: [...getState().savedScenes.past, before].slice(-UNDO_STEPS) });
  notify({ words, undo: undoSavedScenes });
}

export function renameScene(scene: SavedScene, name: string): void {
  if (name !== scene.name && save([{ ...scene, name }]))
    recordChange([scene], ({ text }) => text.savedScenes.renamed(name));
}

export function updateScene(scene: SavedScene): void {
  if (!save([{ ...scene, ...currentSceneNamed(scene.name) }])) return;
  adopt(scene.id);
  recordChange([scene], ({ text }) => text.savedScenes.updated(scene.name));
}

export function deleteScenes(scenes: readonly SavedScene[]): void {
  put(scenes.map(({ id }) => [id, undefined]));
  const [only] = scenes.length === 1 ? scenes : [];
  recordChange(scenes, ({ text }) =>
    only ? text.savedScenes.deleted(only.name) : text.savedScenes.deletedSeveral(scenes.length),
  );
}

export const moveScene = (id: string, by: -1 | 1): void => void save(reranked(refreshSavedScenes(), id, by));

export const openSavedScene = ({ id, settings }: SavedScene): void =>
  void openLink(openSettings(settings), { savedId: id });
