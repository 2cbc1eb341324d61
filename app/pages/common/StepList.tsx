import type { MouseEvent, ReactNode } from 'react';
import type { Language } from '../../../src/language/languages.ts';
import type { Highlight } from '../../../src/working/highlights.ts';
import type { Step } from '../../../src/working/tokens.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { toggleHighlight } from '../../store/selection.ts';
import { Formula, Prose } from '../../ui/Formula.tsx';
import { useRoom } from '../../ui/use-size.ts';
import { LiveWhenSeen } from './LiveWhenSeen.tsx';
import styles from './StepList.module.css';

function select(step: Step, { target }: MouseEvent): void {
  const symbol = (target as Element).closest('[data-highlight]')?.getAttribute('data-highlight') as
    Highlight | undefined;
  if (symbol) toggleHighlight(`symbol-${symbol}`, [symbol]);
  else toggleHighlight(step.id, step.highlights);
}

export function StepLines({
  step,
  ...rest
}: {
  readonly step: Step;
  readonly language: Language;
  readonly room: number;
}) {
  return step.lines().map(({ row, unit }, index) => <Formula key={index} {...{ row, unit }} {...rest} />);
}

interface Props {
  readonly steps: readonly Step[];
  /** A step's picture, under its words. */
  readonly figureOf?: (step: Step) => ReactNode;
}

/** Steps whose titles and symbols light up what they name. */
export function StepList({ steps, figureOf }: Props) {
  const { language } = useLocale();
  const selected = useStore((state) => state.selection.id);
  const [ruler, room] = useRoom(7);
  return (
    <>
      <div className={styles.ruler} ref={ruler} />
      <ol className={styles.steps}>
        {steps.map((step) => (
          // The title's button is the keyboard's way in; its click arrives here too.
          <li
            key={step.id}
            data-spot={step.id}
            className={step.id === selected ? styles.selected : undefined}
            onClick={(event) => select(step, event)}
          >
            <button type="button" className={styles.title} aria-pressed={step.id === selected}>
              {step.title}
            </button>
            <p className={styles.reason}>
              <Prose text={step.reason} language={language} />
            </p>
            {figureOf?.(step)}
            <LiveWhenSeen>
              <StepLines {...{ step, language, room }} />
            </LiveWhenSeen>
          </li>
        ))}
      </ol>
    </>
  );
}
