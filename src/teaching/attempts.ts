import type { Language } from '../language/languages.ts';

/** One answer to one question. It keeps its language, which decides how "1,250" reads. */
export interface Attempt {
  /** What stood in the boxes, or the option that was chosen. */
  readonly texts: readonly string[];
  readonly language: Language;
}
