import type { Display } from '../../../../src/explore/display.ts';
import type { Constructions } from '../../../../src/explore/figure/stage-figure.ts';
import type { Revealed } from '../../../../src/explore/revealed.ts';
import type { Language } from '../../../../src/language/languages.ts';
import type { Locale } from '../../../../src/language/locale.ts';
import type { Step } from '../../../../src/working/tokens.ts';

export interface Tab extends Constructions {
  readonly title: Record<Language, string>;
  /** Its steps of working, which follow those of When. */
  readonly steps?: (revealed: Revealed, display: Display, locale: Locale) => Step[];
}
