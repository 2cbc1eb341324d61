// Opening scenes, pages and lesson steps. Each move is one entry of the browser's history.
import { exampleNamed, type ExampleName } from '../../src/explore/examples.ts';
import { REVEAL } from '../../src/explore/revealed.ts';
import type { OpenedView } from '../../src/formats/saved-view.ts';
import { writeSheetNumber } from '../../src/formats/sheet-number.ts';
import { impactOfBounce } from '../../src/handover/bounce-to-impact.ts';
import { impactExample, type ImpactExampleName } from '../../src/impact/examples.ts';
import { plainImpactView } from '../../src/impact/view.ts';
import { describeRefusal, listKeys } from '../../src/language/describe-refusal.ts';
import type { Reading } from '../../src/language/refusal.ts';
import { lessonPlaceOf, type LessonPlace, type Page, type Route, type Sheet } from '../../src/route.ts';
import { viewOf, type Exercise } from '../../src/teaching/exercise.ts';
import { startOf, type LessonStep } from '../../src/teaching/lesson.ts';
import { stageOf, stepAt } from '../../src/teaching/lessons/index.ts';
import { FIRST_PLAN, withNewSeed } from '../../src/teaching/sheet-plan.ts';
import { commit } from './explore/edits.ts';
import { freshSnapshot, type StageView } from './fresh-snapshot.ts';
import { clearHistory, replaceSnapshot, setHistory } from './history.ts';
import { commitGivens } from './impact/edits.ts';
import { dismissNotice, notify } from './layout.ts';
import { unfollowed, withStepWork } from './lessons.ts';
import { setSpotlight } from './selection.ts';
import { selectLessonStep, selectRevealed } from './selectors.ts';
import { restoreSnapshot, snapshotOf } from './snapshot.ts';
import type { Origin, Snapshot, State } from './state.ts';
import { getState, update } from './store.ts';
import { commitTable } from './table/edits.ts';

const numbered = (sheet: Sheet): Sheet => ({
  ...sheet,
  number: sheet.number ?? writeSheetNumber(withNewSeed(FIRST_PLAN)),
});

/** Whose own work is on the stage; null while a lesson or a sheet's problem borrows it. */
const ownerOf = ({ route, isFromSheet }: Pick<State['navigation'], 'route' | 'isFromSheet'>) =>
  isFromSheet || lessonPlaceOf(route) ? null : stageOf(route);

function snapshotOfStep(step: LessonStep): Snapshot {
  if (!step.stage) return freshSnapshot({ view: startOf(step) });
  return freshSnapshot({
    ...step.stage,
    view: { ...step.stage.view, reveal: step.reveal ?? null },
  } as StageView);
}

/** Shows a page without touching the browser's history. With no snapshot, the user's own scene stays. */
export function enter(wanted: Route, snapshot: Snapshot | null, isFromSheet = false): void {
  commit();
  commitGivens();
  commitTable();
  unfollowed(() => show(wanted, snapshot, isFromSheet));
}

function show(wanted: Route, snapshot: Snapshot | null, isFromSheet: boolean): void {
  const state = getState();
  const before = state.navigation;
  const route = wanted.page === 'worksheet' ? { ...wanted, sheet: numbered(wanted.sheet) } : wanted;
  const [owner, lastOwner] = [ownerOf({ route, isFromSheet }), ownerOf(before)];
  const left = lastOwner && { [lastOwner]: { snapshot: snapshotOf(state), history: state.history } };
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
  if (step) enter(route, withStepWork(route, { ...snapshotOfStep(step), origin: state.scene.origin }, true));
}

/** Opens a view on its own page, in place of what the user had there, which Undo brings back. */
export const openStage = (stage: StageView, origin?: Origin): void =>
  navigate({ page: stage.page ?? 'explore' }, freshSnapshot(stage, origin));

export function openExample(name: ExampleName): void {
  const { view, spotlight = null } = exampleNamed(name);
  const {
    prediction,
    display: { pauseAtImpact },
  } = getState();
  const reveal = prediction.reveal === null ? null : REVEAL.nothing;
  navigate(
    { page: 'explore' },
    freshSnapshot(
      { view: { ...view, reveal, display: { ...view.display, pauseAtImpact } } },
      { example: name },
    ),
  );
  setSpotlight(spotlight);
}

/** A class that is predicting goes on predicting. */
export function openImpactExample(name: ImpactExampleName): void {
  const reveal = getState().prediction.reveal === null ? null : REVEAL.nothing;
  openStage({ page: 'impact', view: { ...plainImpactView(impactExample(name)), reveal } }, { example: name });
}

export function openExercise(exercise: Exercise): void {
  const opened = viewOf(exercise);
  navigate(
    { page: opened.page },
    freshSnapshot(opened.page === 'impact' ? opened : { view: opened.view }),
    true,
  );
}

/** Takes Explore's bounce to the Impact page. */
export function openBounceAsImpact(): void {
  commit();
  const { where } = selectRevealed(getState());
  const scene = where && impactOfBounce(where);
  if (scene) openStage({ page: 'impact', view: plainImpactView(scene) });
}

/** Shows what a link or a saved scene holds, without touching the browser's history. */
export function enterSavedView(
  { route, view, impact, table, holdsScene, sheet, language, unknownKeys }: OpenedView,
  origin?: Origin,
): void {
  const step = stepAt(lessonPlaceOf(route));
  const opened = freshSnapshot(
    impact ? { page: 'impact', view: impact } : table ? { page: 'table', view: table } : { view },
    origin,
  );
  const snapshot = step ? ({ ...opened, baseline: snapshotOfStep(step).baseline } as Snapshot) : opened;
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
  if (refusal)
    notify({
      isProblem: true,
      words: (locale) => `${locale.text.shell.linkRefused} ${describeRefusal(refusal, locale)}`,
    });
}

export function openLink(reading: Reading<OpenedView>, origin?: Origin): boolean {
  reportRefusedLink(reading);
  if (!reading.value) return false;
  beginMove();
  enterSavedView(reading.value, origin);
  return true;
}
