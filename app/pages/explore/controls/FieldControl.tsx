import { memo, useId } from 'react';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { readNumber } from '../../../../src/language/read-number.ts';
import { unitOfField, unitSpellings } from '../../../../src/language/units.ts';
import { propertyOf, rangeOf, valuesOf, type Field as FieldName } from '../../../../src/scene/scene.ts';
import { sliderScale } from '../../../../src/scene/slider-scale.ts';
import { getState, useLocale, useStore } from '../../../store/hooks.ts';
import { cancel, cancelTyped, commit, preview, previewTyped } from '../../../store/scene.ts';
import { selectIsInLesson, selectScene } from '../../../store/selectors.ts';
import type { State } from '../../../store/state.ts';
import { Field } from '../../../ui/Field.tsx';
import { Slider } from '../../../ui/Slider.tsx';
import { TypedField } from '../../../ui/TypedField.tsx';

function nameOf(field: FieldName, { text: { controls } }: Locale): string {
  const property = controls.properties[propertyOf(field)];
  return field === 'e' ? property : controls.fieldName(Number(field.at(-1)), property);
}

const valueIn = (state: State, field: FieldName) => valuesOf(selectScene(state))[field];

function FieldSlider({
  field,
  value,
  locale,
}: {
  readonly field: FieldName;
  readonly value: number;
  readonly locale: Locale;
}) {
  const scale = sliderScale(
    propertyOf(field),
    useStore((state) => state.camera.span),
    useStore(selectIsInLesson),
  );
  return (
    <Slider
      label={nameOf(field, locale)}
      min={scale.min}
      max={scale.max}
      value={scale.positionOf(value)}
      valueText={locale.numbers.input(value)}
      onSlide={(position) => preview({ [field]: scale.valueAt(position) })}
      onStep={(count) => preview({ [field]: scale.stepped(valueIn(getState(), field), count) })}
      onDone={commit}
      onCancel={cancel}
    />
  );
}

interface Props {
  readonly field: FieldName;
  readonly isNamedInFull?: boolean;
}

/** One of the scene's numbers: a text box, and a slider unless it is a position. */
export const FieldControl = memo(function FieldControl({ field, isNamedInFull }: Props) {
  const id = useId();
  const locale = useLocale();
  const value = useStore((state) => valueIn(state, field));
  const coords = useStore((state) => selectScene(state).coords);
  const revision = useStore((state) => state.scene.revision);
  const property = propertyOf(field);
  const hasSlider = property !== 'x' && property !== 'y';

  function tryText(text: string): string | undefined {
    const reading = readNumber(text, rangeOf(field), {
      language: locale.language,
      units: unitSpellings(field, coords),
    });
    const refusal = reading.refusal ?? previewTyped({ [field]: reading.value });
    // Otherwise typing "1/0" would leave the scene at the 1 that it passed on the way.
    if (refusal) cancelTyped();
    return refusal && describeRefusal(refusal, locale);
  }

  return (
    <Field
      htmlFor={id}
      label={isNamedInFull ? nameOf(field, locale) : locale.text.controls.properties[property]}
      unit={hasSlider ? unitOfField(field, coords, locale) : ''}
    >
      {hasSlider && <FieldSlider {...{ field, value, locale }} />}
      <TypedField
        {...{ id, revision }}
        label={nameOf(field, locale)}
        text={locale.numbers.field(value)}
        onType={tryText}
        onAccept={(text) => {
          const refusal = tryText(text);
          commit();
          return refusal;
        }}
        onCancel={cancelTyped}
      />
    </Field>
  );
});
