import { memo, useId } from 'react';
import { useShallow } from 'zustand/shallow';
import {
  dimensionOf,
  propertyOf,
  sphereOf,
  type Field as FieldName,
  type Values,
} from '../../../../src/explore/fields.ts';
import { readField } from '../../../../src/explore/read-field.ts';
import { velocityFormOf } from '../../../../src/explore/velocity.ts';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import { numberOf, type Given } from '../../../../src/language/given.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { unitsOf } from '../../../../src/language/units.ts';
import { evenScale, sliderScale } from '../../../../src/scene/slider-scale.ts';
import { sliderRangeOf } from '../../../../src/teaching/lesson.ts';
import { cancel, cancelTyped, commit, preview, previewTyped } from '../../../store/explore/edits.ts';
import { getState, useLocale, useStore } from '../../../store/hooks.ts';
import { selectLessonStep, selectScene } from '../../../store/selectors.ts';
import { Field } from '../../../ui/Field.tsx';
import { Slider } from '../../../ui/Slider.tsx';
import { TypedField } from '../../../ui/TypedField.tsx';

const WITHOUT_SLIDER = ['x', 'y', 'z', 'duration', 'within'];

/** What a box is called, and its unit, depend on the form that its velocity is given in. */
function captionOf(field: FieldName, values: Values, locale: Locale) {
  const { controls } = locale.text;
  const [property, form] = [propertyOf(field), velocityFormOf(values, sphereOf(field))];
  const isDirection = form === 'direction' && /^v[xyz]$/.test(property);
  const label = isDirection
    ? controls.direction(property.charAt(1))
    : property === 'angle' && form === 'bearing'
      ? controls.bearing
      : controls.properties[property];
  return {
    label,
    name: field === property ? label : controls.fieldName(sphereOf(field) + 1, label),
    unit: isDirection || /^[xyz]$/.test(property) ? '' : unitsOf(values, locale)[dimensionOf(field)],
  };
}

function FieldSlider({
  field,
  name,
  given,
}: {
  readonly field: FieldName;
  readonly name: string;
  readonly given: Given;
}) {
  const { numbers } = useLocale();
  const scales = useStore((state) => state.camera.scales);
  const range = useStore((state) => sliderRangeOf(selectLessonStep(state)));
  const scale = range ? evenScale(range.min, range.max, 1) : sliderScale(propertyOf(field), scales);

  function step(count: number) {
    const current = selectScene(getState()).values[field] ?? 0;
    // A typed 1/3 or √2 first goes to the nearest round value.
    const from = typeof current === 'number' ? current : scale.valueAt(scale.positionOf(numberOf(current)));
    preview({ [field]: scale.stepped(from, count) });
  }

  return (
    <Slider
      label={name}
      min={scale.min}
      max={scale.max}
      value={scale.positionOf(numberOf(given))}
      valueText={typeof given === 'number' ? numbers.input(given) : numbers.field(given)}
      onSlide={(position) => preview({ [field]: scale.valueAt(position) })}
      onStep={step}
      onDone={commit}
      onCancel={cancel}
    />
  );
}

interface Props {
  readonly field: FieldName;
  readonly isNamedInFull?: boolean;
}

/** One of the scene's numbers: a text box, and for most a slider. */
export const FieldControl = memo(function FieldControl({ field, isNamedInFull }: Props) {
  const id = useId();
  const locale = useLocale();
  const given = useStore((state) => selectScene(state).values[field]);
  const { label, name, unit } = useStore(
    useShallow((state) => captionOf(field, selectScene(state).values, locale)),
  );
  // A box's full name says "Sphere" for points too, since programs rely on it.
  const showsName = useStore((state) => isNamedInFull && !selectScene(state).hasPoints);
  const revision = useStore((state) => state.scene.revision);

  function tryText(text: string): string | undefined {
    const reading = readField(field, text, getState().scene.committed.values, locale.language);
    const refusal = reading.refusal ?? previewTyped(reading.value);
    // Otherwise typing "1/0" would leave the scene at the 1 that it passed on the way.
    if (refusal) cancelTyped();
    return refusal && describeRefusal(refusal, locale);
  }

  return (
    <Field htmlFor={id} label={showsName ? name : label} unit={unit}>
      {!WITHOUT_SLIDER.includes(propertyOf(field)) && <FieldSlider {...{ field, name }} given={given ?? 0} />}
      <TypedField
        {...{ id, revision }}
        hasSignKeys
        label={name}
        text={given === null ? (field === 'duration' ? '∞' : '') : locale.numbers.field(given)}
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
