import type { Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { REVEAL } from '../../working/hiding.ts';
import { shownImpact } from '../chain.ts';
import { revealImpact } from '../revealed.ts';
import { keyOfPart, type ImpactScene } from '../scene.ts';
import { ballMarks } from './balls.ts';
import { diagramMarks, isBehind } from './diagram.ts';
import { layOutDiagram } from './layout.ts';

/** The diagram has more words to fit, so it is drawn larger and then scaled down. */
const DIAGRAM_SIZES = {
  direct: { width: 360, height: 270, textSize: 13 },
  oblique: { width: 360, height: 360, textSize: 13 },
};

/** The exam diagram of a chain's first impact: a later one would show the answers carried into it. */
export function impactFigure(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact({ ...scene, shown: 0 }), { level: REVEAL.nothing });
  const size = DIAGRAM_SIZES[impact.problem.isOblique ? 'oblique' : 'direct'];
  const layout = layOutDiagram(impact, size);
  const still = diagramMarks(
    impact,
    layout,
    locale,
    (name) => keyOfPart(name, 'angle') in impact.setup.givens,
  );
  // Flat and pale, for a photocopier.
  const balls = ballMarks(impact, layout, 0).map((mark) =>
    mark.kind === 'circle' ? { ...mark, isShaded: false, fill: 0.25, width: 1.5 } : mark,
  );
  return {
    ...size,
    marks: [...still.filter(isBehind), ...balls, ...still.filter((mark) => !isBehind(mark))],
  };
}
