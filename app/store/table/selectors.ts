// The Table page's part of the selectors.
import { memoiseLast } from '../../../src/math/memoise.ts';
import { clamp } from '../../../src/math/range.ts';
import type { Timeline } from '../../../src/scene/time.ts';
import { wholeTable, type WholeTable } from '../../../src/table/crowd.ts';
import { stillDiscs, tableCamera, tableScales } from '../../../src/table/figure/framing.ts';
import { FixedRun, type FixedMoment } from '../../../src/table/fixed-run.ts';
import { isolate, type Isolated } from '../../../src/table/isolate.ts';
import { lookUpMoment, queueAt, unmarked, type Moment, type Queue } from '../../../src/table/moment.ts';
import { RUN } from '../../../src/table/quantities.ts';
import { Run, workOn, type TableImpact } from '../../../src/table/run.ts';
import type { Item, TableScene } from '../../../src/table/scene.ts';
import { isRevealed, REVEAL, unlessHidden, type Secret } from '../../../src/working/hiding.ts';
import { selectHiding } from '../base-selectors.ts';
import type { StageRules } from '../stage-rules.ts';
import type { State } from '../state.ts';

/** A small table's whole run fits in this, and so keeps up with a drag. */
const FIRST_SLICE = { ms: 12, advances: 500 };
/** A table plays in real time, unless that would be a blink or a bore. */
const SECONDS = { min: 3, max: 60 };
export const selectTableScene = ({ table }: State): TableScene => table.draft ?? table.committed;

export function selectItem(state: State): Item | null {
  const [{ selected }, { spheres, walls }] = [state.table, selectTableScene(state)];
  return selected && selected.index < (selected.kind === 'sphere' ? spheres : walls).length ? selected : null;
}

export function selectUnplaced({
  table: { unplaced, committed, selected },
}: State): State['table']['unplaced'] {
  return unplaced?.on === committed && unplaced.item === selected ? unplaced : null;
}

/** The scene as its boxes have it. */
export const selectTypedTable = (state: State): TableScene =>
  state.table.draft ?? selectUnplaced(state)?.scene ?? state.table.committed;

const wholeOnce = memoiseLast(wholeTable);
export const selectWholeTable = (state: State): WholeTable => wholeOnce(selectTableScene(state));

const runOnce = memoiseLast((table: WholeTable) => workOn(new Run(table), FIRST_SLICE));
const fixedOnce = memoiseLast((table: WholeTable, rate: number) =>
  workOn(new FixedRun(table, rate), FIRST_SLICE),
);

/** Views get it through `selectRun`, never from here. */
export const selectWholeRun = (state: State): Run => runOnce(selectWholeTable(state));

/** Null while a lesson is asking about it. It grows in place: read `table.progress` to follow that. */
export const selectRun = (state: State): Run | null =>
  unlessHidden(RUN, selectHiding(state), selectWholeRun(state));

export function selectFixedRun(state: State): FixedRun | null {
  const { stepRate } = state.table.display;
  return stepRate === null ? null : fixedOnce(selectWholeTable(state), stepRate);
}

/** The last, where the run has fewer than the display asks for. */
function chosenImpact(state: State): TableImpact | undefined {
  const { impacts } = selectWholeRun(state);
  return impacts[Math.min(state.table.display.impact, impacts.length - 1)];
}

export const selectTableImpact = (state: State): TableImpact | undefined =>
  selectRun(state) ? chosenImpact(state) : undefined;

const isolateOnce = memoiseLast(isolate);

export function selectIsolated(state: State): Isolated | null {
  const impact = selectTableImpact(state);
  return impact ? isolateOnce(selectWholeRun(state), impact) : null;
}

export function selectTableTime(state: State): number {
  const { time } = state.clock;
  return time === 'impact' ? (chosenImpact(state)?.t ?? 0) : Math.min(time, selectWholeRun(state).reached);
}

/** At the start nothing has happened yet, even where spheres touch at once. */
export function selectImpactsSoFar(state: State): number {
  const { time } = state.clock;
  if (time === 'impact') return chosenImpact(state)?.first ?? 0;
  return time === 0 ? 0 : selectWholeRun(state).countBy(selectTableTime(state));
}

const momentOnce = memoiseLast(lookUpMoment);
export const selectMoment = (state: State): Moment =>
  momentOnce(selectWholeRun(state), selectTableTime(state), selectImpactsSoFar(state));

const QUEUE: Secret = { reveal: REVEAL.whether };
const queueOnce = memoiseLast((run: Run, moment: Moment, isMarked: boolean, _next?: TableImpact) =>
  isMarked ? queueAt(run, moment) : unmarked(queueAt(run, moment)),
);

/** Null while playing, while another panel is open, and while a lesson hides it. */
export function selectQueue(state: State): Queue | null {
  if (state.clock.playing || state.table.display.panel !== 'queue' || !isRevealed(QUEUE, selectHiding(state)))
    return null;
  const [run, moment] = [selectWholeRun(state), selectMoment(state)];
  return queueOnce(run, moment, selectRun(state) !== null, run.impacts[moment.count]);
}

const fixedMomentOnce = memoiseLast((run: FixedRun, t: number) => run.momentAt(t));

export function selectFixedMoment(state: State): FixedMoment | null {
  const run = selectFixedRun(state);
  return run && fixedMomentOnce(run, Math.min(selectTableTime(state), run.reached));
}

export function selectTableTimeline(state: State): Timeline {
  const [run, fixed] = [selectWholeRun(state), selectFixedRun(state)];
  const end = run.status === 'stopped' ? run.reached : run.table.duration;
  return {
    end,
    canPlay: selectRun(state) !== null && end > 0,
    stopsAtImpact: false,
    seconds: clamp(end, SECONDS),
    reachFrom: (t) =>
      Math.min(run.reachFrom(t), fixed?.status === 'working' ? Math.max(t, fixed.reached) : end),
  };
}

const PLANE = { coords: 'maths', dims: 2 } as const;

export const TABLE_RULES: StageRules<State['table']> = {
  timeline: selectTableTimeline,
  time: (state) => state.clock.time,
  timeAsNumber: selectTableTime,
  framing: {
    space: () => PLANE,
    needed: (state) => tableCamera(selectTableScene(state)),
    discs: (state) => stillDiscs(selectTableScene(state)),
    scales: (state, span) => tableScales(selectTableScene(state), span),
  },
  opened: { selected: { kind: 'sphere', index: 0 }, isDrawing: false },
};
