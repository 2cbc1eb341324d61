// The diagram, the graph and the working as they leave the app.
import { chartFigure, type Chart } from '../../../src/drawing/chart.ts';
import type { Figure } from '../../../src/drawing/shapes.ts';
import { ballMarks } from '../../../src/impact/figure/balls.ts';
import { diagramMarks, isBehind } from '../../../src/impact/figure/diagram.ts';
import { chartAgainstE, timeChart } from '../../../src/impact/figure/graphs.ts';
import { layOutDiagram } from '../../../src/impact/figure/layout.ts';
import { litMarks } from '../../../src/impact/figure/lit.ts';
import { chooseColumns, trialsChart } from '../../../src/impact/figure/trials-chart.ts';
import { impactSteps } from '../../../src/impact/steps/steps.ts';
import { tabulateTrials } from '../../../src/impact/trials.ts';
import { latexOfSteps } from '../../../src/working/latex.ts';
import { impactRevealedAt, selectImpact } from '../../store/impact/selectors.ts';
import { selectTrials } from '../../store/impact/trials.ts';
import { selectLocale, selectTimeAsNumber } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import type { PageExports } from '../common/page-exports.ts';

export function diagramFigure(state: State, size = state.impact.size): Figure {
  const impact = selectImpact(state);
  const layout = layOutDiagram(impact, size);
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
    chooseColumns(tabulateTrials(selectTrials(state), locale), state.trials);
  return axes ? trialsChart(...axes) : (chartAgainstE(impact, locale) ?? timeChart(impact, display, locale));
}

function impactGraphFigure(state: State, size = { width: 720, height: 480, textSize: 18 }): Figure | null {
  const chart = chartOf(state);
  return chart && chartFigure(chart, size, selectLocale(state));
}

const working = (state: State) => impactSteps(selectImpact(state), selectLocale(state));

export const IMPACT_EXPORTS: PageExports = {
  stageFigure: diagramFigure,
  graphFigure: impactGraphFigure,
  hasGraph: (state) => chartOf(state) !== null,
  hasWorking: (state) => working(state).length > 0,
  workingAsLatex: (state) => latexOfSteps(working(state), selectLocale(state).language),
  workingAt: (state, level) => impactSteps(impactRevealedAt(state, level), selectLocale(state)),
};
