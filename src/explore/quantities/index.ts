// Explore's table of quantities, in the order of the working.
import type { Locale } from '../../language/locale.ts';
import { Scene } from '../scene.ts';
import { BOUNCE_ROWS } from './bounce.ts';
import { CONTACT_ROWS, SAMPLING_ROWS } from './contact.ts';
import { NEARNESS_ROWS } from './nearness.ts';

export const EXPLORE_ROWS = [...CONTACT_ROWS, ...NEARNESS_ROWS, ...BOUNCE_ROWS, ...SAMPLING_ROWS];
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
  const key = id === 'w.angle' && values.angles === 'bearing' ? 'w.bearing' : id;
  return Object.hasOwn(all, key) ? all[key] : undefined;
}
