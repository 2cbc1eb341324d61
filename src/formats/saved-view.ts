import { LANGUAGES, type Language } from '../language/languages.ts';
import type { Reading } from '../language/refusal.ts';
import { hasStage, lessonPlaceOf, PAGES, type LessonPlace, type Route, type Sheet } from '../route.ts';
import { flag, KeyReader, NEWEST_FORMAT, oneOf, wholeNumber, type LinkValues } from '../scene/keys.ts';
import { readView, writeView } from '../scene/view-keys.ts';
import type { View } from '../scene/view.ts';
import { SUBJECTS } from '../subjects.ts';
import { startOf } from '../teaching/lesson.ts';
import { allLessons, LESSON_COUNT, stageOf, stepAt } from '../teaching/lessons/index.ts';
import { readSheet, sheetValues } from './sheet-keys.ts';
// What a link or a saved scene opens, to and from its flat keys. Each subject reads and writes its own.

export interface SavedView {
  readonly route: Route;
  /** That of the route's stage. */
  readonly view: View;
  readonly embedded?: boolean;
  readonly language?: Language;
}

export interface OpenedView extends SavedView {
  /** False for a link to a worksheet or to the list of lessons, which leaves the user's scene alone. */
  readonly holdsScene: boolean;
  /** Links of the first release could carry a sheet beside another page. */
  readonly sheet: Sheet | null;
  /** Those that are not ours, or that this scene has no use for. */
  readonly unknownKeys: readonly string[];
}

function readLessonPlace(keys: KeyReader): LessonPlace | undefined {
  const lesson = keys.take('lesson', wholeNumber({ min: 1, max: LESSON_COUNT }));
  const steps = lesson === undefined ? undefined : allLessons()[lesson - 1]?.steps;
  const step = keys.take('step', wholeNumber({ min: 1, max: steps?.length ?? 99 }));
  return lesson === undefined ? undefined : { lesson, step: step ?? 1 };
}

export function readSavedView(keys: KeyReader): Reading<OpenedView> {
  const language = keys.take('lang', oneOf(LANGUAGES));
  keys.language = language ?? keys.language;
  const [at, sheet] = [readLessonPlace(keys), readSheet(keys)];
  // A lesson's or a sheet's number is enough to open it.
  const hasSheet = Boolean(sheet.number ?? sheet.own ?? sheet.problems);
  const page = keys.take('page', oneOf(PAGES)) ?? (at ? 'lessons' : hasSheet ? 'worksheet' : 'explore');
  const route: Route = page === 'worksheet' ? { page, sheet } : page === 'lessons' ? { page, at } : { page };

  const [subject, step] = [SUBJECTS[stageOf(route)], stepAt(at)];
  const [isSpelt, start] = [subject.isSpeltBy(keys.given), step && startOf(step)];
  if (!isSpelt && start?.page === stageOf(route)) keys.underlay(writeView(subject, start.view));
  const view = readView(subject, keys);
  const embedded = keys.take('embed', flag) ?? false;
  if (keys.refusal) return { refusal: keys.refusal };
  return {
    value: {
      route,
      // With no Predict, only a lesson could bring a hidden answer back.
      view: subject.hasOneAnswer || lessonPlaceOf(route) ? view : { ...view, reveal: null },
      embedded,
      language,
      holdsScene: isSpelt || hasStage(route),
      sheet: sheet.number && !sheet.isForPupils ? sheet : null,
      unknownKeys: keys.unknown,
    },
  };
}

/** The open page's state alone. */
export const writeSavedView = ({ route, view, embedded, language }: SavedView): LinkValues => ({
  format: NEWEST_FORMAT,
  ...(route.page !== 'explore' && { page: route.page }),
  ...(hasStage(route) && writeView(SUBJECTS[stageOf(route)], view)),
  ...lessonPlaceOf(route),
  ...(route.page === 'worksheet' && sheetValues(route.sheet)),
  ...(embedded && { embed: 1 }),
  ...(language && { lang: language }),
});
