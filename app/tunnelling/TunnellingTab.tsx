import { useMemo } from 'react';
import { samplingVerdict, tunnellingSteps } from '../../src/explain/tunnelling-steps.ts';
import { catches, SUBSTEPS } from '../../src/physics/sweep/sampling.ts';
import { exactOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { isStepDone } from '../../src/teaching/lesson.ts';
import { stepOf } from '../../src/teaching/lessons.ts';
import { Graph } from '../parts/Graph.tsx';
import { NoImpact } from '../parts/NoImpact.tsx';
import { StepList } from '../parts/StepList.tsx';
import { SubstepsControl } from '../parts/SubstepsControl.tsx';
import { isInLesson, useLocale, useWorkedScene, useReveal, useText, useView } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Strip } from './Strip.tsx';

function Findings({ isLocked }: { readonly isLocked: boolean }) {
  const locale = useLocale();
  const scene = useWorkedScene();
  const solution = exactOf(scene);
  const substeps = useView('substeps');
  const steps = useMemo(() => tunnellingSteps(solution, substeps, locale), [solution, substeps, locale]);
  const flags = useMemo(
    () =>
      Array.from({ length: SUBSTEPS.max }, (_, index) => (catches(solution, index + 1) ? '1' : '0')).join(''),
    [solution],
  );
  // In a lesson the strip and the working would answer what comes next, so they wait for a goal to be met.
  const wouldSpoil = useStore(({ view, settled }) => {
    const step = stepOf(view);
    return step !== undefined && !(step.controls.includes('substeps') && isStepDone(step, settled, view));
  });
  if (!solution.impact) return <NoImpact />;
  const [lead, rest] = samplingVerdict(scene, substeps, locale);
  return (
    <>
      <p className="finding">
        <strong>{lead}</strong>
        {rest}
      </p>
      {!wouldSpoil && <Strip catches={flags} isLocked={isLocked} />}
      {!wouldSpoil && <StepList steps={steps} />}
    </>
  );
}

export function TunnellingTab() {
  const { shell, when, tunnelling } = useText();
  const isHidden = useReveal() < REVEAL.where;
  const isLocked = useStore(isInLesson);
  return (
    <section aria-label={shell.tabs.tunnelling}>
      {!isHidden && <Graph />}
      {!isLocked && <SubstepsControl />}
      {isHidden ? <p className="callout">{when.allHidden}</p> : <Findings isLocked={isLocked} />}
      <p className="note">{tunnelling.intro}</p>
    </section>
  );
}
