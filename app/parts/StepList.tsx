import type { MouseEvent } from 'react';
import type { Step } from '../../src/explain/tokens.ts';
import type { Topic } from '../../src/explain/topics.ts';
import { useLocale, useReveal } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { Formula } from '../ui/Formula.tsx';
import { useSize } from '../ui/use-size.ts';
import { LiveWhenSeen } from './LiveWhenSeen.tsx';

export function toggleHighlight(id: string, topics: readonly Topic[]): void {
  setState(({ highlight }) => ({ highlight: highlight?.id === id ? null : { id, topics } }));
}

function select(step: Step, { target }: MouseEvent): void {
  const topic = (target as Element).closest('[data-topic]')?.getAttribute('data-topic') as Topic | undefined;
  if (topic) toggleHighlight(`symbol-${topic}`, [topic]);
  else toggleHighlight(step.id, step.topics);
}

/** Steps whose titles and symbols light up what they name. Those that would give a hidden answer away are left out. */
export function StepList({ steps }: { readonly steps: readonly Step[] }) {
  const { language } = useLocale();
  const reveal = useReveal();
  const selected = useStore((state) => state.highlight?.id);
  const [ruler, size] = useSize<HTMLDivElement>();
  // A digit of the formula font is a little over half as wide as the text is high.
  const room = size ? Math.floor(size.width / (size.textSize * 0.6)) - 7 : 30;
  return (
    <>
      <div className="ruler" ref={ruler} />
      <ol className="steps selectable">
        {steps
          .filter((step) => step.reveal <= reveal)
          .map((step) => (
            // The title's button is the keyboard's way in; its click arrives here too.
            <li
              key={step.id}
              data-spot={step.id}
              className={step.id === selected ? 'selected' : undefined}
              onClick={(event) => select(step, event)}
            >
              <button type="button" className="step-title" aria-pressed={step.id === selected}>
                {step.title}
              </button>
              <p className="reason">{step.reason}</p>
              <LiveWhenSeen>
                {step.lines.map(({ row }, index) => (
                  <Formula key={index} {...{ row, language, room }} />
                ))}
              </LiveWhenSeen>
            </li>
          ))}
      </ol>
    </>
  );
}
