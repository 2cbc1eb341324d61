import { useId, useRef } from 'react';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import { readWholeNumber } from '../../../src/language/read-number.ts';
import { clamp, type Range } from '../../../src/math/range.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { FieldRow } from '../../ui/FieldRow.tsx';
import { Slider } from '../../ui/Slider.tsx';
import { TypedField } from '../../ui/TypedField.tsx';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly unit?: string;
  readonly range: Range;
  /** Where the slider covers less than may be typed. */
  readonly sliderRange?: Range;
  /** `continues` is true for each change of one slide after its first. */
  readonly onChange: (value: number, continues: boolean) => void;
}

/** A whole number, by slider or typed. */
export function CountControl({ label, value, unit, range, sliderRange = range, onChange }: Props) {
  const id = useId();
  const locale = useLocale();
  const revision = useStore((state) => state.editing.revision);
  const isSliding = useRef(false);

  function slide(count: number) {
    if (count === value) return;
    onChange(count, isSliding.current);
    isSliding.current = true;
  }

  function accept(text: string) {
    const reading = readWholeNumber(text, range, locale);
    if (reading.refusal) return describeRefusal(reading.refusal, locale);
    onChange(reading.value, false);
    return undefined;
  }

  return (
    <FieldRow htmlFor={id} label={label} unit={unit}>
      <Slider
        {...{ label, value, ...sliderRange }}
        valueText={String(value)}
        onSlide={(position) => slide(Math.round(position))}
        onStep={(count) => slide(clamp(value + count, range))}
        onDone={() => (isSliding.current = false)}
      />
      <TypedField {...{ id, label, revision }} text={String(value)} onAccept={accept} />
    </FieldRow>
  );
}
