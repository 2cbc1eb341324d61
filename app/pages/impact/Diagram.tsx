import { useLayoutEffect, useMemo } from 'react';
import { isDraggable } from '../../../src/impact/drags.ts';
import { ballMarks } from '../../../src/impact/figure/balls.ts';
import { diagramMarks, isBehind } from '../../../src/impact/figure/diagram.ts';
import { layOutDiagram, type Layout, type StageSize } from '../../../src/impact/figure/layout.ts';
import { litMarks } from '../../../src/impact/figure/lit.ts';
import { velocitiesOf } from '../../../src/physics/impact/pose.ts';
import { selectIsInLesson } from '../../store/base-selectors.ts';
import { useLocale, useStore, useText } from '../../store/hooks.ts';
import { resizeDiagram } from '../../store/impact/edits.ts';
import { selectSettledImpact } from '../../store/impact/selectors.ts';
import { selectTimeAsNumber } from '../../store/selectors.ts';
import { SvgMarks } from '../../ui/SvgMarks.tsx';
import { useSize } from '../../ui/use-size.ts';
import { ArrowHandle } from './ArrowHandle.tsx';
import styles from './Diagram.module.css';
import { useImpact } from './use-impact.ts';

/** Playback draws only these again. */
const Balls = ({ layout }: { readonly layout: Layout }) => (
  <SvgMarks marks={ballMarks(useImpact(), layout, useStore(selectTimeAsNumber))} />
);

function Drawing({ size }: { readonly size: StageSize }) {
  const [impact, settled, locale] = [useImpact(), useStore(selectSettledImpact), useLocale()];
  const isLocked = useStore(selectIsInLesson);
  const layout = useMemo(() => layOutDiagram(impact, size, settled), [impact, size, settled]);
  const marks = useMemo(() => diagramMarks(impact, layout, locale), [impact, layout, locale]);
  const highlights = useStore((state) => state.selection.highlights);
  const inWords = marks.flatMap((mark) =>
    mark.kind === 'text' && mark.owner !== undefined ? mark.text : [],
  );
  return (
    <>
      <svg className={styles.picture} role="img" aria-label={inWords.join('; ')} {...{ translate: 'no' }}>
        <g data-lit={highlights.join(' ')}>
          <SvgMarks marks={litMarks(impact, layout, highlights, locale)} />
        </g>
        <SvgMarks marks={marks.filter(isBehind)} />
        <Balls layout={layout} />
        <SvgMarks marks={marks.filter((mark) => !isBehind(mark))} />
      </svg>
      {velocitiesOf(impact.problem).map((name) => {
        const velocity = !isLocked && isDraggable(impact, name) && impact.problem[name].vector?.toVec();
        return velocity && <ArrowHandle key={name} {...{ name, velocity, layout }} />;
      })}
    </>
  );
}

export function Diagram() {
  const [surface, size] = useSize<HTMLElement>();
  useLayoutEffect(() => {
    if (size) resizeDiagram(size);
  }, [size]);
  return (
    <section ref={surface} className={styles.diagram} aria-label={useText().impact.diagram.title}>
      {size && <Drawing size={size} />}
    </section>
  );
}
