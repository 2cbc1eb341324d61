import { useRef, type KeyboardEvent } from 'react';
import styles from './Slider.module.css';
import { useSidewaysPress } from './use-sideways-press.ts';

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
export function Slider({ label, valueText, onSlide, onStep, onDone, onCancel, ...rest }: Props) {
  const press = useSidewaysPress();
  /** Where an undecided finger has put the thumb; it counts if the finger lifts, as a tap. */
  const pending = useRef<number | null>(null);

  function cancel() {
    press.cancel();
    onCancel?.();
  }

  function finish() {
    if (press.state() === 'undecided' && pending.current !== null) onSlide(pending.current);
    pending.current = null;
    press.end();
    onDone?.();
  }

  function onKeyDown(event: KeyboardEvent) {
    const count = KEY_STEPS[event.key];
    if (count && !event.altKey) {
      event.preventDefault();
      onStep(event.shiftKey ? count * 10 : count);
    } else if (event.key === 'Escape' && press.state() === 'held' && onCancel) {
      event.preventDefault();
      cancel();
    }
  }

  return (
    <input
      type="range"
      step="any"
      className={styles.slider}
      aria-label={label}
      aria-valuetext={valueText}
      {...rest}
      onKeyDown={onKeyDown}
      onPointerDown={press.begin}
      onPointerMove={press.move}
      onPointerCancel={cancel}
      onChange={({ target: { valueAsNumber } }) => {
        const state = press.state();
        if (state === 'undecided') pending.current = valueAsNumber;
        if (state === 'held' || state === 'none') onSlide(valueAsNumber);
        // A screen reader moves the thumb with neither a pointer nor a key.
        if (state === 'none') onDone?.();
      }}
      onPointerUp={({ pointerType }) => pointerType !== 'touch' && finish()}
      onTouchEnd={finish}
      onKeyUp={() => press.state() === 'none' && onDone?.()}
      onBlur={finish}
    />
  );
}
