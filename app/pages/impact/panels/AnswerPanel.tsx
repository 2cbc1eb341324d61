import { chartAgainstE } from '../../../../src/impact/figure/graphs.ts';
import { impactResults } from '../../../../src/impact/results.ts';
import { impactSteps } from '../../../../src/impact/steps/steps.ts';
import { impactVerdict } from '../../../../src/impact/verdict.ts';
import { selectIsInLesson } from '../../../store/base-selectors.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { Callout } from '../../../ui/Callout.tsx';
import common from '../../../ui/text.module.css';
import { Plot } from '../../common/Plot.tsx';
import { ResultList } from '../../common/ResultList.tsx';
import { StepList } from '../../common/StepList.tsx';
import { NextImpact } from '../ChainBar.tsx';
import { useImpact } from '../use-impact.ts';
import styles from './ImpactPanels.module.css';

export function AnswerPanel() {
  const [impact, locale] = [useImpact(), useLocale()];
  const { text } = locale;
  const { status, problem, readings } = impact;
  const hasProblem = !status || !['solved', 'inTermsOfE'].includes(status.kind) || impact.gainsEnergy;
  const chart = chartAgainstE(impact, locale);
  return (
    <>
      {hasProblem && <Callout tone="problem">{impactVerdict(impact, locale).join(' ')}</Callout>}
      {!hasProblem && !impact.showsUnknowns && <Callout>{text.impact.hidden}</Callout>}
      <ResultList results={impactResults(impact, locale)} />
      {!hasProblem && impact.showsAll && problem.isWall && !readings.m1 && (
        <p className={common.note}>{text.impact.results.needsMass}</p>
      )}
      {chart && <Plot chart={chart} label={text.impact.graphs.againstE} />}
      <div className={styles.actions}>{!useStore(selectIsInLesson) && <NextImpact />}</div>
      <section aria-label={text.when.derivation}>
        <StepList steps={impactSteps(impact, locale)} />
      </section>
    </>
  );
}
