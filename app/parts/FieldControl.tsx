import { memo, useId, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { describeRefusal } from '../../src/language/describe-refusal.ts';
import type { Locale } from '../../src/language/locale.ts';
import { readNumber } from '../../src/language/read-number.ts';
import { propertyOf, rangeOf, valuesOf, type Field } from '../../src/scene/scene.ts';
import { sliderScale } from '../../src/scene/slider-scale.ts';
import { unitOfField, unitSpellings } from '../../src/language/units.ts';
import { cancel, preview, settle } from '../store/editing.ts';
import { isInLesson, useLocale } from '../store/selectors.ts';
import { getState, useStore } from '../store/store.ts';
import { Slider } from '../ui/Slider.tsx';
import { TypedField } from '../ui/TypedField.tsx';

function nameOf(field: Field, { text: { controls } }: Locale): string {
  const property = controls.properties[propertyOf(field)];
  return field === 'e' ? property : controls.fieldName(Number(field.at(-1)), property);
}

const currentValue = (field: Field) => valuesOf(getState().scene)[field];

function FieldSlider({
  field,
  value,
  locale,
}: {
  readonly field: Field;
  readonly value: number;
  readonly locale: Locale;
}) {
  const [span, isWhole] = useStore(
    useShallow((state) => [Math.max(state.camera.width, state.camera.height), isInLesson(state)] as const),
  );
  const scale = sliderScale(propertyOf(field), span, isWhole);
  return (
    <Slider
      label={nameOf(field, locale)}
      min={scale.min}
      max={scale.max}
      value={scale.positionOf(value)}
      valueText={locale.numbers.input(value)}
      onSlide={(position) => preview({ [field]: scale.valueAt(position) })}
      onStep={(count) => preview({ [field]: scale.stepped(currentValue(field), count) })}
      onDone={settle}
      onCancel={cancel}
    />
  );
}

/** One of the scene's numbers: a text box, and a slider unless it is a position. */
export const FieldControl = memo(function FieldControl({
  field,
  isNamedInFull,
}: {
  readonly field: Field;
  readonly isNamedInFull?: boolean;
}) {
  const id = useId();
  const locale = useLocale();
  // The control in use follows the scene at once; the others keep pace with the panels.
  const [isInUse, setInUse] = useState(false);
  const value = useStore((state) => valuesOf(isInUse ? state.scene : state.followed)[field]);
  const coords = useStore((state) => state.scene.coords);
  const property = propertyOf(field);
  const hasSlider = property !== 'x' && property !== 'y';
  const unit = unitOfField(field, coords, locale);

  function tryText(text: string): string | undefined {
    const reading = readNumber(text, rangeOf(field), {
      language: locale.language,
      units: unitSpellings(field, coords),
    });
    const problem = reading.refusal ?? preview({ [field]: reading.value });
    // Otherwise typing "1/0" would leave the scene at the 1 that it passed on the way.
    if (problem) cancel();
    return problem && describeRefusal(problem, locale);
  }

  return (
    <div
      className={hasSlider ? 'field' : 'field position'}
      onPointerDown={() => setInUse(true)}
      onFocus={() => setInUse(true)}
      onBlur={() => setInUse(false)}
    >
      <label htmlFor={id}>
        {isNamedInFull ? nameOf(field, locale) : locale.text.controls.properties[property]}
        {unit && hasSlider && <small> {unit}</small>}
      </label>
      {hasSlider && <FieldSlider {...{ field, value, locale }} />}
      <TypedField
        id={id}
        label={nameOf(field, locale)}
        text={locale.numbers.field(value)}
        onType={tryText}
        onAccept={(text) => {
          const refusal = tryText(text);
          settle();
          return refusal;
        }}
        onCancel={cancel}
      />
    </div>
  );
});
