import { isAboutContact } from '../../src/explore/figure/figure-input.ts';
import type { SphereIndex } from '../../src/physics/types.ts';
import type { Highlight } from '../../src/working/highlights.ts';
import { followSelection } from './camera.ts';
import { goTo } from './clock.ts';
import { getState, update } from './store.ts';

const NONE: readonly Highlight[] = [];

export const selectSphere = (sphere: SphereIndex): void => update('selection', { sphere });
export const setSpotlight = (spotlight: string | null): void => update('selection', { spotlight });

export function highlight(id: string | null, highlights = NONE): void {
  update('selection', { id, highlights });
  if (isAboutContact(highlights)) goTo('impact');
  followSelection();
}

export const clearHighlight = (): void => highlight(null);

export const toggleHighlight = (id: string, highlights: readonly Highlight[]): void =>
  getState().selection.id === id ? clearHighlight() : highlight(id, highlights);
