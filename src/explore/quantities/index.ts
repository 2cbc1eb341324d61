// Explore's table of quantities, in the order of the working.
import type { Locale } from '../../language/locale.ts';
import { lacksRange } from '../position.ts';
import { isCourseScaleFree, Scene } from '../scene.ts';
import { BOUNCE_ROWS } from './bounce.ts';
import { CONTACT_ROWS, SAMPLING_ROWS } from './contact.ts';
import { COURSE_ROWS } from './course.ts';
import { NEARNESS_ROWS } from './nearness.ts';
import type { ChoiceRow, ExploreRow, Solved } from './row.ts';

function canFind({ scene }: Solved, isScaleFree = false): boolean {
  return !lacksRange(scene.values) || (isScaleFree && (!scene.helm || isCourseScaleFree(scene)));
}

/** A row has no answer when it depends on a range that is not given. */
const guarded = (row: ExploreRow | ChoiceRow): ExploreRow | ChoiceRow =>
  'of' in row
    ? { ...row, of: (solved) => canFind(solved, row.isScaleFree) && row.of(solved) }
    : { ...row, choose: (solved) => canFind(solved) && row.choose(solved) };

export const EXPLORE_ROWS = [
  ...COURSE_ROWS,
  ...CONTACT_ROWS,
  ...NEARNESS_ROWS,
  ...BOUNCE_ROWS,
  ...SAMPLING_ROWS,
].map(guarded);
export const EXPLORE_QUANTITIES = EXPLORE_ROWS.filter((row) => 'of' in row);

export interface QuantityWords {
  /** In a question, and among the results unless they have a shorter one. */
  readonly label: string;
  readonly result?: string;
  /** Before "=" in a short answer; its symbol when missing. */
  readonly name?: string;
}

/** A row with no words of its own is never asked. */
export function quantityWords(id: string, { values }: Scene, { text }: Locale): QuantityWords | undefined {
  const all: Record<string, QuantityWords> = text.quantities;
  const bearing = id.replace(/angle$/, 'bearing');
  const key = values.angles === 'bearing' && Object.hasOwn(all, bearing) ? bearing : id;
  return Object.hasOwn(all, key) ? all[key] : undefined;
}
