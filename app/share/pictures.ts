import { bounceSteps } from '../../src/explain/bounce-steps.ts';
import { latexOfSteps } from '../../src/explain/latex.ts';
import { tunnellingSteps } from '../../src/explain/tunnelling-steps.ts';
import { whenSteps } from '../../src/explain/when-steps.ts';
import { gridMarks } from '../../src/figure/grid.ts';
import { settingOf } from '../../src/figure/figure-input.ts';
import type { Figure } from '../../src/figure/shapes.ts';
import { svgDocument } from '../../src/figure/svg.ts';
import { exactOf, timeAsNumber } from '../../src/scene/study.ts';
import { revealOf } from '../../src/scene/view.ts';
import { clockMarks, graphFrom, graphInputsOf, guessedEndOf, stillMarks } from '../store/figures.ts';
import { localeOf, paletteOf, stageViewportOf, timeOf, topicsOf } from '../store/selectors.ts';
import { getState, notify, type State } from '../store/store.ts';
import { download } from '../ui/download.ts';

export type Picture = 'stage' | 'graph';

const GRAPH = { width: 720, height: 440, textSize: 17 };
/** Sharp on a full-screen slide, and on paper. */
const PNG_WIDTH = 2880;

function figureOf(picture: Picture, state: State): Figure {
  const { scene, view, stage } = state;
  const t = timeAsNumber(scene, timeOf(state));
  if (picture === 'graph') {
    const graph = graphFrom(graphInputsOf(state), GRAPH, GRAPH.textSize);
    return { ...graph, marks: [...graph.marks, ...(t > 0 ? graph.clockMarks(t) : [])] };
  }
  const [locale, viewport] = [localeOf(state), stageViewportOf(state)];
  const setting = settingOf({
    scene,
    view,

    topics: topicsOf(state),
    locale,
    viewport,
  });
  const { textSize } = stage;
  return {
    ...stage,
    marks: [
      ...gridMarks(viewport, scene.coords, locale, textSize),
      ...stillMarks(setting, textSize, guessedEndOf(state)),
      ...clockMarks(setting, textSize, t),
    ],
  };
}

async function rasterised(svg: string, { width, height }: Figure): Promise<Blob | null> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = PNG_WIDTH;
  canvas.height = Math.round((PNG_WIDTH * height) / width);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export async function downloadPicture(picture: Picture, format: 'svg' | 'png'): Promise<void> {
  const state = getState();
  const figure = figureOf(picture, state);
  const svg = svgDocument(figure, paletteOf(state), localeOf(state).text.share.pictureNames[picture]);
  const content =
    format === 'svg'
      ? new Blob([svg], { type: 'image/svg+xml' })
      : await rasterised(svg, figure).catch(() => null);
  if (content) download(`sphere-collision-${picture}.${format}`, content);
  else notify({ isProblem: true, words: ({ text }) => text.share.pictureFailed });
}

/** The When steps, then the open tab's own, as far as they are revealed. */
export function derivationAsLatex(state: State): string {
  const { scene, view, language } = state;
  const [solution, locale] = [exactOf(scene), localeOf(state)];
  const steps = [
    ...whenSteps(solution, locale),
    ...(view.tab === 'bounce' ? bounceSteps(scene, locale) : []),
    ...(view.tab === 'tunnelling' ? tunnellingSteps(solution, view.substeps, locale) : []),
  ];
  return latexOfSteps(
    steps.filter(({ reveal }) => reveal <= revealOf(view)),
    language,
  );
}
