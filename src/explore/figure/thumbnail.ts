import { draw } from '../../drawing/draw.ts';
import { stageViewport } from '../../drawing/projection.ts';
import { THUMBNAIL, type Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { REVEAL } from '../../working/hiding.ts';
import { activeDisplay, type ExploreView } from '../display.ts';
import { reveal } from '../revealed.ts';
import { arrowTimeOf } from '../sliders.ts';
import { solveScene } from '../solution.ts';
import { prepareFigure } from './figure-input.ts';
import { fittedCamera } from './framing.ts';
import { ballShapes } from './motion-shapes.ts';
import { stillShapes, type Constructions } from './stage-figure.ts';
const TEXT_SIZE = 10;

/** A scene in small, with no words. */
export function exploreThumbnail(view: ExploreView, constructions: Constructions, locale: Locale): Figure {
  const revealed = reveal(solveScene(view.scene), { level: view.reveal ?? REVEAL.where });
  const display = activeDisplay(view.display, revealed);
  const viewport = stageViewport(
    fittedCamera(revealed, display, false),
    THUMBNAIL,
    view.scene.values,
    display,
    0.08,
  );
  const input = prepareFigure({
    revealed,
    display,
    highlights: [],
    locale,
    viewport,
    textSize: TEXT_SIZE,
    arrowTime: arrowTimeOf(view.scene),
    hasTarget: false,
  });
  const shapes = [...ballShapes(input, 0), ...stillShapes(input, constructions)].map((shape) => ({
    ...shape,
    label: undefined,
    pointer: undefined,
    badge: undefined,
  }));
  return { ...THUMBNAIL, marks: draw(shapes, viewport, { textSize: TEXT_SIZE }) };
}
