// A gesture previews any number of edits, then commits or is cancelled. One gesture is one step of Undo.
import { dropsThirdDimension, thirdDimensionEdit } from '../../../src/explore/climb.ts';
import type { Edit } from '../../../src/explore/fields.ts';
import { aimForImpact } from '../../../src/explore/handles.ts';
import { withoutOutgrownDefaults } from '../../../src/explore/outgrown.ts';
import { editScene, isSameScene, type Scene } from '../../../src/explore/scene.ts';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { givenOf } from '../../../src/language/given.ts';
import type { Refusal } from '../../../src/language/refusal.ts';
import { fit, keepInView } from '../camera.ts';
import { editsSinceOpened, recordSnapshot, recordStep, undo } from '../history.ts';
import { resetImpact } from '../impact/edits.ts';
import { selectIsOnImpact } from '../impact/selectors.ts';
import { notify } from '../layout.ts';
import { selectIsInLesson, selectRevealed, selectScene } from '../selectors.ts';
import { getState, update } from '../store.ts';
import { resetTable } from '../table/edits.ts';
import { selectIsOnTable } from '../table/selectors.ts';

function draft(base: Scene, edit: Edit, isMoving: boolean): Refusal | undefined {
  const { value, refusal } = editScene(base, edit);
  const scene = value && (selectIsInLesson(getState()) ? value : withoutOutgrownDefaults(base, value));
  if (scene && !isSameScene(scene, selectScene(getState()))) update('scene', { draft: scene, isMoving });
  return refusal;
}

/** For a drag, a slider or a held key. The camera keeps still. */
export const preview = (edit: Edit): void => void draft(selectScene(getState()), edit, true);

export function cancel(): void {
  update('scene', { draft: null, isMoving: false });
}

/** For a number being typed, which can put a sphere anywhere. */
export function previewTyped(edit: Edit): Refusal | undefined {
  // From the committed scene, so that a vector typed on the way leaves nothing behind.
  const refusal = draft(getState().scene.committed, edit, false);
  if (!refusal) keepInView();
  return refusal;
}

export function cancelTyped(): void {
  if (!getState().scene.draft) return;
  cancel();
  keepInView();
}

export function commit(): void {
  const { committed, draft: scene } = getState().scene;
  if (!scene || isSameScene(scene, committed)) return cancel();
  recordStep({ scene: committed });
  update('scene', { committed: scene, draft: null, isMoving: false });
}

/** For a menu or a switch, which has no room of its own for a message. */
export function change(edit: Edit): void {
  commit();
  const refusal = previewTyped(edit);
  commit();
  if (refusal) notify({ isProblem: true, words: (locale) => describeRefusal(refusal, locale) });
}

/** To or from space, or to another form of a velocity. */
export function changeForm(edit: Edit): void {
  commit();
  const before = getState().scene.committed;
  const { value: next } = editScene(before, edit);
  const trail = [...editsSinceOpened().flatMap((step) => ('scene' in step ? step.scene : [])), before];
  change({ ...edit, ...(next && thirdDimensionEdit(next, trail)) });
  if (next && dropsThirdDimension(before, next)) notify({ words: ({ text }) => text.controls.setAside });
}

/** A new limit starts at the time on the timeline, unless that is hidden. */
export function setLimited(isLimited: boolean): void {
  const span = selectRevealed(getState()).when?.span;
  change({ duration: isLimited ? (span ? givenOf(span) : 1) : null });
}

export const aimAtSphere2 = (): void => change(aimForImpact(selectScene(getState())));

/** Says that a press on the empty stage has replaced the velocity that sphere 1 had in `before`. */
export function reportAim(before: Scene): void {
  const [was, is] = [before, selectScene(getState())].map(({ exact }) => exact.spheres[0].velocity);
  if (!was || !is || was.minus(is).isZero) return;
  notify({
    words: ({ text, numbers }) => text.stage.aimed(numbers.input(was), numbers.input(is)),
    undo,
    isAboutScene: true,
  });
}

export function reset(): void {
  const state = getState();
  if (selectIsOnImpact(state)) return resetImpact();
  if (selectIsOnTable(state)) return resetTable();
  const { baseline, revision } = state.scene;
  if (!isSameScene(baseline, selectScene(state)) || state.camera.isUsers) recordSnapshot();
  update('scene', { committed: baseline, draft: null, isMoving: false, revision: revision + 1 });
  fit();
}
