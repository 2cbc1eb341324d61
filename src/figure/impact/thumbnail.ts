import type { Locale } from '../../language/locale.ts';
import { shownImpact } from '../../scene/impact/chain.ts';
import { revealImpact } from '../../scene/impact/revealed.ts';
import type { ImpactScene } from '../../scene/impact/scene.ts';
import { REVEAL } from '../../scene/revealed.ts';
import type { Figure } from '../shapes.ts';
import { THUMBNAIL } from '../thumbnail.ts';
import { ballMarks } from './balls.ts';
import { diagramMarks } from './diagram.ts';
import { layoutOf } from './layout.ts';

/** The diagram in small, with no words. */
export function impactThumbnail(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact(scene), REVEAL.where);
  const layout = layoutOf(impact, { ...THUMBNAIL, textSize: 8 });
  const marks = [...ballMarks(impact, layout, 0), ...diagramMarks(impact, layout, locale)];
  return { ...THUMBNAIL, marks: marks.filter(({ kind }) => kind !== 'text') };
}
