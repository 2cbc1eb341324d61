import { EXPLORE } from './explore/subject.ts';
import { IMPACT } from './impact/subject.ts';
import type { WorkingPage } from './route.ts';
import type { Subject } from './scene/subject.ts';
import type { View } from './scene/view.ts';
import { TABLE } from './table/subject.ts';

/** By the page that each has. */
export const SUBJECTS: Record<WorkingPage, Subject> = { explore: EXPLORE, impact: IMPACT, table: TABLE };

/** A view with the page that it belongs to. */
export interface StageView {
  readonly page: WorkingPage;
  readonly view: View;
}
