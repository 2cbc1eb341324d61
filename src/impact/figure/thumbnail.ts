import { THUMBNAIL, type Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { shownImpact } from '../chain.ts';
import { revealImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { ballMarks } from './balls.ts';
import { diagramMarks } from './diagram.ts';
import { layOutDiagram } from './layout.ts';

/** The diagram in small, with no words. */
export function impactThumbnail(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  const layout = layOutDiagram(impact, { ...THUMBNAIL, textSize: 8 });
  const marks = [...ballMarks(impact, layout, 0), ...diagramMarks(impact, layout, locale)];
  return { ...THUMBNAIL, marks: marks.filter(({ kind }) => kind !== 'text') };
}
