import { useState, type ReactNode } from 'react';
import styles from './Disclosure.module.css';

interface Props {
  readonly summary: string;
  /** It unfolds by itself when this becomes true. */
  readonly isInUse?: boolean;
  readonly children: ReactNode;
}

export function Disclosure({ summary, isInUse = false, children }: Props) {
  const [state, setState] = useState({ isOpen: isInUse, isInUse });
  if (state.isInUse !== isInUse) setState({ isOpen: state.isOpen || isInUse, isInUse });
  return (
    <details
      className={styles.disclosure}
      open={state.isOpen}
      onToggle={({ currentTarget }) => setState({ isOpen: currentTarget.open, isInUse })}
    >
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
