import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { exploreResults } from '../../../../../src/explore/results.ts';
import { useLocale, useRevealed } from '../../../../store/hooks.ts';
import { Button } from '../../../../ui/Button.tsx';
import { ResultList } from '../../../common/ResultList.tsx';
import styles from './Results.module.css';

/** The rest of what a book may ask shows for a book's problem, and otherwise on request. */
export function Results() {
  const [revealed, locale] = [useRevealed(), useLocale()];
  const { isBookProblem } = revealed.scene;
  const [choice, setChoice] = useState({ isBookProblem, isOpen: isBookProblem });
  const isOpen = choice.isBookProblem === isBookProblem ? choice.isOpen : isBookProblem;
  if (!revealed.when) return null;
  return (
    <div className={styles.results}>
      <ResultList
        results={[
          ...exploreResults('when', revealed, locale),
          ...(isOpen ? exploreResults('further', revealed, locale) : []),
        ]}
      />
      <Button
        className={styles.more}
        icon={isOpen ? ChevronUp : ChevronDown}
        label={locale.text.results.more}
        aria-expanded={isOpen}
        onClick={() => setChoice({ isBookProblem, isOpen: !isOpen })}
      />
    </div>
  );
}
