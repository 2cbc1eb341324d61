// The one typed box, and the one slider, for a number of any subject's scene.
import type { ComponentProps } from 'react';
import { describeRefusal } from '../../../src/language/describe-refusal.ts';
import type { Refusal } from '../../../src/language/refusal.ts';
import type { SliderScale } from '../../../src/scene/slider-scale.ts';
import { cancel, cancelTyped, commit } from '../../store/editing.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { Slider } from '../../ui/Slider.tsx';
import { TypedField } from '../../ui/TypedField.tsx';

interface BoxProps extends Pick<
  ComponentProps<typeof TypedField>,
  'id' | 'label' | 'text' | 'placeholder' | 'describedBy'
> {
  /** Previews the scene that a text gives, or returns why there is none. */
  readonly preview: (text: string) => Refusal | undefined;
  /** For finished text, where that takes more than committing its preview. */
  readonly enter?: (text: string) => Refusal | undefined;
  readonly describe?: typeof describeRefusal;
}

export function NumberBox({ preview, enter, describe = describeRefusal, ...field }: BoxProps) {
  const locale = useLocale();

  function attempt(take: BoxProps['preview'], text: string) {
    const refusal = take(text);
    // Otherwise typing "1/0" would leave the scene at the 1 that it passed on the way.
    if (refusal) cancelTyped();
    return refusal && describe(refusal, locale);
  }

  return (
    <TypedField
      {...field}
      hasSignKeys
      revision={useStore((state) => state.editing.revision)}
      onType={(text) => attempt(preview, text)}
      onAccept={(text) => {
        const message = attempt(enter ?? preview, text);
        commit();
        return message;
      }}
      onCancel={cancelTyped}
    />
  );
}

interface SliderProps {
  readonly label: string;
  readonly scale: SliderScale;
  readonly value: number;
  readonly valueText: string;
  /** Where a key steps from, when the value is no round number. */
  readonly stepsFrom?: () => number;
  readonly preview: (value: number) => void;
}

export function NumberSlider({ scale, value, stepsFrom, preview, ...words }: SliderProps) {
  return (
    <Slider
      {...words}
      min={scale.min}
      max={scale.max}
      value={scale.positionOf(value)}
      onSlide={(position) => preview(scale.valueAt(position))}
      onStep={(count) => preview(scale.stepped(stepsFrom?.() ?? value, count))}
      onDone={commit}
      onCancel={cancel}
    />
  );
}
