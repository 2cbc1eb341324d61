import { useId } from 'react';

interface Props<Value> {
  readonly legend: string;
  readonly options: readonly Value[];
  readonly labelOf: (option: Value) => string;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean;
}

/** Radio buttons, drawn as one bar. */
export function Choice<Value>({ legend, options, labelOf, value, onChange, disabled }: Props<Value>) {
  const id = useId();
  return (
    <div className="choice" role="radiogroup" aria-labelledby={id}>
      <span className="caption" id={id}>
        {legend}
      </span>
      <div className="options">
        {options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              disabled={disabled}
              onChange={() => onChange(option)}
            />
            <span>{labelOf(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
