import type { ReactNode } from 'react';
import styles from './Field.module.css';

interface Props {
  readonly htmlFor: string;
  readonly label: string;
  readonly unit?: string;
  /** A slider, a text box, or both. */
  readonly children: ReactNode;
}

export function FieldRow({ htmlFor, label, unit, children }: Props) {
  return (
    <div className={styles.field}>
      <label htmlFor={htmlFor}>
        <span>{label}</span>
        {unit && <small>{unit}</small>}
      </label>
      {children}
    </div>
  );
}
