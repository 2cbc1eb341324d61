import type { Step } from '../../../../src/explain/tokens.ts';
import type { Constructions } from '../../../../src/figure/stage-figure.ts';
import type { Language } from '../../../../src/language/languages.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import type { Display } from '../../../../src/scene/display.ts';
import type { Revealed } from '../../../../src/scene/revealed.ts';

export interface Tab extends Constructions {
  readonly title: Record<Language, string>;
  /** Its steps of working, which follow those of When. */
  readonly steps?: (revealed: Revealed, display: Display, locale: Locale) => Step[];
}
