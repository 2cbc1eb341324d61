// What the stage and the graph are drawn from, for the screen, for export and for paper alike.
import type { Viewport } from '../../../src/drawing/viewport.ts';
import { traitsOf, type Display } from '../../../src/explore/display.ts';
import { prepareFigure, type FigureInput } from '../../../src/explore/figure/figure-input.ts';
import type { GraphInput } from '../../../src/explore/figure/graph-shapes.ts';
import type { LegendEntry } from '../../../src/explore/figure/legend.ts';
import { triangleShown } from '../../../src/explore/figure/triangle-figure.ts';
import type { Revealed } from '../../../src/explore/revealed.ts';
import { Scene } from '../../../src/explore/scene.ts';
import type { Locale } from '../../../src/language/locale.ts';
import { memoiseLast } from '../../../src/math/memoise.ts';
import { isZero } from '../../../src/math/vector.ts';
import type { Highlight } from '../../../src/working/highlights.ts';
import {
  selectDisplay,
  selectIsEditable,
  selectRevealed,
  selectScene,
} from '../../store/explore/selectors.ts';
import { selectLocale, selectViewport } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';

const stageInput = memoiseLast(
  (
    revealed: Revealed,
    display: Display,
    highlights: readonly Highlight[],
    locale: Locale,
    viewport: Viewport,
    textSize: number,
    arrowTime: number,
    hasTarget: boolean,
  ) => prepareFigure({ revealed, display, highlights, locale, viewport, textSize, arrowTime, hasTarget }),
);

export const selectFigureInput = (state: State): FigureInput =>
  stageInput(
    selectRevealed(state),
    selectDisplay(state),
    state.selection.highlights,
    selectLocale(state),
    selectViewport(state),
    state.camera.stage.textSize,
    state.camera.scales.arrowTime,
    (selectIsEditable(state, 'vx1') && selectScene(state).values.steer !== 1) ||
      !isZero(selectRevealed(state).scene.spheres[0].velocity),
  );

export type Plotted = Omit<GraphInput, 'size' | 'textSize'>;

const plotted = memoiseLast(
  (
    { equation, when, where }: Revealed,
    display: Display,
    highlights: readonly Highlight[],
    locale: Locale,
  ): Plotted | null =>
    equation &&
    when && {
      solution: when,
      bounces: when.contact !== null && when.R.sign > 0 && !display.passThrough,
      impact: (!display.passThrough && when.R.sign > 0 && where?.impact) || null,
      substeps: where && traitsOf(display.tab).ignoresBounce ? display.substeps : 0,
      highlights,
      locale,
    },
);

/** Null while the graph would give an answer away. */
export const selectPlotted = (state: State): Plotted | null =>
  plotted(selectRevealed(state), selectDisplay(state), state.selection.highlights, selectLocale(state));

const legendEntries = memoiseLast((showsPaths: boolean, showsEnd: boolean): LegendEntry[] =>
  showsPaths ? ['start', 'impact', ...(showsEnd ? (['end'] as const) : []), 'path'] : [],
);

export function selectLegendEntries(state: State): LegendEntry[] {
  const { scene, when, where } = selectRevealed(state);
  return legendEntries(when !== null && !scene.hasPoints, Boolean(where?.duration));
}

/** The scene whose velocity triangle shows in place of the graph. Sampling needs the graph. */
export const selectTriangle = (state: State): Scene | null =>
  traitsOf(state.explore.display.tab).ignoresBounce
    ? null
    : triangleShown(selectRevealed(state), selectDisplay(state));
