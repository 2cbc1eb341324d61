// The picture, the graph and the working as they leave the app.
import { backgroundMarks } from '../../../src/drawing/background.ts';
import { stageViewport } from '../../../src/drawing/projection.ts';
import type { Figure } from '../../../src/drawing/shapes.ts';
import { prepareFigure } from '../../../src/explore/figure/figure-input.ts';
import { drawGraph } from '../../../src/explore/figure/graph.ts';
import { layOutLegend } from '../../../src/explore/figure/legend.ts';
import { movingMarks, stillMarks } from '../../../src/explore/figure/stage-figure.ts';
import { triangleFigure } from '../../../src/explore/figure/triangle-figure.ts';
import { lacksRange } from '../../../src/explore/position.ts';
import { functionRow } from '../../../src/explore/steps/equation.ts';
import { latexOfSteps } from '../../../src/working/latex.ts';
import { textOfRow } from '../../../src/working/plain-text.ts';
import type { Step } from '../../../src/working/tokens.ts';
import {
  revealedAt,
  selectDisplay,
  selectGuessedEnd,
  selectRevealed,
} from '../../store/explore/selectors.ts';
import { selectLocale, selectTimeAsNumber } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import type { PageExports } from '../common/page-exports.ts';
import { selectFigureInput, selectLegendEntries, selectPlotted, selectTriangle } from './figure-inputs.ts';
import { tabNamed, wholeWorking } from './tabs/index.ts';

export function stageFigure(state: State, { textSize, ...size } = state.camera.stage): Figure {
  const onScreen = selectFigureInput(state);
  const { scene, display, locale } = onScreen;
  const viewport = stageViewport(state.camera.closeUp ?? state.camera.view, size, scene.values, display);
  const input = prepareFigure({ ...onScreen, viewport, textSize });
  const legend = layOutLegend(selectLegendEntries(state), viewport.box, locale, textSize);
  const tab = tabNamed(display.tab);
  return {
    ...size,
    marks: [
      ...(lacksRange(scene.values) ? [] : backgroundMarks(viewport, scene.values, locale, textSize)),
      ...legend.marks,
      ...movingMarks(input, tab, selectTimeAsNumber(state)),
      ...stillMarks(input, tab, selectGuessedEnd(state), [legend.box]),
    ],
  };
}

/** With its formula, or else the triangle that takes its place; null while that is hidden. */
export function graphFigure(
  state: State,
  { textSize, ...size } = { width: 720, height: 480, textSize: 17 },
): Figure | null {
  const [plotted, triangle] = [selectPlotted(state), selectTriangle(state)];
  if (triangle) return triangleFigure(triangle, size, textSize, selectLocale(state));
  if (!plotted) return null;
  const title = textOfRow(functionRow(plotted.solution), plotted.locale.language);
  const graph = drawGraph({ ...plotted, size, textSize, title });
  const t = selectTimeAsNumber(state);
  return { ...size, marks: [...graph.marks, ...(t > 0 ? graph.clockMarks(t) : [])] };
}

export const working = (state: State): Step[] =>
  wholeWorking(selectRevealed(state), selectDisplay(state), selectLocale(state));
const workingAsLatex = (state: State): string => latexOfSteps(working(state), selectLocale(state).language);

export const EXPLORE_EXPORTS: PageExports = {
  stageFigure,
  graphFigure,
  hasGraph: (state) => (selectPlotted(state) ?? selectTriangle(state)) !== null,
  hasWorking: (state) => working(state).length > 0,
  workingAsLatex,
  workingAt: (state, level) =>
    wholeWorking(revealedAt(state, level), selectDisplay(state), selectLocale(state)),
};
