import { flag, oneOf, wholeNumber, type Reader } from '../scene/keys.ts';
import { viewMaker, type DisplayKeys } from '../scene/view.ts';
import { readTried } from './cases/tried.ts';
import type { ImpactScene } from './scene.ts';

export const PANELS = ['answer', 'graphs', 'trials'] as const;
export const PLOTS = ['velocity', 'momentum', 'energy'] as const;

export interface ImpactDisplay {
  readonly panel: (typeof PANELS)[number];
  readonly plot: (typeof PLOTS)[number];
  readonly fromCentre: boolean;
  /** The values that free letters are tried at, as a link holds them. */
  readonly tried: string;
  /** Which of several answers is drawn, from 1. */
  readonly solution: number;
  /** The letter and the result that are plotted against each other; the usual ones when empty. */
  readonly across: string;
  readonly up: string;
}

/** One that the scene does not have gives way to the usual one. */
const anyName: Reader<string> = (text) => ({ value: text.trim().slice(0, 40) });

export const IMPACT_DISPLAY_KEYS: DisplayKeys<ImpactDisplay> = {
  panel: { key: 'panel', initial: 'answer', read: oneOf(PANELS) },
  plot: { key: 'plot', initial: 'velocity', read: oneOf(PLOTS) },
  fromCentre: { key: 'centre', initial: false, read: flag },
  tried: { key: 'try', initial: '', read: readTried },
  solution: { key: 'solution', initial: 1, read: wholeNumber({ min: 1, max: 99 }) },
  across: { key: 'across', initial: '', read: anyName },
  up: { key: 'up', initial: '', read: anyName },
};

export const plainImpactView = viewMaker<ImpactScene, ImpactDisplay>(IMPACT_DISPLAY_KEYS);
