import { useState, type ReactNode } from 'react';
import styles from './Disclosure.module.css';

interface Props {
  readonly summary: string;
  /** It unfolds by itself when this becomes true. */
  readonly isInUse?: boolean;
  readonly children: ReactNode;
}

/** What it holds is made when it is first opened, and then kept, so that nothing half typed is lost. */
export function Disclosure({ summary, isInUse = false, children }: Props) {
  const [state, setState] = useState({ isOpen: isInUse, isInUse, hasOpened: false });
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
