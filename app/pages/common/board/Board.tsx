import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Step } from '../../../../src/working/tokens.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { classes } from '../../../ui/classes.ts';
import { Formula, Prose } from '../../../ui/Formula.tsx';
import { useRoom } from '../../../ui/use-size.ts';
import styles from './Board.module.css';
import { boardLinesOf } from './lines.ts';

interface Props {
  readonly steps: readonly Step[];
  readonly graph?: ReactNode;
  /** Stands on the board until its first line does. */
  readonly opening?: ReactNode;
  readonly className?: string;
}

/** The solution as a class sees it being built: the newest line last, with those before it above. */
export function Board({ steps, graph, opening, className }: Props) {
  const { language, text } = useLocale();
  const count = useStore((state) => state.presentation.lines);
  const lines = count > 0 ? boardLinesOf(steps).slice(0, count) : [];
  const [ruler, room] = useRoom(3);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = list.current.scrollHeight;
  }, [count, room, steps]);
  return (
    <aside id="mathematics" className={classes(styles.board, className)} aria-label={text.shell.mathematics}>
      {count === 0 && opening}
      {graph && <div className={styles.graph}>{graph}</div>}
      <section ref={list} className={styles.lines} aria-label={text.when.derivation} tabIndex={0}>
        <div ref={ruler} className={styles.ruler} />
        {count === 0 && <p className={styles.reason}>{text.presenting.begin}</p>}
        {lines.map(({ step, line, isFirstOfStep }, index) => (
          <div
            key={index}
            aria-current={index === count - 1 ? 'step' : undefined}
            aria-live={index === count - 1 ? 'polite' : undefined}
          >
            {isFirstOfStep && <h2>{step.title}</h2>}
            {isFirstOfStep && (step === lines.at(-1)?.step || !line) && (
              <p className={styles.reason}>
                <Prose text={step.reason} language={language} />
              </p>
            )}
            {line && <Formula row={line.row} {...{ language, room }} />}
          </div>
        ))}
      </section>
    </aside>
  );
}
