import { en, type Messages } from './en/index.ts';
import { fr } from './fr/index.ts';
import type { Language } from './languages.ts';
import { respaced } from './spacing.ts';
import { numberWriter } from './write-number.ts';

export interface Locale {
  readonly language: Language;
  readonly text: Messages;
  readonly numbers: ReturnType<typeof numberWriter>;
}

export const LOCALES: Record<Language, Locale> = {
  en: { language: 'en', text: respaced(en, 'en'), numbers: numberWriter('en') },
  fr: { language: 'fr', text: respaced(fr, 'fr'), numbers: numberWriter('fr') },
};
