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
import { sliderScale } from '../../../../src/explore/sliders.ts';
import { velocityFormOf } from '../../../../src/explore/velocity.ts';
import { numberOf, type FieldValue } from '../../../../src/language/given.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { unitsOf } from '../../../../src/language/units.ts';
import { evenScale } from '../../../../src/scene/slider-scale.ts';
import { sliderRangeOf } from '../../../../src/teaching/lesson.ts';
import { selectLessonStep } from '../../../store/base-selectors.ts';
import { preview, previewTyped } from '../../../store/explore/edits.ts';
import { selectScene } from '../../../store/explore/selectors.ts';
import { getState, useLocale, useStore } from '../../../store/hooks.ts';
import { FieldRow } from '../../../ui/FieldRow.tsx';
import { NumberBox, NumberSlider } from '../../common/NumberBox.tsx';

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
  readonly given: FieldValue;
}) {
  const { numbers } = useLocale();
  const scales = useStore((state) => state.camera.scales);
  const range = useStore((state) => sliderRangeOf(selectLessonStep(state)));
  const scale = range ? evenScale(range.min, range.max, 1) : sliderScale(propertyOf(field), scales);

  function stepsFrom() {
    const current = selectScene(getState()).values[field] ?? 0;
    // A typed 1/3 or √2 first goes to the nearest round value.
    return typeof current === 'number' ? current : scale.valueAt(scale.positionOf(numberOf(current)));
  }

  return (
    <NumberSlider
      {...{ scale, stepsFrom }}
      label={name}
      value={numberOf(given)}
      valueText={typeof given === 'number' ? numbers.input(given) : numbers.field(given)}
      preview={(value) => preview({ [field]: value })}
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
  function previewText(text: string) {
    const reading = readField(field, text, getState().explore.committed.values, locale.language);
    return reading.refusal ?? previewTyped(reading.value);
  }

  return (
    <FieldRow htmlFor={id} label={showsName ? name : label} unit={unit}>
      {!WITHOUT_SLIDER.includes(propertyOf(field)) && <FieldSlider {...{ field, name }} given={given ?? 0} />}
      <NumberBox
        id={id}
        label={name}
        text={given === null ? (field === 'duration' ? '∞' : '') : locale.numbers.field(given)}
        preview={previewText}
      />
    </FieldRow>
  );
});
