// The diagram, the graph and the working as they leave the app.
import { chartFigure, type Chart } from '../../../src/drawing/chart.ts';
import type { Figure } from '../../../src/drawing/shapes.ts';
import { chartAgainstLetter, choosePlot } from '../../../src/impact/cases/letter-chart.ts';
import { timeChart } from '../../../src/impact/figure/graphs.ts';
import { chooseColumns, trialsChart } from '../../../src/impact/figure/trials-chart.ts';
import { drawStory } from '../../../src/impact/motion/story-figure.ts';
import { storySteps } from '../../../src/impact/steps/steps.ts';
import { tabulateTrials } from '../../../src/impact/trials.ts';
import { latexOfSteps } from '../../../src/working/latex.ts';
import type { Step } from '../../../src/working/tokens.ts';
import {
  impactRevealedAt,
  selectImpact,
  selectStory,
  selectStoryTime,
} from '../../store/impact/selectors.ts';
import { selectTrials } from '../../store/impact/trials.ts';
import { selectLocale } from '../../store/selectors.ts';
import type { State } from '../../store/state.ts';
import type { PageExports } from '../common/page-exports.ts';

export const storyFigure = (state: State, size = state.camera.stage): Figure =>
  drawStory(selectStory(state), size, selectLocale(state), selectStoryTime(state));

/** The one on the open panel; with none there, that against a letter or else against time. */
function chartOf(state: State): Chart | null {
  const [impact, locale, { display }] = [selectImpact(state), selectLocale(state), state.impact];
  const axes =
    display.panel === 'trials' &&
    impact.showsAll &&
    chooseColumns(tabulateTrials(selectTrials(state), locale), state.trials);
  if (axes) return trialsChart(...axes);
  const view = selectStory(state);
  const { letter, result } = choosePlot(view, display);
  return (letter && chartAgainstLetter(view, letter, result, locale)) ?? timeChart(impact, display, locale);
}

export function impactGraphFigure(
  state: State,
  size = { width: 720, height: 480, textSize: 18 },
): Figure | null {
  const chart = chartOf(state);
  return chart && chartFigure(chart, size, selectLocale(state));
}

export const wholeImpactWorking = (state: State): Step[] =>
  storySteps(selectImpact(state), selectLocale(state));

export const IMPACT_EXPORTS: PageExports = {
  stageFigure: (state) => storyFigure(state),
  graphFigure: impactGraphFigure,
  hasGraph: (state) => chartOf(state) !== null,
  hasWorking: (state) => wholeImpactWorking(state).length > 0,
  workingAsLatex: (state) => latexOfSteps(wholeImpactWorking(state), selectLocale(state).language),
  workingAt: (state, level) => storySteps(impactRevealedAt(state, level), selectLocale(state)),
};
