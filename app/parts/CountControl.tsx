import { useId } from 'react';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import { readWholeNumber } from '../../src/language/read-number.ts';
import { clamp, type Range } from '../../src/math/range.ts';
import { useLocale } from '../store/selectors.ts';
import { Slider } from '../ui/Slider.tsx';
import { TypedField } from '../ui/TypedField.tsx';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly range: Range;
  readonly onChange: (value: number) => void;
}

/** A whole number, by slider or typed. */
export function CountControl({ label, value, range, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  function accept(text: string) {
    const reading = readWholeNumber(text, range, locale);
    if (reading.refusal) return describeRefusal(reading.refusal, locale);
    onChange(reading.value);
    return undefined;
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Slider
        {...{ label, value, ...range }}
        valueText={String(value)}
        onSlide={(position) => onChange(Math.round(position))}
        onStep={(count) => onChange(clamp(value + count, range))}
      />
      <TypedField id={id} label={label} text={String(value)} onAccept={accept} />
    </div>
  );
}
