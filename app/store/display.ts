import type { WorkingPage } from '../../src/route.ts';
import type { State } from './state.ts';
import { getState, updateAll } from './store.ts';

export const setDisplay = <Page extends WorkingPage>(
  page: Page,
  change: Partial<State[Page]['display']>,
): void => updateAll({ [page]: { display: { ...getState()[page].display, ...change } } });
