import type { ReactNode } from 'react';
import type { Result } from '../../../src/working/results.ts';
import { useLocale } from '../../store/hooks.ts';
import { Formula } from '../../ui/Formula.tsx';
import { GrowOnly } from './GrowOnly.tsx';
import styles from './ResultList.module.css';

const ROOM = 24;

interface Props<Each extends Result> {
  readonly results: readonly Each[];
  /** A page has one region of results. Further ones stand under their own heading. */
  readonly isFurther?: boolean;
  /** What follows a result, or with `place` 1 the one beside it. */
  readonly after?: (result: Each, place: number) => ReactNode;
}

export function ResultList<Each extends Result>({ results, isFurther, after }: Props<Each>) {
  const { language, text } = useLocale();
  if (results.length === 0) return null;
  return (
    <section aria-label={isFurther ? undefined : text.shell.results}>
      <GrowOnly>
        <dl className={styles.results}>
          {results.map((result, index) => (
            <GrowOnly key={index}>
              <dt>{result.label}</dt>
              {[result, ...(result.beside ? [result.beside] : [])].map(
                ({ row, unit, values = {} }, place) => (
                  <dd key={place}>
                    <Formula {...{ row, unit, language }} room={ROOM} />
                    {after?.(result, place)}
                    {Object.entries(values).map(([name, value]) => (
                      <data
                        key={name}
                        className={styles.value}
                        data-quantity={name}
                        data-value={value}
                        value={value}
                      />
                    ))}
                  </dd>
                ),
              )}

              {result.note && <dd className={styles.note}>{result.note}</dd>}
            </GrowOnly>
          ))}
        </dl>
      </GrowOnly>
    </section>
  );
}
