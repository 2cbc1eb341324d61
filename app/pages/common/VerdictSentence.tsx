import { useState, type ComponentProps } from 'react';
import common from '../../ui/text.module.css';
import styles from './Verdict.module.css';

/** Give it the sentence as it is at rest. It does not speak when the page opens. */
export function Announcer({ sentence }: { readonly sentence: string }) {
  const [opening, setOpening] = useState<string | null>(sentence);
  if (opening !== null && sentence !== opening) setOpening(null);
  return (
    <p className={common.unseen} aria-live="polite" aria-atomic>
      {opening === null ? sentence : ''}
    </p>
  );
}

interface Props extends ComponentProps<'p'> {
  readonly lead: string | undefined;
  readonly reason?: string;
}

export const VerdictSentence = ({ lead, reason, ...rest }: Props) => (
  <p className={styles.verdict} {...rest}>
    <strong>{lead}</strong>
    <span>{reason}</span>
  </p>
);
