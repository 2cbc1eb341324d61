import type { Viewport } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import type { Highlight } from '../../working/highlights.ts';
import type { Display } from '../display.ts';
import { chooseFrame, type ReferenceFrame } from '../reference-frame.ts';
import type { Revealed } from '../revealed.ts';
import { endTimeOf } from '../time.ts';

interface StageState {
  readonly revealed: Revealed;
  /** The active one. */
  readonly display: Display;
  readonly highlights: readonly Highlight[];
  readonly locale: Locale;
  readonly viewport: Viewport;
  readonly textSize: number;
  /** A velocity's arrow shows how far its sphere goes in this time. */
  readonly arrowTime: number;
  /** False where sphere 1 is at rest and may not be aimed. */
  readonly hasTarget: boolean;
}

/** All that the stage's shapes are made from. */
export interface FigureInput extends StageState, ReferenceFrame, Pick<Revealed, 'scene'> {
  /** Where the timeline ends. */
  readonly endTime: number;
  /** A length in pixels, in the world's units. */
  readonly pixels: (count: number) => number;
}

/** `blend` is given while the point of view is changing. */
export function prepareFigure(state: StageState, blend?: number): FigureInput {
  const { revealed, display, viewport } = state;
  return {
    ...state,
    ...chooseFrame(revealed, display, blend),
    scene: revealed.scene,
    endTime: endTimeOf(revealed),
    pixels: (count) => count / viewport.scale.x,
  };
}

const AT_CONTACT: readonly Highlight[] = ['normal', 'split', 'impulse', 'after'];

/** Whether the selected step is about the moment of contact alone. */
export const isAboutContact = (highlights: readonly Highlight[]): boolean =>
  highlights.some((highlight) => AT_CONTACT.includes(highlight));
