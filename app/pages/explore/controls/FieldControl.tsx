import { memo, useId, useMemo } from 'react';
import {
  dimensionOf,
  propertyOf,
  sphereOf,
  type Field as FieldName,
  type Values,
} from '../../../../src/explore/fields.ts';
import { readFieldBox } from '../../../../src/explore/read-field.ts';
import { sliderScale } from '../../../../src/explore/sliders.ts';
import { velocityFormOf } from '../../../../src/explore/velocity.ts';
import { numberOf, type FieldValue } from '../../../../src/language/given.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import { isTimeOfDay } from '../../../../src/language/time-of-day.ts';
import { unitsOf } from '../../../../src/language/units.ts';
import { threeFigures } from '../../../../src/language/write-number.ts';
import { evenScale } from '../../../../src/scene/slider-scale.ts';
import { sliderRangeOf } from '../../../../src/teaching/lesson.ts';
import { selectLessonStep } from '../../../store/base-selectors.ts';
import { preview, previewTyped } from '../../../store/explore/edits.ts';
import { selectForm, selectScene } from '../../../store/explore/selectors.ts';
import { getState, useLocale, useStore } from '../../../store/hooks.ts';
import { FieldRow } from '../../../ui/FieldRow.tsx';
import { NumberBox, NumberSlider } from '../../common/NumberBox.tsx';

const WITHOUT_SLIDER = ['x', 'y', 'z', 'duration', 'within', 'start', 'clock'];

/** What a box is called, and its unit, depend on the form that its velocity is given in. */
function captionOf(field: FieldName, values: Values, locale: Locale) {
  const { controls, navigation } = locale.text;
  const [property, form] = [propertyOf(field), velocityFormOf(values, sphereOf(field))];
  const [unit, number] = [unitsOf(values, locale)[dimensionOf(field)], sphereOf(field) + 1];
  if (property === 'clock')
    return { label: controls.properties.clock, name: controls.properties.clock, unit: '' };
  if (property === 'start') {
    const label = navigation.controls.start(number);
    return { label, name: label, unit: isTimeOfDay(values[field]) ? '' : unit };
  }
  if (property === 'range' || property === 'bearing') {
    const label =
      controls.properties[property === 'bearing' && values.angles === 'axis' ? 'angle' : property];
    const { from1 } = navigation.controls;
    return {
      label,
      name: controls.fieldName(number, `${label} ${from1}`),
      unit: property === 'range' && unit ? `${from1}, ${unit}` : from1,
    };
  }
  const isDirection = form === 'direction' && /^v[xyz]$/.test(property);
  const label = isDirection
    ? controls.direction(property.charAt(1))
    : property === 'angle' && form === 'bearing'
      ? controls.bearing
      : controls.properties[property];
  return {
    label,
    name: field === property ? label : controls.fieldName(number, label),
    unit: isDirection || /^[xyz]$/.test(property) ? '' : unit,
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
  const { values, hasPoints } = useStore(selectForm);
  const { label, name, unit } = useMemo(() => captionOf(field, values, locale), [field, values, locale]);
  // A box's full name says "Sphere" for points too, since programs rely on it.
  const showsName = isNamedInFull && !hasPoints;
  const isBearing = dimensionOf(field) === 'angle' && values.angles === 'bearing';
  const written = given === null ? (field === 'duration' ? '∞' : '') : locale.numbers.field(given);

  function previewText(text: string, isFinished = false) {
    const reading = readFieldBox(field, text, getState().explore.committed.values, locale.language);
    if (reading.refusal) return reading.refusal;
    // A vector takes the place of a speed's box, which must stay until the whole vector has been typed.
    const removesBox = propertyOf(field) === 'speed' && reading.value[field] === null;
    return previewTyped(removesBox && !isFinished ? {} : reading.value);
  }

  return (
    <FieldRow htmlFor={id} label={showsName ? name : label} unit={unit}>
      {!WITHOUT_SLIDER.includes(propertyOf(field)) && <FieldSlider {...{ field, name }} given={given ?? 0} />}
      <NumberBox
        id={id}
        label={name}
        text={isBearing ? threeFigures(written) : written}
        placeholder={field === 'range2' ? '?' : undefined}
        preview={previewText}
        enter={(text) => previewText(text, true)}
      />
    </FieldRow>
  );
});
