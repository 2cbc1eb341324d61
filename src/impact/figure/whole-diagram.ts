import type { Figure } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import type { Highlight } from '../../working/highlights.ts';
import type { RevealedImpact } from '../revealed.ts';
import { ballMarks } from './balls.ts';
import { diagramMarks, isBehind } from './diagram.ts';
import { layOutDiagram, type StageSize } from './layout.ts';
import { litMarks } from './lit.ts';

/** The diagram with its balls, for a file or for paper. */
export function drawDiagram(
  impact: RevealedImpact,
  size: StageSize,
  locale: Locale,
  t = 0,
  highlights: readonly Highlight[] = [],
): Figure {
  const layout = layOutDiagram(impact, size);
  const still = diagramMarks(impact, layout, locale);
  const marks = [
    ...litMarks(impact, layout, highlights, locale),
    ...still.filter(isBehind),
    ...ballMarks(impact, layout, t),
    ...still.filter((mark) => !isBehind(mark)),
  ];
  return { width: size.width, height: size.height, marks };
}
