import type { Language } from '../../language/languages.ts';
import type { WorkingPage } from '../../route.ts';

/** `words` are further ones that a teacher may search by. */
type EntryText = readonly [title: string, question: string, words?: string];

/** One of a subject's examples, as the gallery offers it. */
export interface GalleryEntry extends Readonly<Record<Language, EntryText>> {
  readonly page: WorkingPage;
  readonly name: string;
}

export interface GalleryGroup extends Readonly<Record<Language, readonly [title: string, words: string]>> {
  readonly entries: readonly GalleryEntry[];
}
