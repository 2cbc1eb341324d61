// Every page's examples, grouped by what they teach.

import { LANGUAGES, type Language } from '../../language/languages.ts';
import { matchesQuery } from '../../language/search.ts';
import { respaced } from '../../language/spacing.ts';
import type { WorkingPage } from '../../route.ts';
import type { GalleryGroup } from './entry.ts';
import { exam } from './exam.ts';
import { games } from './games.ts';
import { momentum } from './momentum.ts';
import { ships } from './ships.ts';
import { touching } from './touching.ts';

const GALLERY = [touching, ships, momentum, exam, games];

/** The groups that have a match, with only those entries. The words of either language find an entry. */
export const searchGallery = (query: string): GalleryGroup[] =>
  GALLERY.map((group) => ({
    ...group,
    entries: group.entries.filter((entry) =>
      matchesQuery(
        LANGUAGES.flatMap((language) => [...entry[language], ...group[language]]).join(' '),
        query,
      ),
    ),
  })).filter(({ entries }) => entries.length > 0);

export function exampleTitle(page: WorkingPage, name: string, language: Language): string {
  const entry = GALLERY.flatMap(({ entries }) => entries).find(
    (each) => each.page === page && each.name === name,
  );
  return respaced(entry?.[language][0] ?? '', language);
}
