import type { en } from './en/index.ts';
import type { Language } from './languages.ts';
import { numberWriter } from './write-number.ts';

type SharedMessages = typeof en;

/** Every language has exactly these. Each subject adds its own, in its `messages` folder. */
export interface Messages extends SharedMessages {}

export interface Locale {
  readonly language: Language;
  readonly text: Messages;
  readonly numbers: ReturnType<typeof numberWriter>;
  /** What it was reworded from, to suit a scene. */
  readonly usual?: Locale;
}
