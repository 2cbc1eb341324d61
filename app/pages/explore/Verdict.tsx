import { useState } from 'react';
import { distanceReadout, verdictOf } from '../../../src/explain/verdict.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { selectLessonStep, selectRevealed } from '../../store/selectors.ts';
import common from '../../ui/text.module.css';
import { useAtRest } from './use-at-rest.ts';
import styles from './Verdict.module.css';

/** Speaks once a gesture has ended, and not when the page opens. */
function Announcer() {
  const sentence = verdictOf(useAtRest(selectRevealed), useLocale()).join('');
  const [opening, setOpening] = useState<string | null>(sentence);
  if (opening !== null && sentence !== opening) setOpening(null);
  return (
    <p className={common.unseen} aria-live="polite" aria-atomic>
      {opening === null ? sentence : ''}
    </p>
  );
}

function Sentence() {
  const [revealed, locale, step] = [useRevealed(), useLocale(), useStore(selectLessonStep)];
  // A lesson asks its own question; one with no working is about the distance alone.
  const headline =
    step?.working === 'never'
      ? distanceReadout(revealed, 0, false, locale)
      : step && !revealed.whether
        ? locale.text.lesson.predictFirst
        : null;
  const [lead, reason] = headline === null ? verdictOf(revealed, locale) : [headline];
  return (
    <p className={styles.verdict} data-outcome={revealed.when?.outcome}>
      <strong>{lead}</strong>
      <span>{reason}</span>
    </p>
  );
}

export function Verdict() {
  return (
    <>
      <Sentence />
      <Announcer />
    </>
  );
}
