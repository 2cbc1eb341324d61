import type { Language } from '../../language/languages.ts';
import type { Locale } from '../../language/locale.ts';
import { respaced } from '../../language/spacing.ts';
import { NAMES } from '../fields.ts';
import { lacksRange } from '../position.ts';
import { Scene } from '../scene.ts';
import { rewordings as en } from './en/rewordings.ts';
import { rewordings as fr } from './fr/rewordings.ts';
import { reworded, type Rewordings } from './rewording.ts';

const REWORDINGS: Record<Language, Rewordings> = { en, fr };
const locales = new Map<string, Locale>();

/** The words as they suit a scene: "meet" for points, and "this step" only when the time is one step. */
export function localeFor(
  locale: Locale,
  { isOneStep, exact, hasPoints, values }: Scene,
  hasShips = false,
): Locale {
  const { language, usual = locale } = locale;
  const applies = {
    longer: !isOneStep,
    unlimited: exact.duration === null,
    points: hasPoints,
    ships: hasShips,
    sketched: lacksRange(values),
  };
  const kinds = (['longer', 'unlimited', 'points', 'ships', 'sketched'] as const).filter(
    (kind) => applies[kind],
  );
  const names = NAMES.map((name) => values[name]);
  const hasNames = names.some(Boolean);
  if (kinds.length === 0 && !hasNames) return usual;

  const key = JSON.stringify([language, kinds, names]);
  const known = locales.get(key);
  if (known) return known;
  const unnamed = kinds.reduce(
    (text, kind) => reworded(text, respaced(REWORDINGS[language][kind], language)),
    usual.text,
  );
  const text = hasNames
    ? reworded(
        unnamed,
        REWORDINGS[language].named((number) => names[number - 1] || unnamed.stage.sphere(number)),
      )
    : unnamed;
  const suited = { ...usual, usual, text };
  locales.set(key, suited);
  return suited;
}
