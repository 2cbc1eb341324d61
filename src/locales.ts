import { EXPLORE_MESSAGES } from './explore/messages/index.ts';
import { IMPACT_MESSAGES } from './impact/messages/index.ts';
import { en } from './language/en/index.ts';
import { fr } from './language/fr/index.ts';
import type { Language } from './language/languages.ts';
import type { Locale } from './language/locale.ts';
import { respaced } from './language/spacing.ts';
import { numberWriter } from './language/write-number.ts';
import { TABLE_MESSAGES } from './table/messages/index.ts';

const localeIn = (language: Language, shared: typeof en): Locale => ({
  language,
  text: respaced(
    { ...shared, ...EXPLORE_MESSAGES[language], ...IMPACT_MESSAGES[language], ...TABLE_MESSAGES[language] },
    language,
  ),
  numbers: numberWriter(language),
});

export const LOCALES: Record<Language, Locale> = { en: localeIn('en', en), fr: localeIn('fr', fr) };
