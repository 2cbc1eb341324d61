// Editing any subject's scene. A gesture previews any number of scenes, then commits or is cancelled. One gesture is
// one step of Undo.
import type { Refusal } from '../../src/language/refusal.ts';
import { selectEdited, selectHasDraft, selectSubject, selectView } from './base-selectors.ts';
import { fit, keepInView } from './camera.ts';
import { recordSnapshot, recordStep } from './history.ts';
import { reportRefusal } from './layout.ts';
import { replaceScene, updateStage } from './snapshot.ts';
import { getState } from './store.ts';

/** `isMoving` is for a drag, a slider or a held key, during which the camera keeps still. */
export function previewScene(scene: object, isMoving: boolean): void {
  const state = getState();
  const { draft, committed } = selectEdited(state);
  if (!selectSubject(state).isSame(scene, draft ?? committed)) updateStage({ draft: scene }, { isMoving });
  // A number being typed can put a sphere anywhere.
  if (!isMoving) keepInView();
}

export const cancel = (): void => updateStage({ draft: null }, { isMoving: false });

export function cancelTyped(): void {
  if (!selectHasDraft(getState())) return;
  cancel();
  keepInView();
}

export function commitScene(scene: object): void {
  const state = getState();
  const { committed } = selectEdited(state);
  if (selectSubject(state).isSame(scene, committed)) return cancel();
  recordStep({ scene: committed });
  updateStage({ committed: scene, draft: null }, { isMoving: false });
}

export function commit(): void {
  const { draft } = selectEdited(getState());
  if (draft) commitScene(draft);
}

/** For a menu, a switch or a button, which has no room of its own for a message. Returns whether it was taken. */
export function commitOrReport(attempt: () => Refusal | undefined): boolean {
  commit();
  const refusal = attempt();
  commit();
  if (refusal) reportRefusal(refusal, { isAboutScene: true });
  return !refusal;
}

/** To the scene as it was opened. */
export function reset(): void {
  const state = getState();
  const [{ baseline }, { scene, camera }] = [selectEdited(state), selectView(state)];
  if (camera || !selectSubject(state).isSame(baseline, scene)) recordSnapshot();
  replaceScene(baseline);
  fit();
}
