// What every subject's selectors stand on: the route, the open scene, and what is hidden.
import type { Language } from '../../src/language/languages.ts';
import { memoiseLast } from '../../src/math/memoise.ts';
import { hasStage, isWorkingPage, lessonPlaceOf, type WorkingPage } from '../../src/route.ts';
import type { Subject } from '../../src/scene/subject.ts';
import type { View } from '../../src/scene/view.ts';
import { SUBJECTS } from '../../src/subjects.ts';
import { isStepDone, withheldBy, type LessonStep } from '../../src/teaching/lesson.ts';
import { stageOf, stepAt } from '../../src/teaching/lessons/index.ts';
import { REVEAL, type Hiding } from '../../src/working/hiding.ts';
import type { Edited, State } from './state.ts';

export const selectLessonStep = (state: State): LessonStep | undefined =>
  stepAt(lessonPlaceOf(state.navigation.route));
export const selectIsInLesson = (state: State): boolean => selectLessonStep(state) !== undefined;
export const selectHasStage = (state: State): boolean => hasStage(state.navigation.route);
export const selectStage = (state: State): WorkingPage => stageOf(state.navigation.route);
export const selectIsPredicting = (state: State): boolean =>
  state.prediction.reveal !== null && !selectIsInLesson(state);

export const selectLanguage = ({
  preferences: { linkLanguage, chosenAt, usualLanguage },
}: State): Language => (linkLanguage && linkLanguage.at > chosenAt ? linkLanguage.language : usualLanguage);

export const selectSubject = (state: State): Subject => SUBJECTS[selectStage(state)];

/** The slice of whichever subject has the stage. */
export const selectEdited = (state: State): Edited => state[selectStage(state)];

/** A gesture is under way, or a number is being typed. */
export const selectHasDraft = (state: State): boolean => selectEdited(state).draft !== null;

/** Presenting outside a lesson builds the solution on a board, a line at a time. */
export const selectHasBoard = (state: State): boolean =>
  state.presentation.isOn && isWorkingPage(state.navigation.route) && selectSubject(state).hasOneAnswer;

/** The board is on its way to an answer that nothing else hides. */
export const selectIsWriting = (state: State): boolean =>
  state.prediction.reveal === null && selectHasBoard(state) && state.presentation.lines !== Infinity;

export function selectView(state: State): View {
  const { draft, committed, display } = selectEdited(state);
  return {
    scene: draft ?? committed,
    display,
    time: state.clock.isIntro ? 0 : state.clock.time,
    reveal: state.prediction.reveal,
    camera: state.camera.isUsers && selectSubject(state).hasCamera ? state.camera.view : null,
  };
}

/** For the address and a reload, which end a presentation and must not give its answer away. */
export const selectLastingView = (state: State): View =>
  selectIsWriting(state) ? { ...selectView(state), reveal: REVEAL.nothing } : selectView(state);

export function selectIsStepDone(state: State): boolean {
  const [step, { draft, committed, display }] = [selectLessonStep(state), state.explore];
  return (
    step !== undefined &&
    isStepDone(step, { scene: draft ?? committed, display, reveal: state.prediction.reveal })
  );
}

const NONE_FOUND: readonly string[] = [];

const hidingOnce = memoiseLast(
  (
    level: number,
    isPredicting: boolean,
    step: LessonStep | undefined,
    isDone: boolean,
    found?: readonly string[],
  ): Hiding => ({
    level,
    found: found && new Set(found),
    isPredicting,
    withheld: step && withheldBy(step, isDone),
  }),
);

/** What Predict, the board or a lesson keeps back. Every subject's answer passes through it. */
export function selectHiding(state: State): Hiding {
  const { reveal } = state.prediction;
  const level = reveal ?? (selectHasBoard(state) ? state.presentation.level : REVEAL.where);
  const { lines, found } = state.presentation;

  return hidingOnce(
    level,
    reveal !== null,
    selectLessonStep(state),
    selectIsStepDone(state),
    selectIsWriting(state) ? (lines > 0 ? found : NONE_FOUND) : undefined,
  );
}
