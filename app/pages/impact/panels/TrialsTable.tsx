import { X } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import type { Column } from '../../../../src/impact/trials.ts';
import { useLocale } from '../../../store/hooks.ts';
import { deleteTrials } from '../../../store/impact/trials.ts';
import { Button } from '../../../ui/Button.tsx';
import styles from './ImpactPanels.module.css';
interface Props {
  readonly columns: readonly Column[];
  /** Only the first of several tables has the buttons that delete a trial. */
  readonly isFirst: boolean;
}

export function TrialsTable({ columns, isFirst }: Props) {
  const { text, numbers } = useLocale();
  const { trials, story } = text.impact;
  const ref = useRef<HTMLDivElement>(null);
  const count = columns[0]?.values.length ?? 0;
  const countBefore = useRef(0);

  // A new trial comes into sight.
  useLayoutEffect(() => {
    if (ref.current && count > countBefore.current) ref.current.scrollTop = ref.current.scrollHeight;
    countBefore.current = count;
  }, [count]);

  const label = isFirst
    ? trials.table
    : `${story.trials.more}: ${columns.map(({ title }) => title).join(', ')}`;
  return (
    <div ref={ref} className={styles.scroller} role="region" aria-label={label} tabIndex={0}>
      <table translate="no">
        <thead>
          <tr>
            <th scope="col">{trials.trial}</th>
            {columns.map(({ id, title }) => (
              <th key={id} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns[0]?.values.map((_, place) => (
            <tr key={place}>
              <th scope="row">
                {isFirst && (
                  <Button
                    icon={X}
                    label={trials.remove(place + 1)}
                    onClick={({ detail }) => detail < 2 && deleteTrials(place)}
                  />
                )}
                <span>{place + 1}</span>
              </th>
              {columns.map(({ id, values }) => (
                <td key={id}>{values[place] ? numbers.value(values[place]) : ''}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
