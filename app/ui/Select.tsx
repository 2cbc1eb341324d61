import type { ComponentProps } from 'react';

interface Props<Value> extends Pick<ComponentProps<'select'>, 'id' | 'className' | 'style'> {
  /** Its name, where no label is tied to it. */
  readonly label?: string;
  readonly options: readonly Value[];
  readonly labelOf: (option: Value) => string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, options, labelOf, onChange, ...rest }: Props<Value>) {
  return (
    <select {...rest} aria-label={label} onChange={({ target }) => onChange(target.value as Value)}>
      {options.map((option) => (
        <option key={option} value={option}>
          {labelOf(option)}
        </option>
      ))}
    </select>
  );
}
