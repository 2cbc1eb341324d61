import { useId } from 'react';
import styles from './Choice.module.css';
import common from './text.module.css';

interface Props<Value> {
  readonly legend: string;
  readonly options: readonly Value[];
  readonly labelOf: (option: Value) => string;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  /** The legend stands beside the options, not over them. */
  readonly isInline?: boolean;
}

/** Radio buttons, drawn as one bar. */
export function Choice<Value>({ legend, options, labelOf, value, onChange, isInline }: Props<Value>) {
  const id = useId();
  return (
    <div className={isInline ? styles.inline : undefined} role="radiogroup" aria-labelledby={id}>
      <span className={common.caption} id={id}>
        {legend}
      </span>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={String(option)}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            <span>{labelOf(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
