// What the table is drawn from, for the screen, for export and for paper alike.
import { draw } from '../../../src/drawing/draw.ts';
import type { Mark, Shape } from '../../../src/drawing/shapes.ts';
import { boxOfText } from '../../../src/drawing/text-size.ts';
import { inflated, toScreen, type Box, type Viewport } from '../../../src/drawing/viewport.ts';
import type { Locale } from '../../../src/language/locale.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import type { WholeTable } from '../../../src/table/crowd.ts';
import {
  contactShapes,
  queueShapes,
  tablePaths,
  wallShapes,
  type TableFigureInput,
} from '../../../src/table/figure/figure.ts';
import type { Moment, Queue } from '../../../src/table/moment.ts';
import { motionOn } from '../../../src/table/paths.ts';
import type { Run, TableImpact } from '../../../src/table/run.ts';
import type { Item } from '../../../src/table/scene.ts';
import { selectIsInLesson } from '../../store/base-selectors.ts';
import { selectLocale, selectViewport } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import {
  selectItem,
  selectMoment,
  selectQueue,
  selectRun,
  selectTableImpact,
  selectTableScene,
  selectWholeTable,
} from '../../store/table/selectors.ts';

const inputOnce = memoiseLast(
  (
    table: WholeTable,
    own: number,
    selected: Item | null,
    viewport: Viewport,
    textSize: number,
    arrowTime: number,
    locale: Locale,
  ): TableFigureInput => ({ table, own, selected, viewport, textSize, arrowTime, locale }),
);

export const selectTableInput = (state: State): TableFigureInput =>
  inputOnce(
    selectWholeTable(state),
    selectTableScene(state).spheres.length,
    selectIsInLesson(state) ? null : selectItem(state),
    selectViewport(state),
    state.camera.stage.textSize,
    state.camera.scales.arrowTime,
    selectLocale(state),
  );

/** Labels keep out from under the camera's buttons, and off the axis's numbers and the words `beneath`. */
export function drawOnTable(
  { viewport, textSize }: TableFigureInput,
  shapes: readonly Shape[],
  beneath: readonly Mark[] = [],
  taken: readonly Box[] = [],
) {
  const [{ right, bottom }, tools] = [viewport.box, Math.max(52, 2.6 * textSize)];
  const reserved: Box[] = [
    { left: right - tools, top: 0, right, bottom: tools },
    { left: 0, top: bottom - textSize * 1.5, right, bottom },
    ...beneath.flatMap((mark) => (mark.kind === 'text' ? boxOfText(mark) : [])),
    ...taken,
  ];
  const isBehind = (shape: Shape) => Number(shape.isBackground ?? false);
  return draw(
    shapes.toSorted((one, other) => isBehind(other) - isBehind(one)),
    viewport,
    { textSize, reserved },
  );
}

export const stillTableShapes = (input: TableFigureInput, run: Run | null): Shape[] => [
  ...(run ? tablePaths(input, run) : []),
  ...wallShapes(input),
];

/** The walls' names are drawn under the spheres, so they keep clear of where those placed by hand start. */
export function drawStill(input: TableFigureInput, run: Run | null): Mark[] {
  const { table, own, viewport } = input;
  const starts = table.spheres.slice(0, own).map(({ position, radius }) => {
    const { x, y } = toScreen(viewport, position);
    return inflated({ left: x, top: y, right: x, bottom: y }, radius * Math.abs(viewport.scale.x));
  });
  return drawOnTable(input, stillTableShapes(input, run), [], starts);
}

const NONE: Shape[] = [];

function impactShapes(input: TableFigureInput, run: Run, impact: TableImpact): Shape[] {
  const legs = (sphere: number) => run.paths.legAfter(sphere, impact.first);
  const since = Math.max(legs(impact.sphere).t, impact.other === null ? 0 : legs(impact.other).t);
  return contactShapes(input, impact, (sphere) => motionOn(legs(sphere), since), since);
}

const panelOnce = memoiseLast(
  (
    input: TableFigureInput,
    queue: Queue | null,
    moment: Moment | null,
    run: Run | null,
    impact: TableImpact | undefined,
  ) =>
    queue && moment
      ? queueShapes(input, queue, moment)
      : run && impact
        ? impactShapes(input, run, impact)
        : NONE,
);

/** What the open panel speaks of: the predictions, or the selected impact. */
export function selectPanelShapes(state: State): Shape[] {
  const queue = selectQueue(state);
  const impact = state.table.display.panel === 'impact' ? selectTableImpact(state) : undefined;
  return panelOnce(selectTableInput(state), queue, queue && selectMoment(state), selectRun(state), impact);
}

export const NO_UNITS = { coords: 'maths', units: 'm' } as const;
