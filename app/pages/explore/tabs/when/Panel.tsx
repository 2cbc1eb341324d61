import { useShallow } from 'zustand/shallow';
import { chooseMethod } from '../../../../../src/explore/method.ts';
import { methodsOffered, whenSteps } from '../../../../../src/explore/steps/when.ts';
import { selectIsInLesson } from '../../../../store/base-selectors.ts';
import { setMethod } from '../../../../store/explore/display.ts';
import { selectDisplay, selectRevealed, selectScene } from '../../../../store/explore/selectors.ts';
import { useLocale, useRevealed, useStore, useText } from '../../../../store/hooks.ts';
import { Callout } from '../../../../ui/Callout.tsx';
import { Choice } from '../../../../ui/Choice.tsx';
import common from '../../../../ui/text.module.css';
import { StepList } from '../../../common/StepList.tsx';
import { Switches } from '../../controls/Switches.tsx';
import { selectTriangle } from '../../figure-inputs.ts';
import { MirrorWarning } from '../../MirrorWarning.tsx';
import { GraphView } from '../GraphView.tsx';
import { TriangleView } from '../TriangleView.tsx';
import { MoreResults, Results } from './Results.tsx';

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

function MethodChoice() {
  const { navigation } = useText();
  const methods = useStore(useShallow((state) => methodsOffered(selectRevealed(state))));
  const method = useStore((state) => chooseMethod(selectScene(state), state.explore.display.method));
  const meets = useStore(
    (state) => selectScene(state).hasPoints && Boolean(selectRevealed(state).when?.contact),
  );
  if (methods.length === 0) return null;
  return (
    <Choice
      isInline
      legend={navigation.method}
      options={methods}
      labelOf={(each) => navigation.methods[meets && each === 'square' ? 'components' : each]}
      value={methods.includes(method) ? method : 'square'}
      onChange={setMethod}
    />
  );
}

function Picture() {
  const triangle = useStore(selectTriangle);
  return triangle ? <TriangleView scene={triangle} /> : <GraphView />;
}

function Derivation() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  const method = useStore((state) => state.explore.display.method);
  return (
    <section aria-label={locale.text.when.derivation}>
      <StepList steps={whenSteps(revealed, locale, method)} />
      {!revealed.when && (
        <Callout>
          {revealed.isSketched ? locale.text.navigation.restNeedsRange : locale.text.when.hidden}
        </Callout>
      )}
    </section>
  );
}

export function Panel() {
  const isLocked = useStore(selectIsInLesson);
  return (
    <>
      <Results />
      <Picture />
      <MirrorWarning />

      <MethodChoice />
      <Derivation />
      {!isLocked && <WaysOfSeeing />}
      <MoreResults />
    </>
  );
}
