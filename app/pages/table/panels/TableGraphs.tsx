import { drawCharts } from '../../../../src/table/figure/charts.ts';
import type { Moment } from '../../../../src/table/moment.ts';
import { tableResults } from '../../../../src/table/quantities.ts';
import { selectHiding } from '../../../store/base-selectors.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import type { State } from '../../../store/state.ts';
import { selectMoment, selectRun, selectTableTimeline } from '../../../store/table/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import { Plot } from '../../common/Plot.tsx';
import { ResultList } from '../../common/ResultList.tsx';
import styles from './GraphsPanel.module.css';

/** While a crowd plays, the graphs are drawn this often in a second, which leaves the frames to the spheres. */
const CROWD = { spheres: 50, drawings: 3 };

const selectIsCrowdPlaying = (state: State) =>
  state.clock.playing && selectMoment(state).motions.length >= CROWD.spheres;

let shown: { beat: number; moment: Moment } | null = null;

function selectShownMoment(state: State): Moment {
  const [moment, { end, seconds = 1 }] = [selectMoment(state), selectTableTimeline(state)];
  const beat = Math.floor((moment.t / end) * seconds * CROWD.drawings);
  if (!selectIsCrowdPlaying(state)) shown = null;
  else if (shown?.beat !== beat) shown = { beat, moment };
  return shown?.moment ?? moment;
}

export function TableGraphs() {
  const [run, moment, locale] = [useStore(selectRun), useStore(selectShownMoment), useLocale()];
  const [isLive, hiding] = [!useStore(selectIsCrowdPlaying), useStore(selectHiding)];
  // The run grows in place.
  useStore((state) => !state.clock.playing && state.table.progress);
  const { graphs, impact, verdict } = locale.text.table;
  if (!run || run.table.spheres.length === 0) return <Callout>{run ? verdict.empty : impact.hidden}</Callout>;
  return (
    <div className={styles.graphs}>
      {drawCharts(run, moment, locale).map(({ name, chart }) => (
        <Plot key={name} chart={chart} label={graphs[name]} />
      ))}
      {isLive && <ResultList results={tableResults('totals', { run, moment }, hiding, locale)} />}
      <p className={common.note}>{graphs.note}</p>
    </div>
  );
}
