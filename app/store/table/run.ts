// Working a table's run out in the background, and moving among its impacts.
import { plainView } from '../../../src/explore/display.ts';
import { impactOfTable } from '../../../src/handover/table-to-impact.ts';
import { plainImpactView } from '../../../src/impact/view.ts';
import { isolate, ROUNDINGS } from '../../../src/table/isolate.ts';
import { workOn } from '../../../src/table/run.ts';
import { goTo } from '../clock.ts';
import { setDisplay } from '../display.ts';
import { openStage } from '../navigation.ts';
import type { State } from '../state.ts';
import { getState, store, update } from '../store.ts';
import {
  selectFixedRun,
  selectImpactsSoFar,
  selectRun,
  selectTableImpact,
  selectTableTime,
  selectWholeRun,
} from './selectors.ts';

/** Under half a frame, so that playing and dragging go on meanwhile. */
const SLICE = { ms: 6, advances: Infinity };
/** The panels are told this often while the run grows. */
const NEWS_MS = 150;

const unfinished = (state: State) =>
  [selectWholeRun(state), selectFixedRun(state)].flatMap((run) => (run?.status === 'working' ? run : []));

/** Returns the function that stops it. */
export function keepWorkingOnRun(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let toldAt = 0;

  function work(): void {
    timer = undefined;
    const [behind] = unfinished(getState()).sort((one, other) => one.reached - other.reached);
    if (!behind) return;
    workOn(behind, SLICE);
    if (behind.status !== 'working' || performance.now() - toldAt > NEWS_MS) {
      toldAt = performance.now();
      update('table', { progress: getState().table.progress + 1 });
    }
    wake();
  }

  function wake(): void {
    if (unfinished(getState()).length > 0) timer ??= setTimeout(work);
  }

  wake();
  const unsubscribe = store.subscribe(wake);
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

/** The clock stands just before it, so that the queue shows what it is about to throw away. */
export function goToImpact(impact: number): void {
  setDisplay('table', { impact });
  goTo('impact');
}

export function showImpactWorking(impact: number): void {
  setDisplay('table', { panel: 'impact' });
  goToImpact(impact);
}

/** To the next impact (1) or the previous one (−1), and past them all to the end or the start; null when there. */
export function impactMove(state: State, direction: 1 | -1): (() => void) | null {
  const run = selectRun(state);
  if (!run) return null;
  const [{ time }, count] = [state.clock, selectImpactsSoFar(state)];
  const next = time === 'impact' ? (selectTableImpact(state)?.end ?? 0) : count;
  const impact = run.impacts[direction === 1 ? next : count - 1];
  if (impact) return () => goToImpact(impact.first);
  if (direction === -1) return time === 0 ? null : () => goTo(0);
  return time !== 'impact' && selectTableTime(state) >= run.reached ? null : () => goTo(run.reached);
}

/** The selected impact in round numbers. */
function handOver() {
  const [run, impact] = [selectRun(getState()), selectTableImpact(getState())];
  const problem = run && impact && isolate(run, impact, ROUNDINGS.handover);
  return (
    problem && {
      problem,
      impact,
      number: run.impacts.indexOf(impact) + 1,
      mass: run.table.spheres[impact.sphere]?.mass ?? 1,
    }
  );
}

export function openImpactInExplore(): void {
  const handed = handOver();
  if (!handed?.problem.scene) return;
  const { problem, impact: event, number } = handed;
  openStage(
    { page: 'explore', view: plainView(handed.problem.scene) },
    { handover: { number, event, start: problem.start } },
  );
}

export function openImpactOnItsPage(): void {
  const handed = handOver();
  const scene = handed && impactOfTable(handed.problem, handed.impact, handed.mass);
  if (scene)
    openStage(
      { page: 'impact', view: plainImpactView(scene) },
      { handover: { number: handed.number, event: handed.impact } },
    );
}
