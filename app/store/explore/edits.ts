// Editing Explore's scene.
import { dropsThirdDimension, thirdDimensionEdit } from '../../../src/explore/climb.ts';
import type { Edit } from '../../../src/explore/fields.ts';
import { aimForImpact } from '../../../src/explore/handles.ts';
import { withoutOutgrownDefaults } from '../../../src/explore/outgrown.ts';
import { editScene, type Scene } from '../../../src/explore/scene.ts';
import { spellValue } from '../../../src/language/given.ts';
import type { Refusal } from '../../../src/language/refusal.ts';
import { selectIsInLesson } from '../base-selectors.ts';
import { commit, commitOrReport, previewScene } from '../editing.ts';
import { scenesSinceOpened, undo } from '../history.ts';
import { notify } from '../layout.ts';
import { getState } from '../store.ts';
import { selectRevealed, selectScene } from './selectors.ts';

function draft(base: Scene, edit: Edit, isMoving: boolean): Refusal | undefined {
  const { value, refusal } = editScene(base, edit);
  if (value)
    previewScene(selectIsInLesson(getState()) ? value : withoutOutgrownDefaults(base, value), isMoving);
  return refusal;
}

/** For a drag, a slider or a held key. */
export const preview = (edit: Edit): void => void draft(selectScene(getState()), edit, true);

/** From the committed scene, so that a vector typed on the way leaves nothing behind. */
export const previewTyped = (edit: Edit): Refusal | undefined =>
  draft(getState().explore.committed, edit, false);

export const change = (edit: Edit): void => void commitOrReport(() => previewTyped(edit));

/** To or from space, or to another form of a velocity. */
export function changeForm(edit: Edit): void {
  commit();
  const before = getState().explore.committed;
  const { value: next } = editScene(before, edit);
  const trail = [...scenesSinceOpened<Scene>(), before];
  change({ ...edit, ...(next && thirdDimensionEdit(next, trail)) });
  if (next && dropsThirdDimension(before, next)) notify({ words: ({ text }) => text.controls.setAside });
}

/** A new limit starts at the time on the timeline, unless that is hidden. */
export function setLimited(isLimited: boolean): void {
  const span = selectRevealed(getState()).when?.span;
  change({ duration: isLimited ? (span ? spellValue(span) : 1) : null });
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
