import { distanceReadout, wordVerdict } from '../../../src/explore/verdict.ts';
import { selectLessonStep } from '../../store/base-selectors.ts';
import { selectRevealed } from '../../store/explore/selectors.ts';
import { useLocale, useRevealed, useStore } from '../../store/hooks.ts';
import { useAtRest } from '../common/use-at-rest.ts';
import { Announcer, VerdictSentence } from '../common/VerdictSentence.tsx';

/** Speaks once a gesture has ended. */
const Spoken = () => <Announcer sentence={wordVerdict(useAtRest(selectRevealed), useLocale()).join('')} />;

function Sentence() {
  const [revealed, locale, step] = [useRevealed(), useLocale(), useStore(selectLessonStep)];
  // A lesson asks its own question; a goal with no working is about the distance alone.
  const headline =
    step?.working === 'never' && step.task.kind === 'goal'
      ? distanceReadout(revealed, 0, false, locale)
      : step && !revealed.whether
        ? locale.text.lesson.predictFirst
        : null;
  const [lead, reason] = headline === null ? wordVerdict(revealed, locale) : [headline];
  return <VerdictSentence {...{ lead, reason }} data-outcome={revealed.when?.outcome} />;
}

export function Verdict() {
  return (
    <>
      <Sentence />
      <Spoken />
    </>
  );
}
