import { THUMBNAIL, type Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import { shownImpact } from '../chain.ts';
import { revealImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { mapPoints } from './layout.ts';
import { drawDiagram } from './whole-diagram.ts';

/** The diagram in small, with no words. */
export function impactThumbnail(scene: ImpactScene, locale: Locale): Figure {
  const impact = revealImpact(shownImpact(scene), NOTHING_HIDDEN);
  const { width, height, marks } = drawDiagram(impact, { width: 300, textSize: 13 }, locale);
  const factor = Math.min(THUMBNAIL.width / width, THUMBNAIL.height / height);
  const move = ({ x, y }: Vec) =>
    vec(THUMBNAIL.width / 2 + (x - width / 2) * factor, THUMBNAIL.height / 2 + (y - height / 2) * factor);
  const drawn = marks.filter((mark) => mark.kind === 'circle' || (mark.kind === 'path' && !mark.isLeader));
  return { ...THUMBNAIL, marks: drawn.map((mark) => mapPoints(mark, move, factor)) };
}
