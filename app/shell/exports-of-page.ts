import type { PageExports } from '../pages/common/page-exports.ts';
import { EXPLORE_EXPORTS } from '../pages/explore/exports.ts';
import { IMPACT_EXPORTS } from '../pages/impact/exports.ts';
import { TABLE_EXPORTS } from '../pages/table/exports.ts';
import { selectStage } from '../store/selectors.ts';
import type { State } from '../store/state.ts';

const EXPORTS = { explore: EXPLORE_EXPORTS, impact: IMPACT_EXPORTS, table: TABLE_EXPORTS };

export const exportsOfPage = (state: State): PageExports => EXPORTS[selectStage(state)];
