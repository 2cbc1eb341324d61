import { useMemo, type PointerEvent } from 'react';
import { useShallow } from 'zustand/shallow';
import { describeGraph } from '../../src/explain/verdict.ts';
import { functionRow } from '../../src/explain/when-steps.ts';
import type { Graph as GraphFigure } from '../../src/figure/graph.ts';
import { toWorld } from '../../src/figure/viewport.ts';
import { exactOf, timeAsNumber } from '../../src/scene/study.ts';
import { scrubTo } from '../store/clock.ts';
import { graphFrom, graphInputsOf } from '../store/figures.ts';
import { timeOf } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Formula } from '../ui/Formula.tsx';
import { SvgFigure, SvgMarks } from '../ui/SvgMarks.tsx';
import { useSize } from '../ui/use-size.ts';

function ClockPoint({ graph }: { readonly graph: GraphFigure }) {
  const t = useStore((state) => timeAsNumber(state.followed, timeOf(state)));
  // An image of its own, so that playback does not repaint the graph under it.
  return (
    <svg className="clock" aria-hidden>
      <SvgMarks marks={graph.clockMarks(t)} />
    </svg>
  );
}

/** The parabola under its own equation. Dragging on it sets the time, as the Time slider does. */
export function Graph() {
  const inputs = useStore(useShallow(graphInputsOf));
  const [ref, size] = useSize<HTMLDivElement>();
  const graph = useMemo(() => size && graphFrom(inputs, size, size.textSize), [inputs, size]);
  const { scene, locale, isStraight } = inputs;
  const words = locale.text.graph;

  function scrub({ currentTarget, pointerId, clientX }: PointerEvent) {
    if (!graph || !currentTarget.hasPointerCapture(pointerId)) return;
    scrubTo(toWorld(graph.viewport, { x: clientX - currentTarget.getBoundingClientRect().left, y: 0 }).x);
  }

  return (
    <figure className="graph" aria-label={words.title}>
      <Formula row={functionRow(exactOf(scene))} language={locale.language} room={30} />
      <div className="plot" ref={ref}>
        {graph && (
          <SvgFigure
            figure={graph}
            label={describeGraph(scene, locale)}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              scrub(event);
            }}
            onPointerMove={scrub}
          />
        )}
        {graph && <ClockPoint graph={graph} />}
      </div>
      <figcaption>
        {words.caption} {exactOf(scene).impact && !isStraight && words.afterImpact}
        {inputs.substeps > 0 && words.samples}
      </figcaption>
    </figure>
  );
}
