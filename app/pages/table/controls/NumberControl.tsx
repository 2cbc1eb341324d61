import { useId } from 'react';
import { describeRefusal } from '../../../../src/language/describe-refusal.ts';
import type { Refusal } from '../../../../src/language/refusal.ts';
import { clamp } from '../../../../src/math/range.ts';
import type { SliderScale } from '../../../../src/scene/slider-scale.ts';
import { tableNumber } from '../../../../src/table/keys.ts';
import { TABLE_RANGES, type TableScene } from '../../../../src/table/scene.ts';
import { getState, useLocale, useStore } from '../../../store/hooks.ts';
import {
  cancelTable,
  commitTable,
  previewTable,
  previewTypedTable,
  typeItem,
} from '../../../store/table/edits.ts';
import { selectUnplaced } from '../../../store/table/selectors.ts';
import { Field } from '../../../ui/Field.tsx';
import { Slider } from '../../../ui/Slider.tsx';
import { TypedField } from '../../../ui/TypedField.tsx';

interface Props {
  /** Says what range it has. */
  readonly kind: keyof typeof TABLE_RANGES;
  readonly label: string;
  /** In full, for a screen reader; the label when missing. */
  readonly name?: string;
  readonly value: number;
  readonly scale?: SliderScale;
  readonly edit: (scene: TableScene, value: number) => TableScene;
  /** One of the numbers that place the selected item. */
  readonly isOfPlace?: boolean;
  /** What a blank box means, where it may be blank. */
  readonly blank?: { readonly isNow: boolean; readonly edit: (scene: TableScene) => TableScene };
}

/** One of the table's numbers: a text box, and with a scale a slider. */
export function NumberControl({ kind, label, name = label, value, scale, edit, blank, isOfPlace }: Props) {
  const id = useId();
  const locale = useLocale();
  const revision = useStore((state) => state.scene.revision);
  const text = locale.numbers.field(value);
  const slide = (to: number) =>
    void previewTable(edit(getState().table.committed, clamp(to, TABLE_RANGES[kind])));

  function refusalOf(typed: string): Refusal | undefined {
    const { committed } = getState().table;
    if (blank && typed.trim() === '') return previewTypedTable(blank.edit(committed));
    const reading = tableNumber(kind)(typed, locale.language);
    const base = (isOfPlace && selectUnplaced(getState())?.scene) || committed;
    return reading.refusal ?? previewTypedTable(edit(base, reading.value));
  }

  function tryText(typed: string): string | undefined {
    const refusal = refusalOf(typed);
    if (refusal) cancelTable();
    return refusal && describeRefusal(refusal, locale);
  }

  return (
    <Field htmlFor={id} label={label}>
      {scale && (
        <Slider
          label={name}
          min={scale.min}
          max={scale.max}
          value={scale.positionOf(value)}
          valueText={text}
          onSlide={(position) => slide(scale.valueAt(position))}
          onStep={(count) => slide(scale.stepped(value, count))}
          onDone={commitTable}
          onCancel={cancelTable}
        />
      )}
      <TypedField
        {...{ id, revision }}
        hasSignKeys
        label={name}
        text={blank?.isNow ? '' : text}
        placeholder={blank && text}
        onType={tryText}
        onAccept={(typed) => {
          const { value: number } = tableNumber(kind)(typed, locale.language);
          if (isOfPlace && number !== undefined) return void typeItem((scene) => edit(scene, number));
          const refusal = tryText(typed);
          commitTable();
          return refusal;
        }}
        onCancel={cancelTable}
      />
    </Field>
  );
}
