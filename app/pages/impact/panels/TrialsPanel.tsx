import { CircleDot, Download, Trash2, X } from 'lucide-react';
import { memo, useId, useLayoutEffect, useMemo, useRef } from 'react';
import { TRIALS, trialsAsCsv } from '../../../../src/formats/trials.ts';
import { chooseColumns, trialsChart } from '../../../../src/impact/figure/trials-chart.ts';
import { bestLine, plottedPairs, tabulateTrials, type Column } from '../../../../src/impact/trials.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { selectImpact } from '../../../store/impact/selectors.ts';
import { deleteTrials, plotTrials, recordTrial, selectTrials } from '../../../store/impact/trials.ts';
import { selectIsUnsaved } from '../../../store/kept-selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { download } from '../../../ui/download.ts';
import common from '../../../ui/text.module.css';
import { Plot } from '../../common/Plot.tsx';
import styles from './ImpactPanels.module.css';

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

function TrialsTable({ columns }: Columns) {
  const { text, numbers } = useLocale();
  const { trials } = text.impact;
  const ref = useRef<HTMLDivElement>(null);
  const count = columns[0]?.values.length ?? 0;
  const countBefore = useRef(0);
  // A new trial comes into sight.
  useLayoutEffect(() => {
    if (ref.current && count > countBefore.current) ref.current.scrollTop = ref.current.scrollHeight;
    countBefore.current = count;
  }, [count]);
  return (
    <div ref={ref} className={styles.scroller} role="region" aria-label={trials.table} tabIndex={0}>
      <table translate="no">
        <thead>
          <tr>
            <th scope="col">{trials.trial}</th>
            {columns.map(({ id, title }) => (
              <th key={id} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns[0]?.values.map((_, place) => (
            <tr key={place}>
              <th scope="row">
                <Button
                  icon={X}
                  label={trials.remove(place + 1)}
                  onClick={({ detail }) => detail < 2 && deleteTrials(place)}
                />
                <span>{place + 1}</span>
              </th>
              {columns.map(({ id, values }) => (
                <td key={id}>{values[place] ? numbers.value(values[place]) : ''}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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
      <TrialsTable columns={columns} />
      <TrialsPlot columns={columns} />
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
  const { trials, hidden } = useText().impact;
  const isShown = useStore((state) => selectImpact(state).showsAll);
  const isSolved = useStore((state) => selectImpact(state).status?.kind === 'solved');
  const isUnsaved = useStore((state) => selectIsUnsaved(state, TRIALS, ''));
  // The impact on screen may be among them.
  if (!isShown) return <Callout>{hidden}</Callout>;
  return (
    <div className={styles.stack}>
      <div className={common.row}>
        <Button
          icon={CircleDot}
          look="primary"
          disabled={!isSolved}
          onClick={({ detail }) => detail < 2 && recordTrial()}
        >
          {trials.record}
        </Button>
        {!isSolved && <p className={common.note}>{trials.unsolved}</p>}
      </div>
      {isUnsaved && <Callout tone="problem">{trials.unsaved}</Callout>}
      <Recorded />
    </div>
  );
}
