import { useLayoutEffect, useRef } from 'react';
import { useLocale, useRevealed, useStore } from '../../../store/hooks.ts';
import { selectDisplay } from '../../../store/selectors.ts';
import { classes } from '../../../ui/classes.ts';
import { Formula, Prose } from '../../../ui/Formula.tsx';
import { useRoom } from '../../../ui/use-size.ts';
import { Graph } from '../tabs/Graph.tsx';
import { wholeWorking } from '../tabs/index.ts';
import styles from './Board.module.css';
import { boardLinesOf } from './lines.ts';

/** The solution as a class sees it being built: the newest line last, with those before it above. */
export function Board({ className }: { readonly className?: string }) {
  const [revealed, locale, display] = [useRevealed(), useLocale(), useStore(selectDisplay)];
  const { language, text } = locale;
  const count = useStore((state) => state.presentation.lines);
  const lines = count > 0 ? boardLinesOf(wholeWorking(revealed, display, locale)).slice(0, count) : [];
  const [ruler, room] = useRoom(3);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (list.current) list.current.scrollTop = list.current.scrollHeight;
  }, [count, room, revealed]);
  return (
    <aside id="mathematics" className={classes(styles.board, className)} aria-label={text.shell.mathematics}>
      <div className={styles.graph}>
        <Graph isBare />
      </div>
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
