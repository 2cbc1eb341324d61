import type { ComponentType, ReactNode } from 'react';
import type { Figure } from '../../../src/drawing/shapes.ts';
import type { Locale, Messages } from '../../../src/language/locale.ts';
import type { View } from '../../../src/scene/view.ts';
import type { State } from '../../store/state.ts';
import type { PageExports } from './page-exports.ts';

/** What a subject's page gives the shell. */
export interface StagePage extends PageExports {
  /** A lesson puts its `card` in place of the controls. */
  readonly Page: ComponentType<{ readonly card?: ReactNode }>;
  /** The scene in small, with no words. */
  thumbnail(view: View, locale: Locale): Figure;

  /** Those of its stage, for Help. */
  readonly keys?: (text: Messages) => readonly (readonly string[])[];
  /** For Escape. */
  readonly putToolsAway?: () => void;
  /** Makes a move of the board's, and whatever the stage does along with it. */
  readonly followClicker?: (move: () => void) => void;
  /** What a clicker does on a page with no board; null when there is nowhere to go. */
  readonly move?: (state: State, direction: 1 | -1) => (() => void) | null;
}
