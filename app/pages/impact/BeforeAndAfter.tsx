import { drawDiagram } from '../../../src/impact/figure/whole-diagram.ts';
import type { RevealedImpact } from '../../../src/impact/revealed.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { useSize } from '../../ui/use-size.ts';
import styles from './BeforeAndAfter.module.css';

/** The textbook's figure of one impact. */
export function BeforeAndAfter({ impact }: { readonly impact: RevealedImpact }) {
  const [[ref, size], locale] = [useSize<HTMLDivElement>(), useLocale()];
  const highlights = useStore((state) =>
    state.impact.committed.shown === impact.index ? state.selection.highlights : undefined,
  );
  const figure = size && drawDiagram(impact, size, locale, 0, highlights);
  const words = figure?.marks.flatMap((mark) =>
    mark.kind === 'text' && mark.owner !== undefined ? mark.text : [],
  );
  return (
    <div ref={ref} className={styles.figure} data-is-oblique={impact.problem.isOblique || undefined}>
      {figure && (
        <SvgFigure figure={figure} label={[locale.text.impact.diagram.title, ...(words ?? [])].join('; ')} />
      )}
    </div>
  );
}
