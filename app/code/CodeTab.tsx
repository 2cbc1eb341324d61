import { ArrowDown, ArrowDownToLine, ArrowUp, ArrowUpToLine, Copy } from 'lucide-react';
import { useMemo } from 'react';
import { rootPrecision } from '../../src/explain/quantities.ts';
import { LISTING, runListing } from '../../src/listing/run.ts';
import { exactOf } from '../../src/scene/study.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { NoImpact } from '../parts/NoImpact.tsx';
import { copyText } from '../store/clipboard.ts';
import { setView } from '../store/navigation.ts';
import { useLocale, useWorkedScene, useReveal, useView } from '../store/selectors.ts';
import { Button } from '../ui/Button.tsx';
import { Listing, printed } from './Listing.tsx';

export function CodeTab() {
  const {
    text: { code, when },
    numbers,
  } = useLocale();
  const scene = useWorkedScene();
  const { trace, result, outcome, error } = useMemo(() => runListing(scene), [scene]);
  const count = Math.min(trace.length, useView('codeStep') ?? Infinity);
  if (useReveal() < REVEAL.where) {
    return (
      <>
        <p className="callout">{when.allHidden}</p>
        <Listing ran={[]} label={code.listing} />
      </>
    );
  }

  const exact = exactOf(scene);
  const ran = trace.slice(0, count);
  const isFinished = count === trace.length;
  const runTo = (lines: number) => setView({ codeStep: lines >= trace.length ? null : Math.max(1, lines) });
  const notes: Record<string, string> = code.notes;
  return (
    <>
      <div className="code-tools">
        <div className="row">
          <Button icon={ArrowUpToLine} label={code.restart} onClick={() => runTo(1)} />
          <Button
            icon={ArrowUp}
            label={code.previous}
            aria-disabled={count === 1}
            onClick={() => runTo(count - 1)}
          />
          <Button
            icon={ArrowDown}
            label={code.next}
            aria-disabled={isFinished}
            onClick={() => runTo(count + 1)}
          />
          <Button icon={ArrowDownToLine} label={code.runAll} onClick={() => runTo(Infinity)} />
          <Button icon={Copy} look="outlined" className="pushed" onClick={() => void copyText(LISTING)}>
            {code.copy}
          </Button>
        </div>
        <p className="finding" aria-live={isFinished ? 'off' : 'polite'}>
          {isFinished ? (
            <strong>{code.returns(printed(result), code.outcomes[outcome])}</strong>
          ) : (
            notes[ran.at(-1)?.name ?? '']
          )}
        </p>
      </div>
      {error === 'outcome' && (
        <p className="callout problem">{code.wrongOutcome(code.outcomes[exact.outcome])}</p>
      )}
      {error === 'time' && exact.impact && (
        <p className="callout problem">
          {code.wrongTime(numbers.named('t₀', exact.impact.t0, { ...rootPrecision(exact), digits: 15 }))}
        </p>
      )}
      <Listing ran={ran} label={code.listing} />
      {!exact.impact && <NoImpact />}
      <p className="note">
        {code.intro} {code.floatNote}
      </p>
    </>
  );
}
