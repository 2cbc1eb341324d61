import type { Topic } from '../../src/explain/topics.ts';
import { dragStepOf, viewportOf } from '../../src/figure/camera.ts';
import { PALETTES, type Palette } from '../../src/figure/palette.ts';
import { LOCALES, type Locale } from '../../src/language/locale.ts';
import type { Field, Scene } from '../../src/scene/scene.ts';
import { allowedTime } from '../../src/scene/study.ts';
import { revealOf, type Time, type View } from '../../src/scene/view.ts';
import { showsWorking } from '../../src/teaching/lesson.ts';
import { stepOf } from '../../src/teaching/lessons.ts';
import { useStore, type State } from './store.ts';

const NO_TOPICS: readonly Topic[] = [];

export const localeOf = (state: State): Locale => LOCALES[state.language];
export const isDark = ({ theme, deviceIsDark }: State): boolean =>
  theme === 'system' ? deviceIsDark : theme === 'dark';
export const paletteOf = (state: State): Palette => PALETTES[isDark(state) ? 'dark' : 'light'];
export const topicsOf = (state: State): readonly Topic[] => state.highlight?.topics ?? NO_TOPICS;
export const isInLesson = (state: State): boolean => stepOf(state.view) !== undefined;
export const isOnStage = (state: State): boolean => state.view.page === 'explore' || isInLesson(state);
export const timeOf = ({ scene, view }: State): Time => allowedTime(scene, view.time, revealOf(view));
export const stageViewportOf = ({ camera, stage, scene }: State) => viewportOf(camera, stage, scene.coords);

/** A lesson's step leaves only its own controls free. */
export const isEditable = (view: View, field: Field): boolean =>
  stepOf(view)?.controls.includes(field) ?? true;

export function allowsMathematics({ view, settled }: State): boolean {
  const step = stepOf(view);
  return !view.embedded && (!step || showsWorking(step, settled, view));
}

/** Lessons keep to whole numbers, so that their goals can be reached by hand. */
export const snapStepOf = (state: State): number =>
  isInLesson(state) ? 1 : dragStepOf(stageViewportOf(state));

export const useLocale = (): Locale => useStore(localeOf);
export const useText = (): Locale['text'] => useLocale().text;
export const usePanelScene = (): Scene => useStore((state) => state.followed);
export const useWorkedScene = (): Scene => useStore((state) => state.worked);
export const useReveal = (): number => useStore((state) => revealOf(state.view));
export const useView = <Key extends keyof View>(key: Key): View[Key] => useStore((state) => state.view[key]);
