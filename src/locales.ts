import { EXPLORE_MESSAGES } from './explore/messages/index.ts';
import { IMPACT_MESSAGES } from './impact/messages/index.ts';
import { en } from './language/en/index.ts';
import { fr } from './language/fr/index.ts';
import type { Language } from './language/languages.ts';
import type { Locale } from './language/locale.ts';
import { respaced } from './language/spacing.ts';
import { numberWriter } from './language/write-number.ts';
import { mapLazily } from './math/memoise.ts';
import { TABLE_MESSAGES } from './table/messages/index.ts';

// The first screen needs one language, and few of its groups of messages.
export const LOCALES: Record<Language, Locale> = mapLazily({ en, fr }, (shared, language) => {
  const groups = {
    ...shared,
    ...EXPLORE_MESSAGES[language],
    ...IMPACT_MESSAGES[language],
    ...TABLE_MESSAGES[language],
  };
  const text = mapLazily(groups, (group) => respaced(group, language)) as typeof groups;
  return { language, text, numbers: numberWriter(language) };
});
