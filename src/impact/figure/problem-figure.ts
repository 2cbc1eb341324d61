import type { Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import { REVEAL } from '../../working/hiding.ts';
import { shownImpact } from '../chain.ts';
import { revealImpact } from '../revealed.ts';
import { keyOfPart, type ImpactScene } from '../scene.ts';
import { drawDiagram } from './whole-diagram.ts';

/** The exam diagram of a chain's first impact: a later one would show the answers carried into it. */
export function impactFigure(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact({ ...scene, shown: 0 }), { level: REVEAL.nothing });
  const isGiven = (name: VelocityName) =>
    (['angle', 'slant'] as const).some((part) => keyOfPart(name, part) in impact.setup.givens);
  const figure = drawDiagram(impact, { width: 360, textSize: 13 }, locale, [], isGiven);
  // Flat and pale, for a photocopier.
  const marks = figure.marks.map((mark) =>
    mark.kind === 'circle' && mark.isShaded ? { ...mark, isShaded: false, fill: 0.25, width: 1.5 } : mark,
  );
  return { ...figure, marks };
}
