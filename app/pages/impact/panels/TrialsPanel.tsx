import { range } from 'd3-array';
import { CircleDot, Download, Trash2 } from 'lucide-react';
import { memo, useId, useMemo } from 'react';
import { TRIALS, trialsAsCsv } from '../../../../src/formats/trials.ts';
import { chooseColumns, trialsChart } from '../../../../src/impact/figure/trials-chart.ts';
import { bestLine, plottedPairs, tabulateTrials, type Column } from '../../../../src/impact/trials.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { selectImpact } from '../../../store/impact/selectors.ts';
import {
  deleteTrials,
  plotTrials,
  recordTrial,
  selectTrials,
  selectWhyNoTrial,
  showColumn,
} from '../../../store/impact/trials.ts';
import { selectIsUnsaved } from '../../../store/kept-selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { download } from '../../../ui/download.ts';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import { useSize } from '../../../ui/use-size.ts';
import { Plot } from '../../common/Plot.tsx';
import styles from './ImpactPanels.module.css';
import { TrialsTable } from './TrialsTable.tsx';

interface Columns {
  readonly columns: readonly Column[];
}

function AxisChoice({
  axis,
  columns,
  chosen,
}: Columns & { readonly axis: 'x' | 'y'; readonly chosen: Column }) {
  const id = useId();
  const { trials } = useText().impact;
  return (
    <div>
      <label className={common.caption} htmlFor={id}>
        {axis === 'x' ? trials.across : trials.up}
      </label>
      <select id={id} value={chosen.id} onChange={(event) => plotTrials({ [axis]: event.target.value })}>
        {columns.map(({ id: value, title }) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </div>
  );
}

function TrialsPlot({ columns }: Columns) {
  const { text, numbers } = useLocale();
  const { trials } = text.impact;
  const axes = chooseColumns(
    columns,
    useStore((state) => state.trials),
  );
  if (!axes) return null;
  const fit = bestLine(plottedPairs(...axes));
  return (
    <>
      <div className={styles.axes}>
        <AxisChoice axis="y" columns={columns} chosen={axes[1]} />
        <AxisChoice axis="x" columns={columns} chosen={axes[0]} />
      </div>
      <Plot chart={trialsChart(...axes)} label={trials.plot} />
      {fit && (
        <p>
          {trials.fit(
            numbers.named(trials.gradient, fit.gradient),
            numbers.named(trials.intercept, fit.intercept),
          )}
        </p>
      )}
    </>
  );
}

/** In text heights: the trial's own column, and each other. */
const WIDTHS = { first: 4.4, other: 5.6 };

/** The plotted columns come first, then those that vary. What does not fit across goes on in another table. */
function TablesAndPlot({ columns }: Columns) {
  const [[ref, size], choices] = [useSize<HTMLDivElement>(), useStore((state) => state.trials)];
  const words = useText().impact.story.trials;
  const plotted = new Set(chooseColumns(columns, choices));
  const shown = [
    ...plotted,
    ...columns.filter((each) => !plotted.has(each) && (choices.chosen[each.id] ?? each.varies)),
  ];
  const across = Math.max(
    2,
    Math.floor(((size ? size.width / size.textSize : 0) - WIDTHS.first) / WIDTHS.other),
  );
  const [first = [], ...rest] = range(0, shown.length, across).map((from) =>
    shown.slice(from, from + across),
  );
  return (
    <div ref={ref} className={styles.tables}>
      <TrialsTable columns={first} isFirst />
      <TrialsPlot columns={columns} />
      {rest.map((some, place) => (
        <TrialsTable key={place} columns={some} isFirst={false} />
      ))}
      <Disclosure summary={words.columns(shown.length, columns.length)}>
        {columns.map((each) => (
          <Toggle
            key={each.id}
            role="checkbox"
            label={each.title}
            isOn={shown.includes(each)}
            disabled={plotted.has(each)}
            onChange={(isOn) => showColumn(each.id, isOn)}
          />
        ))}
      </Disclosure>
    </div>
  );
}

const Recorded = memo(function Recorded() {
  const locale = useLocale();
  const { trials } = locale.text.impact;
  const rows = useStore(selectTrials);
  const columns = useMemo(() => tabulateTrials(rows, locale), [rows, locale]);
  if (rows.length === 0) return <p className={common.note}>{trials.intro}</p>;
  const save = () =>
    download(
      'sphere-collision-trials.csv',
      new Blob([trialsAsCsv(columns, locale)], { type: 'text/csv;charset=utf-8' }),
    );
  return (
    <>
      <TablesAndPlot columns={columns} />
      <div className={common.row}>
        <Button icon={Download} look="outlined" onClick={({ detail }) => detail < 2 && save()}>
          {trials.download}
        </Button>
        <Button icon={Trash2} onClick={() => deleteTrials()}>
          {trials.clear}
        </Button>
      </div>
    </>
  );
});

export function TrialsPanel() {
  const { trials, hidden, story } = useText().impact;
  const isShown = useStore((state) => selectImpact(state).showsAll);
  const why = useStore(selectWhyNoTrial);
  const isUnsaved = useStore((state) => selectIsUnsaved(state, TRIALS, ''));
  // The impact on screen may be among them.
  if (!isShown) return <Callout>{hidden}</Callout>;
  return (
    <div className={styles.stack}>
      <div className={common.row}>
        <Button
          icon={CircleDot}
          look="primary"
          disabled={!!why}
          onClick={({ detail }) => detail < 2 && recordTrial()}
        >
          {trials.record}
        </Button>
        {why && <p className={common.note}>{why === 'unsolved' ? trials.unsolved : story.trials[why]}</p>}
      </div>
      {isUnsaved && <Callout tone="problem">{trials.unsaved}</Callout>}
      <Recorded />
    </div>
  );
}
