import { exploreResults } from '../../../../../src/explore/results.ts';
import { bounceSteps } from '../../../../../src/explore/steps/bounce.ts';
import { MODELS } from '../../../../../src/physics/types.ts';
import { selectIsInLesson } from '../../../../store/base-selectors.ts';
import { change } from '../../../../store/explore/edits.ts';
import { selectScene } from '../../../../store/explore/selectors.ts';
import { useLocale, useRevealed, useStore, useText } from '../../../../store/hooks.ts';
import { Callout } from '../../../../ui/Callout.tsx';
import { Choice } from '../../../../ui/Choice.tsx';
import common from '../../../../ui/text.module.css';
import { LiveWhenSeen } from '../../../common/LiveWhenSeen.tsx';
import { ResultList } from '../../../common/ResultList.tsx';
import { StepList } from '../../../common/StepList.tsx';
import { FieldControl } from '../../controls/FieldControl.tsx';
import { Switches } from '../../controls/Switches.tsx';
import { MirrorWarning } from '../../MirrorWarning.tsx';
import { NoImpact } from '../NoImpact.tsx';
import styles from './Bounce.module.css';
import { Conservation } from './Conservation.tsx';
import { ToImpactPage } from './ToImpactPage.tsx';

function Results() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  return (
    <div className={styles.results}>
      {!revealed.where && <Callout>{locale.text.when.allHidden}</Callout>}
      {revealed.where && !revealed.where.impact && <NoImpact />}
      <ResultList results={exploreResults('bounce', revealed, locale)} />
    </div>
  );
}

function ModelControls() {
  const { bounce } = useText();
  const model = useStore((state) => selectScene(state).model);
  return (
    <div className={styles.model}>
      <Choice
        isInline
        legend={bounce.model}
        options={MODELS}
        labelOf={(option) => bounce.models[option]}
        value={model}
        onChange={(option) => change({ model: option })}
      />
      <p className={common.note}>{bounce.notes[model]}</p>
      <MirrorWarning />
      {model === 'impulse' && <FieldControl field="e" isNamedInFull />}
      <Switches tab="bounce" />
    </div>
  );
}

function Working() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  const { where } = revealed;
  if (!where?.impact || where.scene.hasPoints) return null;
  return (
    <>
      <section aria-label={locale.text.when.derivation}>
        <StepList steps={bounceSteps(revealed, locale)} />
      </section>
      <LiveWhenSeen>
        <Conservation solution={where} impact={where.impact} />
      </LiveWhenSeen>
    </>
  );
}

export function Panel() {
  const isLocked = useStore(selectIsInLesson);
  const { when } = useText();
  if (useStore((state) => selectScene(state).hasPoints)) return <Callout>{when.noBounce}</Callout>;
  return (
    <>
      <Results />
      {!isLocked && <ModelControls />}
      {!isLocked && <ToImpactPage />}
      <Working />
    </>
  );
}
