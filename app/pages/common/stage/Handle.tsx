import { memo } from 'react';
import type { Ink } from '../../../../src/drawing/palette.ts';
import styles from './Handle.module.css';

/** A parked one is not on what it moves. */
export type Knob = 'square' | 'round' | 'parked' | 'faint';

export const HELP_ID = 'handle-help';

interface Props {
  readonly id: string;
  readonly label: string;
  readonly x: number;
  readonly y: number;
  /** With none, the drawing beneath shows what there is to take. */
  readonly knob?: Knob;
  readonly ink: Ink;
  readonly onFocus?: (id: string) => void;
}

/** The canvas has no focus and no names, so each thing that moves has a button over it. */
export const Handle = memo(function Handle({ id, label, x, y, knob, ink, onFocus }: Props) {
  return (
    <button
      type="button"
      className={styles.handle}
      data-handle={id}
      data-knob={knob}
      aria-label={label}
      aria-describedby={HELP_ID}
      style={{ transform: `translate(${x}px, ${y}px)`, color: `var(--${ink})` }}
      onFocus={() => onFocus?.(id)}
    />
  );
});
