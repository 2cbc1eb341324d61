import type { ExploreView } from '../../src/explore/display.ts';
import { exploreThumbnail } from '../../src/explore/figure/thumbnail.ts';
import { exploreKeys } from '../../src/explore/key-list.ts';
import { impactThumbnail } from '../../src/impact/figure/thumbnail.ts';
import type { ImpactScene } from '../../src/impact/scene.ts';
import type { WorkingPage } from '../../src/route.ts';
import type { View } from '../../src/scene/view.ts';
import { tableThumbnail } from '../../src/table/figure/thumbnail.ts';
import type { TableScene } from '../../src/table/scene.ts';
import { selectStage } from '../store/base-selectors.ts';
import { selectForm } from '../store/explore/selectors.ts';
import { getState } from '../store/hooks.ts';
import { followClicker } from '../store/impact/story.ts';
import type { State } from '../store/state.ts';
import { setDrawing } from '../store/table/edits.ts';
import { impactMove } from '../store/table/run.ts';
import type { StagePage } from './common/stage-page.ts';
import { EXPLORE_EXPORTS } from './explore/exports.ts';
import { tabNamed } from './explore/tabs/index.ts';
import { Workspace } from './explore/Workspace.tsx';
import { IMPACT_EXPORTS } from './impact/exports.ts';
import { ImpactPage } from './impact/ImpactPage.tsx';
import { TABLE_EXPORTS } from './table/exports.ts';
import { selectTableKeys } from './table/key-rows.ts';
import { TablePage } from './table/TablePage.tsx';

export const STAGE_PAGES: Record<WorkingPage, StagePage> = {
  explore: {
    ...EXPLORE_EXPORTS,
    Page: Workspace,
    thumbnail: (view: ExploreView, locale) => exploreThumbnail(view, tabNamed(view.display.tab), locale),
    keys: (text) => exploreKeys(selectForm(getState()), text),
  },
  impact: {
    ...IMPACT_EXPORTS,
    Page: ImpactPage,
    followClicker,
    thumbnail: ({ scene }: View<ImpactScene>, locale) => impactThumbnail(scene, locale),
  },
  table: {
    ...TABLE_EXPORTS,
    Page: TablePage,
    thumbnail: ({ scene }: View<TableScene>, locale) => tableThumbnail(scene, locale),
    keys: () => selectTableKeys(getState()),
    putToolsAway: () => setDrawing(false),
    move: impactMove,
  },
};

export const selectStagePage = (state: State): StagePage => STAGE_PAGES[selectStage(state)];
