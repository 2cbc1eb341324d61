import { useState, type ReactNode } from 'react';
import styles from './Disclosure.module.css';

interface Props {
  readonly summary: string;
  /** It unfolds by itself when this becomes true. */
  readonly isInUse?: boolean;
  /** What it holds is made only when it is first opened. */
  readonly isLazy?: boolean;
  readonly children: ReactNode;
}

export function Disclosure({ summary, isInUse = false, isLazy = false, children }: Props) {
  const [state, setState] = useState({ isOpen: isInUse, isInUse, hasOpened: !isLazy });
  if (state.isInUse !== isInUse) setState({ ...state, isOpen: state.isOpen || isInUse, isInUse });
  return (
    <details
      className={styles.disclosure}
      open={state.isOpen}
      onToggle={({ currentTarget }) => setState({ isOpen: currentTarget.open, isInUse, hasOpened: true })}
    >
      <summary>{summary}</summary>
      {(state.isOpen || state.hasOpened) && children}
    </details>
  );
}
