import type { Language } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import { respaced } from '../../language/spacing.ts';
import { Scene } from '../scene.ts';
import { rewordings as en } from './en/rewordings.ts';
import { rewordings as fr } from './fr/rewordings.ts';
import { reworded, type Rewordings } from './rewording.ts';

const REWORDINGS: Record<Language, Rewordings> = { en, fr };
const locales = new Map<string, Locale>();

/** The words as they suit a scene: "meet" for points, and "this step" only when the time is one step. */
export function localeFor(locale: Locale, { isOneStep, exact, hasPoints }: Scene, hasShips = false): Locale {
  const { language, usual = locale } = locale;
  const applies = {
    longer: !isOneStep,
    unlimited: exact.duration === null,
    points: hasPoints,
    ships: hasShips,
  };
  const kinds = (['longer', 'unlimited', 'points', 'ships'] as const).filter((kind) => applies[kind]);
  if (kinds.length === 0) return usual;
  const key = [language, ...kinds].join();
  const suited = locales.get(key) ?? {
    ...usual,
    usual,
    text: kinds.reduce(
      (text, kind) => reworded(text, respaced(REWORDINGS[language][kind], language)),
      usual.text,
    ),
  };
  locales.set(key, suited);
  return suited;
}
