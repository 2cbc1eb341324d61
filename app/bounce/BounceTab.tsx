import { useMemo } from 'react';
import { bounceSteps } from '../../src/explain/bounce-steps.ts';
import { MODELS } from '../../src/physics/types.ts';
import { exactOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { FieldControl } from '../parts/FieldControl.tsx';
import { LiveWhenSeen } from '../parts/LiveWhenSeen.tsx';
import { NoImpact } from '../parts/NoImpact.tsx';
import { StepList } from '../parts/StepList.tsx';
import { ViewToggle } from '../parts/ViewToggle.tsx';
import { change } from '../store/editing.ts';
import { isInLesson, useLocale, useWorkedScene, useReveal, useText } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Choice } from '../ui/Choice.tsx';
import { Ledger } from './Ledger.tsx';

function ModelControls() {
  const { bounce } = useText();
  const model = useStore((state) => state.scene.model);
  return (
    <div className="model-controls">
      <Choice
        legend={bounce.model}
        options={MODELS}
        labelOf={(option) => bounce.models[option]}
        value={model}
        onChange={(option) => change({ model: option })}
      />
      <p className="note">{bounce.notes[model]}</p>
      {model === 'impulse' &&
        (['m1', 'm2', 'e'] as const).map((field) => <FieldControl key={field} field={field} isNamedInFull />)}
      <div className="toggles">
        <ViewToggle name="momentumArrows" label={bounce.momentumArrows} />
        <ViewToggle name="centreOfMass" label={bounce.centreOfMass} />
      </div>
    </div>
  );
}

function Working() {
  const locale = useLocale();
  const scene = useWorkedScene();
  const steps = useMemo(() => bounceSteps(scene, locale), [scene, locale]);
  const { impact } = exactOf(scene);
  if (!impact) return <NoImpact />;
  return (
    <>
      <section aria-label={locale.text.when.derivation}>
        <StepList steps={steps} />
      </section>
      <LiveWhenSeen>
        <Ledger scene={scene} impact={impact} />
      </LiveWhenSeen>
    </>
  );
}

export function BounceTab() {
  const { when } = useText();
  const isLocked = useStore(isInLesson);
  const isHidden = useReveal() < REVEAL.where;
  return (
    <>
      {!isLocked && <ModelControls />}
      {isHidden ? <p className="callout">{when.allHidden}</p> : <Working />}
    </>
  );
}
