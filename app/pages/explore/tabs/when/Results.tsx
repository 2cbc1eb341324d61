import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { exploreResults } from '../../../../../src/explore/results.ts';
import type { Revealed } from '../../../../../src/explore/revealed.ts';
import { useLocale, useRevealed, useText } from '../../../../store/hooks.ts';
import { Button } from '../../../../ui/Button.tsx';
import { LiveWhenSeen } from '../../../common/LiveWhenSeen.tsx';
import { ResultList } from '../../../common/ResultList.tsx';

function Listed({ list, revealed }: { readonly list: 'when' | 'further'; readonly revealed: Revealed }) {
  const locale = useLocale();
  return <ResultList results={exploreResults(list, revealed, locale)} isFurther={list === 'further'} />;
}

export const Results = () => <Listed list="when" revealed={useRevealed()} />;

/** The rest of what a book may ask comes after the working: at once for a book's problem, and otherwise on request. */
export function MoreResults() {
  const [revealed, { results }] = [useRevealed(), useText()];
  const { isBookProblem } = revealed.scene;
  const [choice, setChoice] = useState({ isBookProblem, isOpen: isBookProblem });
  const isOpen = choice.isBookProblem === isBookProblem ? choice.isOpen : isBookProblem;
  if (!revealed.when && !revealed.isSketched) return null;
  return (
    <div>
      <Button
        icon={isOpen ? ChevronUp : ChevronDown}
        aria-expanded={isOpen}
        onClick={() => setChoice({ isBookProblem, isOpen: !isOpen })}
      >
        {results.more}
      </Button>
      {isOpen && (
        <LiveWhenSeen>
          <Listed list="further" revealed={revealed} />
        </LiveWhenSeen>
      )}
    </div>
  );
}
