import { memo } from 'react';
import type { TraceEntry } from '../../../../../src/explore/code/run.ts';
import styles from './Listing.module.css';

const KEYWORDS = /\b(type|export|function|const|if|return|null|number)\b/;

/** Exactly as JavaScript prints it, in either language: this is the program's output. */
export const printed = (value: TraceEntry['value']): string => String(value);

const Source = memo(function Source({ line }: { readonly line: string }) {
  return (
    <code>
      {line.split(KEYWORDS).map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}
    </code>
  );
});

export function Listing({
  source,
  ran,
  label,
}: {
  readonly source: string;
  readonly ran: readonly TraceEntry[];
  readonly label: string;
}) {
  const current = ran.at(-1);
  return (
    <ol className={styles.listing} aria-label={label} translate="no">
      {source
        .trimEnd()
        .split('\n')
        .map((line, index) => {
          const entry = ran.find((candidate) => candidate.line === index);
          const isSkipped = !entry && line.startsWith(' ');
          return (
            <li
              key={index}
              className={isSkipped ? styles.skipped : undefined}
              aria-current={entry && entry === current ? 'step' : undefined}
            >
              <Source line={line} />
              {entry && <samp>{printed(entry.value)}</samp>}
            </li>
          );
        })}
    </ol>
  );
}
