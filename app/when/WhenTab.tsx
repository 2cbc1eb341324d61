import { memo, useMemo } from 'react';
import { TOPIC_INKS, type Topic } from '../../src/explain/topics.ts';
import { whenSteps } from '../../src/explain/when-steps.ts';
import { exactOf, solutionOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';

import { Graph } from '../parts/Graph.tsx';
import { StepList, toggleHighlight } from '../parts/StepList.tsx';
import { ViewToggle } from '../parts/ViewToggle.tsx';
import { isInLesson, useLocale, useWorkedScene, useReveal, useText, useView } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

const SYMBOLS: readonly (readonly [Topic, string])[] = [
  ['d', 'd'],
  ['w', 'w'],
  ['R', 'R'],
  ['projection', 'd·w'],
  ['root1', 't₁'],
  ['root2', 't₂'],
];

const Symbols = memo(function Symbols({ rootCount }: { readonly rootCount: number }) {
  const selected = useStore((state) => state.highlight?.id);
  return (
    <div className="symbols" role="group" aria-label={useText().when.symbols}>
      {SYMBOLS.slice(0, SYMBOLS.length - 2 + rootCount).map(([topic, name]) => (
        <button
          key={topic}
          type="button"
          className="button"
          style={{ color: `var(--${TOPIC_INKS[topic]})` }}
          aria-pressed={selected === `symbol-${topic}`}
          onClick={() => toggleHighlight(`symbol-${topic}`, [topic])}
        >
          {name}
        </button>
      ))}
    </div>
  );
});

function WaysOfSeeing() {
  const { when } = useText();
  const reveal = useReveal();
  const [fromSphere2, aimRegion] = [useView('fromSphere2'), useView('aimRegion')];
  const overlaps = useStore((state) => solutionOf(state.followed).outcome === 'overlap');
  return (
    <div role="group" aria-label={when.views}>
      <div className="toggles">
        <ViewToggle name="fromSphere2" label={when.fromSphere2} />
        <ViewToggle name="aimRegion" label={when.aimRegion} disabled={reveal < REVEAL.when} />
        <ViewToggle name="passThrough" label={when.passThrough} disabled={reveal < REVEAL.where} />
      </div>
      {fromSphere2 && <p className="note">{when.fromSphere2Note}</p>}
      {aimRegion && reveal >= REVEAL.when && <p className="note">{overlaps ? when.noAim : when.aimNote}</p>}
    </div>
  );
}

function Derivation() {
  const locale = useLocale();
  const solution = exactOf(useWorkedScene());
  const isRevealed = useReveal() >= REVEAL.when;
  const steps = useMemo(() => whenSteps(solution, locale), [solution, locale]);
  return (
    <section aria-label={locale.text.when.derivation}>
      <Symbols rootCount={isRevealed ? solution.roots.length : 0} />
      <StepList steps={steps} />
      {!isRevealed && <p className="callout">{locale.text.when.hidden}</p>}
    </section>
  );
}

export function WhenTab() {
  const reveal = useReveal();
  const isLocked = useStore(isInLesson);

  return (
    <>
      {reveal >= REVEAL.when && <Graph />}
      {!isLocked && <WaysOfSeeing />}
      <Derivation />
    </>
  );
}
