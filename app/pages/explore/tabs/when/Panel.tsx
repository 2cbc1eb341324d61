import { whenSteps } from '../../../../../src/explore/steps/when.ts';
import { selectIsInLesson } from '../../../../store/base-selectors.ts';
import { selectDisplay, selectRevealed } from '../../../../store/explore/selectors.ts';
import { useLocale, useRevealed, useStore, useText } from '../../../../store/hooks.ts';
import { Callout } from '../../../../ui/Callout.tsx';
import common from '../../../../ui/text.module.css';
import { StepList } from '../../../common/StepList.tsx';
import { Switches } from '../../controls/Switches.tsx';
import { MirrorWarning } from '../../MirrorWarning.tsx';
import { GraphView } from '../GraphView.tsx';
import { Results } from './Results.tsx';

function WaysOfSeeing() {
  const { when } = useText();
  const fromSphere2 = useStore((state) => selectDisplay(state).fromSphere2);
  const aimRegion = useStore((state) => selectDisplay(state).aimRegion);
  const overlaps = useStore((state) => selectRevealed(state).when?.outcome === 'overlap');
  return (
    <>
      <Switches tab="when" />
      {fromSphere2 && <p className={common.note}>{when.fromSphere2Note}</p>}
      {aimRegion && <p className={common.note}>{overlaps ? when.noAim : when.aimNote}</p>}
    </>
  );
}

function Derivation() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  return (
    <section aria-label={locale.text.when.derivation}>
      <StepList steps={whenSteps(revealed, locale)} />
      {!revealed.when && <Callout>{locale.text.when.hidden}</Callout>}
    </section>
  );
}

export function Panel() {
  const isLocked = useStore(selectIsInLesson);
  return (
    <>
      <Results />
      <GraphView />
      <MirrorWarning />
      {!isLocked && <WaysOfSeeing />}
      <Derivation />
    </>
  );
}
