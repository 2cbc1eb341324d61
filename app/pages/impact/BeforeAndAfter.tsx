import { drawDiagram, stripDiagram } from '../../../src/impact/figure/whole-diagram.ts';
import type { RevealedImpact } from '../../../src/impact/revealed.ts';
import { useLocale, useStore } from '../../store/hooks.ts';
import { SvgFigure } from '../../ui/SvgMarks.tsx';
import { useSize } from '../../ui/use-size.ts';
import styles from './BeforeAndAfter.module.css';

/** The textbook's figure of one impact. */
export function BeforeAndAfter({
  impact,
  isOnBoard,
}: {
  readonly impact: RevealedImpact;
  readonly isOnBoard?: boolean;
}) {
  const [[ref, size], locale] = [useSize<HTMLDivElement>(), useLocale()];
  const highlights = useStore((state) =>
    state.impact.committed.shown === impact.index ? state.selection.highlights : undefined,
  );
  const figure = size && (isOnBoard ? stripDiagram : drawDiagram)(impact, size, locale, highlights);
  const words = figure?.marks.flatMap((mark) =>
    mark.kind === 'text' && mark.owner !== undefined ? mark.text : [],
  );
  return (
    <div ref={ref} className={styles.figure} data-is-on-board={isOnBoard || undefined}>
      {figure && (
        <SvgFigure figure={figure} label={[locale.text.impact.diagram.title, ...(words ?? [])].join('; ')} />
      )}
    </div>
  );
}
