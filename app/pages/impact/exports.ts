// The diagram, the graph and the working as they leave the app.
import { columnsOf } from '../../../src/explain/impact/trials.ts';
import { impactSteps } from '../../../src/explain/impact/steps.ts';
import { latexOfSteps } from '../../../src/explain/latex.ts';
import { ballMarks } from '../../../src/figure/impact/balls.ts';
import { chartFigure, type Chart } from '../../../src/figure/chart.ts';
import { diagramMarks, isBehind } from '../../../src/figure/impact/diagram.ts';
import { chartAgainstE, timeChart } from '../../../src/figure/impact/graphs.ts';
import { layoutOf } from '../../../src/figure/impact/layout.ts';
import { litMarks } from '../../../src/figure/impact/lit.ts';
import { axesOf, trialsChart } from '../../../src/figure/impact/trials-chart.ts';
import type { Figure } from '../../../src/figure/shapes.ts';
import { selectImpact } from '../../store/impact-selectors.ts';
import { impactRevealedAt } from '../../store/presentation.ts';
import { selectLocale, selectTimeAsNumber } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import type { PageExports } from '../common/page-exports.ts';
import { selectTrials } from '../../store/trials.ts';

export function diagramFigure(state: State, size = state.impact.size): Figure {
  const impact = selectImpact(state);
  const layout = layoutOf(impact, size);
  const still = diagramMarks(impact, layout, selectLocale(state));
  const marks = [
    ...litMarks(impact, layout, state.selection.highlights, selectLocale(state)),
    ...still.filter(isBehind),
    ...ballMarks(impact, layout, selectTimeAsNumber(state)),
    ...still.filter((mark) => !isBehind(mark)),
  ];
  return { width: size.width, height: size.height, marks };
}

/** The one on the open panel; with none there, the impact against time. */
function chartOf(state: State): Chart | null {
  const [impact, locale, { display }] = [selectImpact(state), selectLocale(state), state.impact];
  const axes =
    display.panel === 'trials' &&
    impact.showsAll &&
    axesOf(columnsOf(selectTrials(state), locale), state.trials);
  return axes ? trialsChart(...axes) : (chartAgainstE(impact, locale) ?? timeChart(impact, display, locale));
}

export function graphFigure(state: State, size = { width: 720, height: 480, textSize: 18 }): Figure | null {
  const chart = chartOf(state);
  return chart && chartFigure(chart, size, selectLocale(state));
}

const working = (state: State) => impactSteps(selectImpact(state), selectLocale(state));

export const IMPACT_EXPORTS: PageExports = {
  stageFigure: diagramFigure,
  graphFigure,
  hasGraph: (state) => chartOf(state) !== null,
  hasWorking: (state) => working(state).length > 0,
  workingAsLatex: (state) => latexOfSteps(working(state), selectLocale(state).language),
  workingAt: (state, level) => impactSteps(impactRevealedAt(state, level), selectLocale(state)),
};
