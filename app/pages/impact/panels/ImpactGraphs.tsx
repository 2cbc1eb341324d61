import type { Chart } from '../../../../src/drawing/chart.ts';
import { impactAtTried } from '../../../../src/impact/cases/tried-values.ts';
import { centreSentence, timeChart, withCursor } from '../../../../src/impact/figure/graphs.ts';
import { shareAround } from '../../../../src/impact/motion/motion.ts';
import { PLOTS } from '../../../../src/impact/view.ts';
import { setDisplay } from '../../../store/display.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectImpact, selectStory, selectStoryTime } from '../../../store/impact/selectors.ts';
import { Callout } from '../../../ui/Callout.tsx';
import { Choice } from '../../../ui/Choice.tsx';
import common from '../../../ui/text.module.css';
import { Toggle } from '../../../ui/Toggle.tsx';
import { Plot } from '../../common/Plot.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './ImpactPanels.module.css';
import { LetterGraph } from './LetterGraph.tsx';

/** Playback draws only this again. */
function TimePlot({ chart, label }: { readonly chart: Chart; readonly label: string }) {
  const share = useStore((state) =>
    shareAround(selectStory(state).motion, selectImpact(state).index, selectStoryTime(state)),
  );
  return <Plot chart={withCursor(chart, share)} label={label} />;
}

export function ImpactGraphs() {
  const [view, locale, display] = [
    useStore(selectStory),
    useLocale(),
    useStore((state) => state.impact.display),
  ];
  const shown = useImpact();
  const impact = impactAtTried(view.impacts[shown.index] ?? shown, view.tried);
  const { graphs, hidden } = locale.text.impact;
  const chart = timeChart(impact, display, locale);
  const { isWall, isOblique } = impact.problem;
  return (
    <div className={styles.stack}>
      {impact.showsAll && <LetterGraph />}
      <Choice
        legend={graphs.plot}
        options={PLOTS}
        labelOf={(plot) => graphs.plots[plot]}
        value={display.plot}
        onChange={(plot) => setDisplay('impact', { plot })}
      />
      {!isWall && (
        <Toggle
          label={graphs.fromCentre}
          isOn={display.fromCentre}
          onChange={(fromCentre) => setDisplay('impact', { fromCentre })}
        />
      )}
      {chart ? (
        <TimePlot chart={chart} label={graphs.plots[display.plot]} />
      ) : (
        <Callout>{impact.showsAll ? graphs.needsAll : hidden}</Callout>
      )}
      {chart && display.fromCentre && <p>{centreSentence(impact, locale)}</p>}
      {chart && (
        <p className={common.note}>
          {isOblique && display.plot !== 'energy' ? `${graphs.alongLine} ${graphs.note}` : graphs.note}
        </p>
      )}
    </div>
  );
}
