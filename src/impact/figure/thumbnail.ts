import { THUMBNAIL, type Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { shownImpact } from '../chain.ts';
import { revealImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { fitDiagram } from './whole-diagram.ts';

/** The diagram in small, with no words. */
export function impactThumbnail(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  const { marks } = fitDiagram(impact, { ...THUMBNAIL, textSize: 13 }, locale);
  return {
    ...THUMBNAIL,
    marks: marks.filter((mark) => mark.kind === 'circle' || (mark.kind === 'path' && !mark.isLeader)),
  };
}
