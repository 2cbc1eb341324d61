// Opening scenes, pages and lesson steps. Each move is one entry of the browser's history.
import type { OpenedView } from '../../src/formats/saved-view.ts';
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { impactOfBounce } from '../../src/handover/bounce-to-impact.ts';
import { plainImpactView } from '../../src/impact/view.ts';
import { listKeys } from '../../src/language/describe-refusal.ts';
import type { Reading } from '../../src/language/refusal.ts';
import {
  isWorkingPage,
  lessonPlaceOf,
  type LessonPlace,
  type Page,
  type Route,
  type Sheet,
  type WorkingPage,
} from '../../src/route.ts';
import { displayRows } from '../../src/scene/view.ts';
import { SUBJECTS, type StageView } from '../../src/subjects.ts';
import { askingFor, type Exercise } from '../../src/teaching/exercise.ts';
import { startOf, type LessonStep } from '../../src/teaching/lesson.ts';
import { stageOf, stepAt } from '../../src/teaching/lessons/index.ts';
import { FIRST_PLAN, withNewSeed } from '../../src/teaching/sheet-plan.ts';
import { REVEAL } from '../../src/working/hiding.ts';
import { selectIsPredicting, selectLessonStep } from './base-selectors.ts';
import { commit } from './editing.ts';
import { selectRevealed } from './explore/selectors.ts';
import { clearHistory, replaceSnapshot, setHistory } from './history.ts';
import { dismissNotice, notify, reportRefusal } from './layout.ts';
import { unfollowed, withStepWork } from './lessons.ts';
import { setSpotlight } from './selection.ts';
import { restoreSnapshot, takeSnapshot } from './snapshot.ts';
import type { Origin, Snapshot, State } from './state.ts';
import { freshSnapshot, getState, update } from './store.ts';

const numbered = (sheet: Sheet): Sheet => ({
  ...sheet,
  number: sheet.number ?? writeSheetNumber(withNewSeed(FIRST_PLAN)),
});

/** Whose own work is on the stage; null while a lesson or a sheet's problem borrows it. */
const ownerOf = ({ route, isFromSheet }: Pick<State['navigation'], 'route' | 'isFromSheet'>) =>
  isFromSheet || lessonPlaceOf(route) ? null : stageOf(route);

const snapshotOfStep = (step: LessonStep, origin?: Origin) => freshSnapshot(startOf(step).view, origin);

/** Shows a page without touching the browser's history. With no snapshot, the user's own scene stays. */
export function enter(wanted: Route, snapshot: Snapshot | null, isFromSheet = false): void {
  commit();
  unfollowed(() => show(wanted, snapshot, isFromSheet));
}

function show(wanted: Route, snapshot: Snapshot | null, isFromSheet: boolean): void {
  const state = getState();
  const before = state.navigation;
  const route = wanted.page === 'worksheet' ? { ...wanted, sheet: numbered(wanted.sheet) } : wanted;
  const [owner, lastOwner] = [ownerOf({ route, isFromSheet }), ownerOf(before)];
  const left = lastOwner && { [lastOwner]: { snapshot: takeSnapshot(state), history: state.history } };
  const resumed = owner && owner !== lastOwner && before.setAside[owner];
  if (route.page === 'worksheet' && route.sheet.isForPupils) update('layout', { dialog: null });
  update('clock', { playing: false });
  update('navigation', {
    route,
    isFromSheet,
    lastSheet: route.page === 'worksheet' && !route.sheet.isForPupils ? route.sheet : before.lastSheet,
    setAside: { ...before.setAside, ...left, ...(owner && { [owner]: null }) },
  });
  if (!owner) {
    if (snapshot) restoreSnapshot(snapshot);
    return clearHistory();
  }
  if (resumed) {
    restoreSnapshot(resumed.snapshot);
    setHistory(resumed.history);
  }
  if (snapshot) replaceSnapshot(snapshot);
}

/** Whatever changes next can be taken back with Back. */
export const beginMove = (): void => update('navigation', { moves: getState().navigation.moves + 1 });

export function navigate(...place: Parameters<typeof enter>): void {
  beginMove();
  enter(...place);
}

export const openPage = (page: Page): void =>
  navigate(page === 'worksheet' ? { page, sheet: getState().navigation.lastSheet } : { page }, null);

/** Past either end of the lesson, it returns to the list. The step that is open already is asked again. */
export function openLessonStep(at: LessonPlace): void {
  const step = stepAt(at);
  const [route, isOpen] = [{ page: 'lessons', at } as const, step === selectLessonStep(getState())];
  if (step) navigate(route, withStepWork(route, snapshotOfStep(step), isOpen));
  else openPage('lessons');
}

/** Shows the open step as a class first meets it. What is kept of it stays. */
export function askStepAgain(): void {
  const state = getState();
  const [{ route }, step] = [state.navigation, selectLessonStep(state)];
  if (step) enter(route, withStepWork(route, snapshotOfStep(step, state.editing.origin), true));
}

/** Opens a view on its own page, in place of what the user had there, which Undo brings back. */
export const openStage = ({ page, view }: StageView, origin?: Origin): void =>
  navigate({ page }, freshSnapshot(view, origin));

/** A class that is predicting goes on predicting. */
export function openExample(page: WorkingPage, name: string): void {
  const state = getState();
  const [{ examples, displayKeys, hasOneAnswer }, { display }] = [SUBJECTS[page], state[page]];
  const isPredicting = hasOneAnswer && isWorkingPage(state.navigation.route) && selectIsPredicting(state);
  const example = examples[name];
  if (!example) return;
  const lasting = Object.entries(display).filter(([setting]) =>
    displayRows(displayKeys).some(([each, row]) => each === setting && row.isLasting),
  );
  const view = {
    ...example.view,
    display: { ...example.view.display, ...Object.fromEntries(lasting) },
    reveal: isPredicting ? REVEAL.nothing : null,
  };
  openStage({ page, view }, { example: name });
  setSpotlight(example.spotlight ?? null);
}

export const openExercise = (exercise: Exercise): void =>
  navigate({ page: exercise.page }, freshSnapshot(askingFor(exercise).view(exercise)), true);

/** Takes Explore's bounce to the Impact page. */
export function openBounceAsImpact(): void {
  commit();
  const { where } = selectRevealed(getState());
  const scene = where && impactOfBounce(where);
  if (scene) openStage({ page: 'impact', view: plainImpactView(scene) });
}

/** Shows what a link or a saved scene holds, without touching the browser's history. */
export function enterSavedView(
  { route, view, holdsScene, sheet, language, unknownKeys }: OpenedView,
  origin?: Origin,
): void {
  const step = stepAt(lessonPlaceOf(route));
  const snapshot = { ...freshSnapshot(view, origin), ...(step && { baseline: startOf(step).view.scene }) };
  // Whoever opens a link may not be the pupil who was here.
  update('sheets', { turns: {} });
  enter(
    route,
    holdsScene ? withStepWork(route, snapshot) : null,
    route.page === 'explore' && Boolean(sheet?.onScreen),
  );
  if (sheet) update('navigation', { lastSheet: sheet });
  if (language) update('preferences', { linkLanguage: { language, at: Date.now() } });
  if (unknownKeys.length === 0) dismissNotice();
  else notify({ isProblem: true, words: ({ text }) => text.shell.unknownKeys(listKeys(unknownKeys)) });
}

export function reportRefusedLink({ refusal }: Reading<OpenedView>): void {
  if (refusal) reportRefusal(refusal, { lead: ({ text }) => text.shell.linkRefused });
}

export function openLink(reading: Reading<OpenedView>, origin?: Origin): boolean {
  reportRefusedLink(reading);
  if (!reading.value) return false;
  beginMove();
  enterSavedView(reading.value, origin);
  return true;
}
