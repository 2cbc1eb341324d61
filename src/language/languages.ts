export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

interface Conventions {
  /** In the language itself. */
  readonly name: string;
  readonly decimalMark: '.' | ',';
  /** Between a point's coordinates. */
  readonly separator: ',' | ';';
  readonly vectors: 'bold' | 'arrow';
  /** Whether schools write a quadratic as a (t − α)² + β on the way to its roots. */
  readonly teachesVertexForm: boolean;
}

export const CONVENTIONS: Record<Language, Conventions> = {
  en: { name: 'English', decimalMark: '.', separator: ',', vectors: 'bold', teachesVertexForm: false },
  fr: { name: 'Français', decimalMark: ',', separator: ';', vectors: 'arrow', teachesVertexForm: true },
};

/** The first of the browser's language tags that we speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((language) => tag.toLowerCase().split('-')[0] === language),
  );
  return spoken[0] ?? 'en';
}

/** Makes a function that writes a count with the right form of its noun: "1 scene", "2 scenes". */
export function counter(language: Language): (count: number, one: string, other: string) => string {
  const rules = new Intl.PluralRules(language);
  return (count, one, other) => `${count} ${rules.select(count) === 'one' ? one : other}`;
}
