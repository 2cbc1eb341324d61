// Pure functions of the state. Those that build an object are memoised, or React would render for ever.
import { dragStepOf } from '../../src/drawing/camera.ts';
import { PALETTES, type Palette } from '../../src/drawing/palette.ts';
import { stageViewport } from '../../src/drawing/projection.ts';
import type { Size, Viewport } from '../../src/drawing/viewport.ts';
import { activeDisplay, traitsOf, type Display } from '../../src/explore/display.ts';
import type { Choices, Coords, Field } from '../../src/explore/fields.ts';
import { reveal, REVEAL, type Revealed } from '../../src/explore/revealed.ts';
import type { Scene } from '../../src/explore/scene.ts';
import { solveScene, type SceneSolution } from '../../src/explore/solution.ts';
import { allowedImpactTime, hasContact, IMPACT_TIME } from '../../src/impact/view.ts';
import type { Language } from '../../src/language/languages.ts';
import { localeFor, LOCALES, type Locale } from '../../src/language/locale.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import type { Vec } from '../../src/math/vector.ts';
import { hasStage, isWorkingPage, lessonPlaceOf, type WorkingPage } from '../../src/route.ts';
import { allowedTime, endTimeOf, impactTimeOf, type Time, type Timeline } from '../../src/scene/time.ts';
import type { Camera, SceneView } from '../../src/scene/view.ts';
import { controlsOf, isStepDone, withheldBy, type LessonStep } from '../../src/teaching/lesson.ts';
import { stageOf, stepAt } from '../../src/teaching/lessons/index.ts';
import { selectImpact, selectImpactView, selectIsOnImpact } from './impact/selectors.ts';
import { selectSavedScenes } from './kept-selectors.ts';
import type { State } from './state.ts';
import { selectIsOnTable, selectTableTime, selectTableTimeline, selectTableView } from './table/selectors.ts';

export const selectScene = ({ scene }: State): Scene => scene.draft ?? scene.committed;

/** t₀, the impact and the final positions. Views get it through `selectRevealed`, never from here. */
export const selectSolution = (state: State): SceneSolution => solveScene(selectScene(state));

export const selectLessonStep = (state: State): LessonStep | undefined =>
  stepAt(lessonPlaceOf(state.navigation.route));
export const selectIsInLesson = (state: State): boolean => selectLessonStep(state) !== undefined;
export const selectHasStage = (state: State): boolean => hasStage(state.navigation.route);
export const selectStage = (state: State): WorkingPage => stageOf(state.navigation.route);
/** A gesture is under way, or a number is being typed. */
export const selectHasDraft = ({ scene, impact, table }: State): boolean =>
  Boolean(scene.draft ?? impact.draft ?? table.draft);
export const selectIsPredicting = (state: State): boolean =>
  state.prediction.reveal !== null && !selectIsInLesson(state);

/** Presenting outside a lesson builds the solution on a board, a line at a time. A table has no one solution. */
export const selectHasBoard = (state: State): boolean =>
  state.presentation.isOn && isWorkingPage(state.navigation.route) && !selectIsOnTable(state);

export const selectView = (state: State): SceneView => ({
  scene: selectScene(state),
  display: state.display,
  time: state.clock.isIntro ? 0 : state.clock.time,
  reveal: state.prediction.reveal,
  camera: state.camera.isUsers ? state.camera.view : null,
});

/** Every page's view; a link takes the one that its route shows. */
export const selectViews = (state: State) => ({
  view: selectView(state),
  impact: selectImpactView(state),
  table: selectTableView(state),
});

export function selectIsStepDone(state: State): boolean {
  const step = selectLessonStep(state);
  return step !== undefined && isStepDone(step, selectView(state));
}

/** A lesson's card takes the controls' place, and its step may hold the working back. */
export const selectShowsControls = (state: State): boolean =>
  state.layout.showsControls && !state.layout.embedded && !selectIsInLesson(state);

export function selectShowsMathematics(state: State): boolean {
  const step = selectLessonStep(state);
  const isWithheld = step && withheldBy(step, selectIsStepDone(state)) === 'equation';
  return state.layout.showsMathematics && !state.layout.embedded && !isWithheld;
}

const revealOnce = memoiseLast(reveal);

export function selectRevealed(state: State): Revealed {
  const step = selectLessonStep(state);
  const level = state.prediction.reveal ?? (selectHasBoard(state) ? state.presentation.level : REVEAL.where);
  return revealOnce(selectSolution(state), level, step ? withheldBy(step, selectIsStepDone(state)) : null);
}

const activeOnce = memoiseLast(activeDisplay);
export const selectDisplay = (state: State): Display => activeOnce(state.display, selectRevealed(state));

/** What the clock runs over, on whichever page has the stage. */
export function selectTimeline(state: State): Timeline {
  if (selectIsOnTable(state)) return selectTableTimeline(state);
  if (selectIsOnImpact(state)) {
    const impact = selectImpact(state);
    const t0 = hasContact(impact) ? IMPACT_TIME : undefined;
    return { end: 1, t0, canPlay: t0 !== undefined, stopsAtImpact: !impact.showsUnknowns };
  }
  const revealed = selectRevealed(state);
  const { when, where } = revealed;
  return {
    end: endTimeOf(revealed),
    t0: impactTimeOf(revealed),
    canPlay: when !== null,
    stopsAtImpact: !where,
  };
}

export const selectTime = (state: State): Time =>
  selectIsOnImpact(state)
    ? allowedImpactTime(selectImpact(state), state.clock.time)
    : allowedTime(selectRevealed(state), state.clock.time);

export function selectTimeAsNumber(state: State): number {
  if (selectIsOnTable(state)) return selectTableTime(state);
  const time = selectTime(state);
  return time === 'impact' ? (selectTimeline(state).t0 ?? 0) : time;
}

export const selectGuessedEnd = ({ prediction }: State): Vec | undefined =>
  prediction.reveal === null ? undefined : prediction.guess.end;

export function selectShowsMasses(state: State): boolean {
  // A row that appeared in mid-gesture would move the slider that is being held.
  const { model, spheres, hasPoints } = state.scene.isMoving ? state.scene.committed : selectScene(state);
  if (hasPoints) return false;
  return (
    model === 'impulse' ||
    Boolean(traitsOf(state.display.tab).usesMasses) ||
    spheres.some(({ mass }) => mass !== 1)
  );
}

/** A lesson's step leaves only its own controls free. */
export function selectIsEditable(state: State, field: Field): boolean {
  const step = selectLessonStep(state);
  return !step || controlsOf(step).includes(field);
}

const TABLE_PLANE = { coords: 'maths', dims: 2 } as const;
export const selectPlane = (state: State): Pick<Choices, 'coords' | 'dims'> =>
  selectIsOnTable(state) ? TABLE_PLANE : selectScene(state).values;

const viewportOnce = memoiseLast(
  (camera: Camera, size: Size, coords: Coords, dims: 2 | 3, yaw: number, pitch: number) =>
    stageViewport(camera, size, { coords, dims }, { yaw, pitch }),
);

export function selectViewport(state: State): Viewport {
  const [{ closeUp, view, stage }, { coords, dims }] = [state.camera, selectPlane(state)];
  return viewportOnce(closeUp ?? view, stage, coords, dims, state.display.yaw, state.display.pitch);
}

/** Lessons keep to whole numbers, so that their goals can be reached by hand. */
export const selectSnapStep = (state: State): number =>
  selectIsInLesson(state) ? 1 : dragStepOf(selectViewport(state));

export const selectLanguage = ({
  preferences: { linkLanguage, chosenAt, usualLanguage },
}: State): Language => (linkLanguage && linkLanguage.at > chosenAt ? linkLanguage.language : usualLanguage);
export const selectLocale = (state: State): Locale =>
  selectHasStage(state) && selectStage(state) === 'explore'
    ? localeFor(selectLanguage(state), selectScene(state), selectLessonStep(state)?.hasShips)
    : LOCALES[selectLanguage(state)];

export const selectIsDark = ({ preferences: { theme, deviceIsDark } }: State): boolean =>
  theme === 'system' ? deviceIsDark : theme === 'dark';
export const selectPalette = (state: State): Palette => PALETTES[selectIsDark(state) ? 'dark' : 'light'];

/** Empty for a scene that came from neither My scenes nor the examples. */
export function selectSceneName(state: State): string {
  const { route } = state.navigation;
  if (!isWorkingPage(route)) return route.page === 'worksheet' ? route.sheet.title : '';
  const { savedId, example } = state.scene.origin;
  const { text } = selectLocale(state);
  const names: Record<string, string> = (
    route.page === 'table' || route.page === 'impact' ? text[route.page] : text
  ).examples;
  if (example) return names[example] ?? '';
  return (savedId && selectSavedScenes(state).find(({ id }) => id === savedId)?.name) ?? '';
}
