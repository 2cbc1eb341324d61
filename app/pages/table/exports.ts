// The picture, the graph and the working as they leave the app.
import { viewportOf } from '../../../src/drawing/camera.ts';
import { chartFigure } from '../../../src/drawing/chart.ts';
import type { Figure } from '../../../src/drawing/shapes.ts';
import { backgroundMarks } from '../../../src/explore/figure/stage-figure.ts';
import { chartsOf } from '../../../src/table/figure/charts.ts';
import { arrowShapes, ballShapes, discMarks } from '../../../src/table/figure/figure.ts';
import { tableSteps } from '../../../src/table/steps.ts';
import { pairWords } from '../../../src/table/words.ts';
import { latexOfSteps } from '../../../src/working/latex.ts';
import type { Step } from '../../../src/working/tokens.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import { selectIsolated, selectMoment, selectRun, selectTableImpact } from '../../store/table/selectors.ts';
import type { PageExports } from '../common/page-exports.ts';
import { drawOnTable, NO_UNITS, selectPanelShapes, selectTableInput, stillShapes } from './figure-input.ts';

export function stageFigure(state: State, { textSize, ...size } = state.camera.stage): Figure {
  const viewport = viewportOf(state.camera.view, size, 'maths');
  const [input, { motions }] = [{ ...selectTableInput(state), viewport, textSize }, selectMoment(state)];
  const shapes = [
    ...stillShapes(input, selectRun(state)),
    ...ballShapes(input, motions),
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
  const [first] = run ? chartsOf(run, selectMoment(state), locale) : [];
  return first ? chartFigure(first.chart, { width: 720, height: 480, textSize: 18 }, locale) : null;
}

/** That of the selected impact, whose spheres its first title names. */
export function working(state: State): Step[] {
  const [problem, impact, locale] = [selectIsolated(state), selectTableImpact(state), selectLocale(state)];
  const [first, ...rest] = problem && impact ? tableSteps(problem, impact, locale) : [];
  return first && impact
    ? [{ ...first, title: `${pairWords(impact, locale)}. ${first.title}` }, ...rest]
    : [];
}

export const TABLE_EXPORTS: PageExports = {
  stageFigure,
  graphFigure,
  hasGraph: (state) => Boolean(selectRun(state)?.table.spheres.length),
  hasWorking: (state) => selectIsolated(state) !== null,
  workingAsLatex: (state) => latexOfSteps(working(state), selectLocale(state).language),
  workingAt: working,
};
