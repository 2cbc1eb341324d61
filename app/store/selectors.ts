// Pure functions of the state. Those that build an object are memoised, or React would render for ever.
import { dragStepOf, type Camera } from '../../src/drawing/camera.ts';
import { PALETTES, type Palette } from '../../src/drawing/palette.ts';
import { stageViewport, type Space } from '../../src/drawing/projection.ts';
import type { Size, Viewport } from '../../src/drawing/viewport.ts';
import type { Locale } from '../../src/language/locale.ts';
import type { Coords } from '../../src/language/units.ts';
import { LOCALES } from '../../src/locales.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import { isWorkingPage, type WorkingPage } from '../../src/route.ts';
import type { Time, Timeline } from '../../src/scene/time.ts';
import { exampleTitle } from '../../src/teaching/gallery/index.ts';
import {
  selectHasStage,
  selectHiding,
  selectIsInLesson,
  selectLanguage,
  selectStage,
} from './base-selectors.ts';
import { EXPLORE_RULES } from './explore/selectors.ts';
import { IMPACT_RULES } from './impact/selectors.ts';
import { selectSavedScenes } from './kept-selectors.ts';
import type { StageRules } from './stage-rules.ts';
import type { State } from './state.ts';
import { TABLE_RULES } from './table/selectors.ts';

/** A lesson's card takes the controls' place, and its step may hold the working back. */
export const selectShowsControls = (state: State): boolean =>
  state.layout.showsControls && !state.layout.embedded && !selectIsInLesson(state);

export function selectShowsMathematics(state: State): boolean {
  const isWithheld = selectHiding(state).withheld?.includes('working');
  return state.layout.showsMathematics && !state.layout.embedded && !isWithheld;
}

const viewportOnce = memoiseLast(
  (camera: Camera, size: Size, coords: Coords, dims: 2 | 3, yaw: number, pitch: number) =>
    stageViewport(camera, size, { coords, dims }, { yaw, pitch }),
);

export function selectViewport(state: State): Viewport {
  const [{ closeUp, view, stage }, { coords, dims }] = [state.camera, selectSpace(state)];
  return viewportOnce(
    closeUp ?? view,
    stage,
    coords,
    dims,
    state.explore.display.yaw,
    state.explore.display.pitch,
  );
}

/** Lessons keep to whole numbers, so that their goals can be reached by hand. */
export const selectSnapStep = (state: State): number =>
  selectIsInLesson(state) ? 1 : dragStepOf(selectViewport(state));

export const selectIsDark = ({ preferences: { theme, deviceIsDark } }: State): boolean =>
  theme === 'system' ? deviceIsDark : theme === 'dark';
export const selectPalette = (state: State): Palette => PALETTES[selectIsDark(state) ? 'dark' : 'light'];

const RULES: Record<WorkingPage, StageRules> = {
  explore: EXPLORE_RULES,
  impact: IMPACT_RULES,
  table: TABLE_RULES,
};
export const selectRules = (state: State): StageRules => RULES[selectStage(state)];

/** What the clock runs over. */
export const selectTimeline = (state: State): Timeline => selectRules(state).timeline(state);
export const selectTime = (state: State): Time => selectRules(state).time(state);

export function selectTimeAsNumber(state: State): number {
  const time = selectRules(state).timeAsNumber?.(state) ?? selectTime(state);
  return time === 'impact' ? (selectTimeline(state).t0 ?? 0) : time;
}

export const selectSpace = (state: State): Space =>
  selectRules(state).framing?.space(state) ?? { coords: 'maths', dims: 2 };

export function selectLocale(state: State): Locale {
  const usual = LOCALES[selectLanguage(state)];
  return (selectHasStage(state) && selectRules(state).locale?.(state, usual)) || usual;
}

/** Empty for a scene that came from neither My scenes nor the examples. */
export function selectSceneName(state: State): string {
  const { route } = state.navigation;
  if (!isWorkingPage(route)) return route.page === 'worksheet' ? route.sheet.title : '';
  const { savedId, example } = state.editing.origin;
  if (example) return exampleTitle(route.page, example, selectLanguage(state));
  return (savedId && selectSavedScenes(state).find(({ id }) => id === savedId)?.name) ?? '';
}
