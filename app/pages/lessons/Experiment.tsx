// A lesson's own trials: the controls in its card, and the table and plot beside the stage.
import { CircleDot } from 'lucide-react';
import { point } from '../../../src/drawing/shapes.ts';
import { boxName } from '../../../src/impact/boxes.ts';
import { chooseColumns, trialsChart } from '../../../src/impact/figure/trials-chart.ts';
import { isSameImpact } from '../../../src/impact/keys.ts';
import { givenDimension, plainGiven } from '../../../src/impact/scene.ts';
import { unitFor } from '../../../src/impact/steps/symbols.ts';
import { tabulateTrials } from '../../../src/impact/trials.ts';
import type { Experiment } from '../../../src/teaching/lesson.ts';
import { selectIsStepDone, selectLessonStep } from '../../store/base-selectors.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { changeGivens } from '../../store/impact/edits.ts';
import { recordLessonTrial } from '../../store/prediction.ts';
import { Button } from '../../ui/Button.tsx';
import common from '../../ui/text.module.css';
import { CountControl } from '../common/CountControl.tsx';
import { Plot } from '../common/Plot.tsx';
import { useImpact } from '../impact/use-impact.ts';
import styles from './Experiment.module.css';

export function ExperimentControls({ experiment }: { readonly experiment: Experiment }) {
  const [impact, locale] = [useImpact(), useLocale()];
  const count = useStore((state) => state.prediction.guess.trials?.length ?? 0);
  return (
    <div className={styles.controls}>
      {experiment.controls.map(([key, range]) => (
        <CountControl
          key={key}
          label={boxName(impact, key, locale)}
          unit={unitFor(givenDimension(key), impact)}
          value={impact.setup.givens[key]?.value.toNumber() ?? range.min}
          range={range}
          onChange={(value) => changeGivens({ [key]: plainGiven(value) })}
        />
      ))}
      <div className={common.row}>
        <Button
          icon={CircleDot}
          look="outlined"
          disabled={impact.status?.kind !== 'solved'}
          onClick={({ detail }) => detail < 2 && recordLessonTrial()}
        >
          {locale.text.impact.trials.record}
        </Button>
        <span className={common.note} role="status">
          {locale.text.lesson.trialCount(count)}
        </span>
      </div>
    </div>
  );
}

/** The restitution is what the trials are to find, so it has no column. */
const SHOWN = ['m2', 'approach', 'separation'];

/** It takes three points to see that they lie on a line. */
const FEWEST_TRIALS = 3;

export function ExperimentTrials({ className }: { readonly className?: string }) {
  const locale = useLocale();
  const { text, numbers } = locale;
  const trials = useStore((state) => state.prediction.guess.trials) ?? [];
  const samples = useStore((state) =>
    selectIsStepDone(state) ? selectLessonStep(state)?.experiment?.samples : undefined,
  );
  const examples = (trials.length < FEWEST_TRIALS ? (samples ?? []) : []).filter(
    (sample) => !trials.some((trial) => isSameImpact(trial, sample)),
  );
  const all = tabulateTrials([...trials, ...examples], locale);
  const columns = all.filter(({ id }) => SHOWN.includes(id));
  const axes = chooseColumns(columns, { x: 'approach', y: 'separation' });
  const chart = axes && trialsChart(...axes);
  // The chart ends with a dot for each row. Those of the examples become rings.
  const shapes = chart?.shapes.slice(0, chart.shapes.length - examples.length) ?? [];
  const rings =
    chart?.points.slice(trials.length).map((at) => point(at, 'ring', { ink: 'muted', size: 4.5 })) ?? [];
  const row = (trial: number) => (
    <tr key={trial}>
      {columns.map(({ id, values }) => (
        <td key={id}>{values[trial] && numbers.value(values[trial])}</td>
      ))}
    </tr>
  );
  return (
    <aside id="mathematics" className={className} aria-label={text.impact.trials.table}>
      <div className={styles.trials} tabIndex={0}>
        <table translate="no">
          <thead>
            <tr>
              {columns.map(({ id, title }) => (
                <th key={id} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{trials.map((_, trial) => row(trial))}</tbody>
          {examples.length > 0 && (
            <tbody className={styles.examples}>
              <tr>
                <th scope="rowgroup" colSpan={columns.length}>
                  {text.lesson.exampleTrials}
                </th>
              </tr>
              {examples.map((_, example) => row(trials.length + example))}
            </tbody>
          )}
        </table>
        {chart ? (
          <Plot chart={{ ...chart, shapes: [...shapes, ...rings] }} label={text.impact.trials.plot} />
        ) : (
          <p className={common.note}>{text.lesson.noTrials}</p>
        )}
      </div>
    </aside>
  );
}
