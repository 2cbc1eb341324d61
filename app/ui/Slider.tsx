import { useRef, type KeyboardEvent } from 'react';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly valueText: string;
  readonly min: number;
  readonly max: number;
  readonly disabled?: boolean;
  /** Gets the thumb's own position; rounding it is up to the caller. */
  readonly onSlide: (value: number) => void;
  readonly onStep: (count: number) => void;
  readonly onDone?: () => void;
  readonly onCancel?: () => void;
}

const KEY_STEPS: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/** A native range with no step of its own: the browser would round a typed 13 to 15 and disagree with the field. */
export function Slider({
  label,
  value,
  valueText,
  min,
  max,
  disabled,
  onSlide,
  onStep,
  onDone,
  onCancel,
}: Props) {
  const press = useRef<'none' | 'held' | 'cancelled'>('none');

  function onKeyDown(event: KeyboardEvent) {
    const count = KEY_STEPS[event.key];
    if (count && !event.altKey) {
      event.preventDefault();
      onStep(event.shiftKey ? count * 10 : count);
    } else if (event.key === 'Escape' && press.current === 'held' && onCancel) {
      event.preventDefault();
      press.current = 'cancelled';
      onCancel();
    }
  }

  function finish() {
    press.current = 'none';
    onDone?.();
  }

  return (
    <input
      type="range"
      step="any"
      aria-label={label}
      aria-valuetext={valueText}
      {...{ min, max, value, disabled, onKeyDown }}
      onPointerDown={() => (press.current = 'held')}
      onChange={(event) => {
        if (press.current !== 'cancelled') onSlide(event.target.valueAsNumber);
        // A screen reader moves the thumb with neither a pointer nor a key.
        if (press.current === 'none') onDone?.();
      }}
      onPointerUp={finish}
      onTouchEnd={finish}
      onKeyUp={() => press.current === 'none' && onDone?.()}
      onBlur={finish}
    />
  );
}
