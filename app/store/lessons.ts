// A pupil's progress through the lessons. It follows what she does on a step, and is put back when the step opens.
import { LESSON_WORK, type StepWork } from '../../src/formats/lesson-work.ts';
import { writeSavedView } from '../../src/formats/saved-view.ts';
import { openSettings } from '../../src/formats/scene-file.ts';
import { joinTrials } from '../../src/formats/trials.ts';
import { isSameImpact } from '../../src/impact/keys.ts';
import { lessonPlaceOf, type LessonPlace, type Route } from '../../src/route.ts';
import { freeIn, isAtStart, type LessonStep } from '../../src/teaching/lesson.ts';
import { stepAt } from '../../src/teaching/lessons/index.ts';
import { selectEdited, selectHasDraft, selectIsStepDone, selectView } from './base-selectors.ts';
import { selectKept } from './kept-selectors.ts';
import { bringIn, keep, refreshKept } from './kept.ts';
import { notify } from './layout.ts';
import type { Snapshot, State } from './state.ts';
import { getState, store } from './store.ts';

const selectStepWork = (state: State, at: LessonPlace): StepWork | undefined =>
  selectKept(state, LESSON_WORK, String(at.lesson))?.[stepAt(at)?.id ?? ''];

/** What she last got wrong on the open step. A class that is shown the step starts afresh. */
export function keptTry(): string | undefined {
  const state = getState();
  const at = lessonPlaceOf(state.navigation.route);
  const work = at && !state.presentation.isOn ? selectStepWork(state, at) : undefined;
  return work?.ending ? undefined : work?.tried;
}

export function keepTry(tried: string): void {
  const { navigation, presentation } = getState();
  const at = lessonPlaceOf(navigation.route);
  const id = stepAt(at)?.id;
  if (at && id && !presentation.isOn)
    keep(LESSON_WORK, String(at.lesson), (work = {}) => ({ ...work, [id]: { ...work[id], tried } }));
}

/** With the scene as the pupil left it, unless the snapshot has one of its own, as a teacher's link may. */
function withKeptScene(snapshot: Snapshot, step: LessonStep, { settings }: StepWork): Snapshot {
  const [kept, { view }] = [settings && openSettings(settings).value?.view, snapshot];
  return kept && isAtStart(step, view)
    ? {
        ...snapshot,
        view: { ...view, scene: kept.scene, display: { ...view.display, ...freeIn(kept, step) } },
      }
    : snapshot;
}

/** A step with the pupil's work on it. One that is asked again, or of a class, keeps only its trials. */
export function withStepWork(route: Route, snapshot: Snapshot, asksAgain = false): Snapshot {
  const at = lessonPlaceOf(route);
  const [step, work] = [stepAt(at), at && selectStepWork(refreshKept(), at)];
  if (!step || !work) return snapshot;
  const guess = { ...snapshot.guess, trials: work.trials };
  if (asksAgain || getState().presentation.isOn) return { ...snapshot, guess };
  const resumed = withKeptScene(snapshot, step, work);
  const isAnswered = work.ending && step.task.kind !== 'goal';
  return {
    ...resumed,
    view: { ...resumed.view, ...(isAnswered && { reveal: step.reveals ?? null }) },
    guess: { ...guess, answer: work.answer, wasShown: work.ending && work.ending === 'shown' },
  };
}

/** The state when the open step's work was last kept; null while one step is giving way to another. */
let followed: State | null = null;

/** What opening a step changes is not the pupil's doing. */
export function unfollowed(open: () => void): void {
  followed = null;
  open();
  followed = getState();
}

/** Only what has changed, so that a tab that is behind takes nothing from one that is ahead. */
function changeBetween(before: State, state: State, step: LessonStep): ((work: StepWork) => StepWork) | null {
  const [was, is] = [before.prediction.guess, state.prediction.guess];
  const isPupils = !state.presentation.isOn;
  const [from, to] = [selectEdited(before), selectEdited(state)];
  const hasMoved =
    from.committed !== to.committed ||
    JSON.stringify(freeIn(from, step)) !== JSON.stringify(freeIn(to, step));
  const hasEnded = selectIsStepDone(state) && !selectIsStepDone(before);
  if (was.trials === is.trials && !(isPupils && (hasMoved || hasEnded || was.answer !== is.answer)))
    return null;

  const [had, has] = [was.trials ?? [], is.trials ?? []];
  const undone = had.filter((trial) => !has.some((other) => isSameImpact(trial, other)));
  return (work) => {
    const trials = joinTrials(work.trials ?? [], has).filter(
      (trial) => !undone.some((other) => isSameImpact(trial, other)),
    );
    const changed = { ...work, trials: trials.length > 0 ? trials : undefined };
    if (!isPupils) return changed;
    return {
      ...changed,
      ...(hasMoved && {
        settings: writeSavedView({ route: state.navigation.route, view: selectView(state) }),
      }),
      ...(was.answer !== is.answer && { answer: is.answer }),
      ...(hasEnded && work.ending !== 'solved' && { ending: is.wasShown ? 'shown' : 'solved' }),
    };
  };
}

export function followLessons(): () => void {
  followed = getState();
  return store.subscribe((state) => {
    const [before, at] = [followed, lessonPlaceOf(state.navigation.route)];
    const step = stepAt(at);
    if (!before || !at || !step || selectHasDraft(state)) return;
    followed = state;
    const change = changeBetween(before, state, step);
    if (change)
      keep(LESSON_WORK, String(at.lesson), (work = {}) => ({
        ...work,
        [step.id]: change(work[step.id] ?? {}),
      }));
  });
}

/** Earlier work on a lesson has the id `<lesson>:<when it was set aside>`. */
export function setAsideAt(id: string, lesson: number): number | null {
  const [, number, time] = /^(\d+):(\d{1,15})$/.exec(id) ?? [];
  return Number(number) === lesson ? Number(time) : null;
}

/** Sets the present work aside, since it may be another pupil's, and takes up an earlier one or none. */
export function switchLessonWork(lesson: number, earlierId?: string): void {
  const [state, id] = [refreshKept(), String(lesson)];
  const present = selectKept(state, LESSON_WORK, id);
  const earlier = earlierId === undefined ? undefined : selectKept(state, LESSON_WORK, earlierId);
  let time = Date.now();
  while (selectKept(state, LESSON_WORK, `${id}:${time}`)) time++;
  // Its room is freed first, so that this works in a full storage too.
  keep(LESSON_WORK, id, () => undefined);
  if (present) bringIn(LESSON_WORK, `${id}:${time}`, present);
  if (earlier && earlierId) {
    keep(LESSON_WORK, earlierId, () => undefined);
    bringIn(LESSON_WORK, id, earlier);
  }
  if (present) notify({ words: ({ text }) => text.lesson.setAside });
}
