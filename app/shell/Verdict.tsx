import { useState } from 'react';
import { distanceReadout, verdictOf } from '../../src/explain/verdict.ts';
import { solutionOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { stepOf } from '../../src/teaching/lessons.ts';
import { useLocale, usePanelScene, useReveal } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

/** Speaks once a gesture has ended, not at each of its moves, and not when the page opens. */
function Announcer() {
  const sentence = verdictOf(
    useStore((state) => state.settled),
    useReveal(),
    useLocale(),
  ).join('');
  const [opening, setOpening] = useState<string | null>(sentence);
  if (opening !== null && sentence !== opening) setOpening(null);
  return (
    <p className="unseen" aria-live="polite" aria-atomic>
      {opening === null && sentence}
    </p>
  );
}

export function Verdict() {
  const [scene, reveal, locale] = [usePanelScene(), useReveal(), useLocale()];
  const step = useStore((state) => stepOf(state.view));
  // A lesson asks its own question; one with no working is about the distance alone.
  const headline =
    step?.working === 'never'
      ? distanceReadout(scene, 0, false, locale)
      : step && reveal === REVEAL.nothing
        ? locale.text.lesson.predictFirst
        : null;
  const [lead, reason] = headline === null ? verdictOf(scene, reveal, locale) : [headline];
  return (
    <>
      <p className="verdict" data-outcome={reveal >= REVEAL.when ? solutionOf(scene).outcome : undefined}>
        <strong>{lead}</strong>
        {reason}
      </p>
      <Announcer />
    </>
  );
}
