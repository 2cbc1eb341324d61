// A lesson's own trials: the controls in its card, and the table and plot beside the stage.
import { CircleDot } from 'lucide-react';
import { boxName } from '../../../src/explain/impact/boxes.ts';
import { measureOf, unitFor } from '../../../src/explain/impact/symbols.ts';
import { columnsOf } from '../../../src/explain/impact/trials.ts';
import { axesOf, trialsChart } from '../../../src/figure/impact/trials-chart.ts';
import { plainGiven } from '../../../src/scene/impact/scene.ts';
import type { Experiment } from '../../../src/teaching/lesson.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { enterBox } from '../../store/impact.ts';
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
          unit={unitFor(measureOf(key === 'm1' || key === 'm2' ? key : 'approach'), impact)}
          value={impact.setup.givens[key]?.value.toNumber() ?? range.min}
          range={range}
          onChange={(value) => enterBox(key, { [key]: plainGiven(value) })}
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

export function ExperimentTrials({ className }: { readonly className?: string }) {
  const locale = useLocale();
  const { text, numbers } = locale;
  const all = columnsOf(useStore((state) => state.prediction.guess.trials) ?? [], locale);
  const columns = all.filter(({ id }) => SHOWN.includes(id));
  const axes = axesOf(columns, { x: 'approach', y: 'separation' });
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
          <tbody>
            {columns[0]?.values.map((_, trial) => (
              <tr key={trial}>
                {columns.map(({ id, values }) => (
                  <td key={id}>{values[trial] && numbers.value(values[trial])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {axes ? (
          <Plot chart={trialsChart(...axes)} label={text.impact.trials.plot} />
        ) : (
          <p className={common.note}>{text.lesson.noTrials}</p>
        )}
      </div>
    </aside>
  );
}
