import type { Figure } from '../../../src/drawing/shapes.ts';
import { svgDocument } from '../../../src/drawing/svg.ts';
import { selectStagePage } from '../../pages/stage-pages.ts';
import { getState } from '../../store/hooks.ts';
import { notify } from '../../store/layout.ts';
import { selectLocale, selectPalette } from '../../store/selectors.ts';
import { download } from '../../ui/download.ts';

/** Sharp on a full-screen slide, and on paper. */
const PNG_WIDTH = 2880;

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

export async function downloadPicture(picture: 'stage' | 'graph', format: 'svg' | 'png'): Promise<void> {
  const state = getState();
  const { stageFigure, graphFigure } = selectStagePage(state);
  const figure = picture === 'stage' ? stageFigure(state) : graphFigure(state);
  if (!figure) return;
  const svg = svgDocument(figure, selectPalette(state), selectLocale(state).text.share.pictureNames[picture]);
  const content =
    format === 'svg'
      ? new Blob([svg], { type: 'image/svg+xml' })
      : await rasterised(svg, figure).catch(() => null);
  if (content) download(`sphere-collision-${picture}.${format}`, content);
  else notify({ isProblem: true, words: ({ text }) => text.share.pictureFailed });
}
