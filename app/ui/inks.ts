import type { CSSProperties } from 'react';
import type { Palette } from '../../src/drawing/palette.ts';

/** Gives an element inks of its own, whatever the theme. */
export const inksOf = (palette: Palette): CSSProperties =>
  Object.fromEntries(Object.entries(palette).map(([ink, colour]) => [`--${ink}`, colour]));
