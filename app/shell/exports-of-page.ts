import type { PageExports } from '../pages/common/page-exports.ts';
import { EXPLORE_EXPORTS } from '../pages/explore/exports.ts';
import { IMPACT_EXPORTS } from '../pages/impact/exports.ts';
import { selectIsOnImpact } from '../store/impact-selectors.ts';
import type { State } from '../store/state.ts';

export const exportsOfPage = (state: State): PageExports =>
  selectIsOnImpact(state) ? IMPACT_EXPORTS : EXPLORE_EXPORTS;
