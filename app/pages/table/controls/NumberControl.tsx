import { useId } from 'react';
import type { Refusal } from '../../../../src/language/refusal.ts';
import { clamp } from '../../../../src/math/range.ts';
import type { SliderScale } from '../../../../src/scene/slider-scale.ts';
import { tableNumber } from '../../../../src/table/keys.ts';
import { TABLE_RANGES, type TableScene } from '../../../../src/table/scene.ts';
import { getState, useLocale } from '../../../store/hooks.ts';
import { previewTable, previewTypedTable, typeItem } from '../../../store/table/edits.ts';
import { selectUnplaced } from '../../../store/table/selectors.ts';
import { FieldRow } from '../../../ui/FieldRow.tsx';
import { NumberBox, NumberSlider } from '../../common/NumberBox.tsx';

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

  const text = locale.numbers.field(value);
  const slide = (to: number) =>
    void previewTable(edit(getState().table.committed, clamp(to, TABLE_RANGES[kind])));

  function preview(typed: string): Refusal | undefined {
    const { committed } = getState().table;
    if (blank && typed.trim() === '') return previewTypedTable(blank.edit(committed));
    const reading = tableNumber(kind)(typed, locale.language);
    const base = (isOfPlace && selectUnplaced(getState())?.scene) || committed;
    return reading.refusal ?? previewTypedTable(edit(base, reading.value));
  }

  function enter(typed: string): Refusal | undefined {
    const { value: number } = tableNumber(kind)(typed, locale.language);
    if (!isOfPlace || number === undefined) return preview(typed);
    typeItem((scene) => edit(scene, number));
    return undefined;
  }

  return (
    <FieldRow htmlFor={id} label={label}>
      {scale && <NumberSlider {...{ scale, value }} label={name} valueText={text} preview={slide} />}
      <NumberBox
        {...{ id, preview, enter }}
        label={name}
        text={blank?.isNow ? '' : text}
        placeholder={blank && text}
      />
    </FieldRow>
  );
}
