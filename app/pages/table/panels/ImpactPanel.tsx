import { tableResults } from '../../../../src/table/quantities.ts';
import { tableSteps } from '../../../../src/table/steps.ts';
import { impactNotes, pairWords } from '../../../../src/table/words.ts';
import { selectHiding, selectIsInLesson } from '../../../store/base-selectors.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { goToImpact, openImpactInExplore, openImpactOnItsPage } from '../../../store/table/run.ts';
import { selectIsolated, selectRun, selectTableImpact } from '../../../store/table/selectors.ts';
import { Button } from '../../../ui/Button.tsx';
import { Callout } from '../../../ui/Callout.tsx';
import { classes } from '../../../ui/classes.ts';
import common from '../../../ui/text.module.css';
import { CountControl } from '../../common/CountControl.tsx';
import { ResultList } from '../../common/ResultList.tsx';
import { StepList } from '../../common/StepList.tsx';

export function ImpactPanel() {
  const [run, impact, problem, locale] = [
    useStore(selectRun),
    useStore(selectTableImpact),
    useStore(selectIsolated),
    useLocale(),
  ];
  const count = useStore((state) => selectRun(state)?.impacts.length ?? 0);
  const number = Math.min(count, useStore((state) => state.table.display.impact) + 1);
  const [isInLesson, hiding] = [useStore(selectIsInLesson), useStore(selectHiding)];
  const words = locale.text.table.impact;
  if (!run || !impact) return <Callout>{run ? words.none : words.hidden}</Callout>;
  return (
    <>
      <CountControl
        label={words.number}
        value={number}
        range={{ min: 1, max: count }}
        onChange={(chosen) => goToImpact(chosen - 1)}
      />
      <h2>{pairWords(impact, locale)}</h2>
      <ResultList results={tableResults('impact', { run, impact }, hiding, locale)} />
      {impactNotes(run, impact, locale).map((note) => (
        <Callout key={note}>{note}</Callout>
      ))}
      {!problem && !impact.isCollapse && <Callout>{words.noWorking}</Callout>}
      {problem && !isInLesson && (
        <div className={classes(common.row, common.spaced)}>
          {problem.scene && (
            <Button look="outlined" onClick={openImpactInExplore}>
              {words.toExplore}
            </Button>
          )}
          <Button look="outlined" onClick={openImpactOnItsPage}>
            {words.toImpact}
          </Button>
        </div>
      )}
      {problem && (
        <section aria-label={locale.text.when.derivation}>
          <StepList steps={tableSteps(problem, impact, locale)} />
        </section>
      )}
    </>
  );
}
