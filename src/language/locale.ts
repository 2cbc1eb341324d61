import { rewordings as inEnglish } from '../explore/messages/en/rewordings.ts';
import { rewordings as inFrench } from '../explore/messages/fr/rewordings.ts';
import { reworded, type Rewordings } from '../explore/messages/rewording.ts';
import type { Scene } from '../explore/scene.ts';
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

const REWORDINGS: Record<Language, Rewordings> = { en: inEnglish, fr: inFrench };
const locales = new Map<string, Locale>();

/** A language's words as they suit a scene: "meet" for points, and "this step" only when the time is one step. */
export function localeFor(
  language: Language,
  { isOneStep, exact, hasPoints }: Scene,
  hasShips = false,
): Locale {
  const applies = {
    longer: !isOneStep,
    unlimited: exact.duration === null,
    points: hasPoints,
    ships: hasShips,
  };
  const kinds = (['longer', 'unlimited', 'points', 'ships'] as const).filter((kind) => applies[kind]);
  if (kinds.length === 0) return LOCALES[language];
  const key = [language, ...kinds].join();
  const locale = locales.get(key) ?? {
    ...LOCALES[language],
    text: kinds.reduce(
      (text, kind) => reworded(text, respaced(REWORDINGS[language][kind], language)),
      LOCALES[language].text,
    ),
  };
  locales.set(key, locale);
  return locale;
}
