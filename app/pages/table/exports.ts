// The picture, the graph and the working as they leave the app.
import { backgroundMarks } from '../../../src/drawing/background.ts';
import { fitViewport } from '../../../src/drawing/camera.ts';
import { chartFigure } from '../../../src/drawing/chart.ts';
import type { Figure } from '../../../src/drawing/shapes.ts';
import { drawCharts } from '../../../src/table/figure/charts.ts';
import { arrowShapes, discMarks, tableBalls } from '../../../src/table/figure/figure.ts';
import { tableSteps } from '../../../src/table/steps.ts';
import { pairWords } from '../../../src/table/words.ts';
import { latexOfSteps } from '../../../src/working/latex.ts';
import type { Step } from '../../../src/working/tokens.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { selectIsolated, selectMoment, selectRun, selectTableImpact } from '../../store/table/selectors.ts';
import type { PageExports } from '../common/page-exports.ts';
import {
  drawOnTable,
  NO_UNITS,
  selectPanelShapes,
  selectTableInput,
  stillTableShapes,
} from './figure-input.ts';

export function tableFigure(state: State, { textSize, ...size } = state.camera.stage): Figure {
  const viewport = fitViewport(state.camera.view, size, 'maths');
  const [input, { motions }] = [{ ...selectTableInput(state), viewport, textSize }, selectMoment(state)];
  const shapes = [
    ...stillTableShapes(input, selectRun(state)),
    ...tableBalls(input, motions),
    ...arrowShapes(input, motions),
    ...selectPanelShapes(state),
  ];
  return {
    ...size,
    marks: [
      ...backgroundMarks(viewport, NO_UNITS, input.locale, textSize),
      ...discMarks(input, motions),
      ...drawOnTable(input, shapes),
    ],
  };
}

/** The first on the Graphs panel. */
function graphFigure(state: State): Figure | null {
  const [run, locale] = [selectRun(state), selectLocale(state)];
  const [first] = run ? drawCharts(run, selectMoment(state), locale) : [];
  return first ? chartFigure(first.chart, { width: 720, height: 480, textSize: 18 }, locale) : null;
}

/** That of the selected impact, whose spheres its first title names. */
export function tableWorking(state: State): Step[] {
  const [problem, impact, locale] = [selectIsolated(state), selectTableImpact(state), selectLocale(state)];
  const [first, ...rest] = problem && impact ? tableSteps(problem, impact, locale) : [];
  return first && impact
    ? [{ ...first, title: `${pairWords(impact, locale)}. ${first.title}` }, ...rest]
    : [];
}

export const TABLE_EXPORTS: PageExports = {
  stageFigure: tableFigure,
  graphFigure,
  hasGraph: (state) => Boolean(selectRun(state)?.table.spheres.length),
  hasWorking: (state) => selectIsolated(state) !== null,
  workingAsLatex: (state) => latexOfSteps(tableWorking(state), selectLocale(state).language),
  workingAt: tableWorking,
};
