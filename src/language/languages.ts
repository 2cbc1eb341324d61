export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Conventions {
  /** In the language itself. */
  readonly name: string;
  readonly decimalMark: '.' | ',';
  /** Between a point's coordinates. */
  readonly separator: ',' | ';';
}

export const CONVENTIONS: Record<Language, Conventions> = {
  en: { name: 'English', decimalMark: '.', separator: ',' },
  fr: { name: 'Français', decimalMark: ',', separator: ';' },
};

/** The first of the browser's language tags that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language),
  );
  return spoken[0] ?? 'en';
}
