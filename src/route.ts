/** The pages that hold a scene of the user's own. */
export const WORKING_PAGES = ['explore', 'impact', 'table'] as const;
export type WorkingPage = (typeof WORKING_PAGES)[number];
export const PAGES = [...WORKING_PAGES, 'lessons', 'worksheet'] as const;
export type Page = (typeof PAGES)[number];

/** Both count from 1. */
export interface LessonPlace {
  readonly lesson: number;
  readonly step: number;
}

export interface Sheet {
  /** Null asks for a new sheet. */
  readonly number: string | null;
  readonly title: string;
  readonly onScreen: boolean;
  /** From 1. */
  readonly variant: number;
  /** Where one of the teacher's own sheets is kept in this browser. It shows in place of the number's. */
  readonly own?: string;
  /** Her own problems, packed, as they come to a pupil. */
  readonly problems?: string;
  /** The problems alone: no settings, and no way to the key. */
  readonly isForPupils?: boolean;
  readonly showsClass?: boolean;
}

/** In the address, in place of problems too long for it. */
export const PROBLEMS_IN_FILE = 'file';

export const NEW_SHEET: Sheet = { number: null, title: '', onScreen: false, variant: 1 };

/** A route holds its own page's state alone, so that a link to a scene cannot carry a worksheet. */
export type Route =
  | { readonly page: WorkingPage }
  | { readonly page: 'lessons'; readonly at?: LessonPlace }
  | { readonly page: 'worksheet'; readonly sheet: Sheet };

export const lessonPlaceOf = (route: Route): LessonPlace | undefined =>
  route.page === 'lessons' ? route.at : undefined;

export const isWorkingPage = (route: Route): route is { page: WorkingPage } =>
  WORKING_PAGES.some((each) => each === route.page);

export const hasStage = (route: Route): boolean => isWorkingPage(route) || lessonPlaceOf(route) !== undefined;
