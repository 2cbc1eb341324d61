import { useMemo, type PointerEvent } from 'react';
import { drawGraph, type Graph as GraphFigure } from '../../../../src/explore/figure/graph.ts';
import { functionRow } from '../../../../src/explore/steps/equation.ts';
import { describeGraph } from '../../../../src/explore/verdict.ts';
import { scrubTo } from '../../../store/clock.ts';
import { useStore } from '../../../store/hooks.ts';
import { selectTimeAsNumber } from '../../../store/selectors.ts';
import { Formula } from '../../../ui/Formula.tsx';
import { SvgFigure, SvgMarks } from '../../../ui/SvgMarks.tsx';
import { useSidewaysPress } from '../../../ui/use-sideways-press.ts';
import { useSize } from '../../../ui/use-size.ts';
import { LiveWhenSeen } from '../../common/LiveWhenSeen.tsx';
import { selectPlotted, type Plotted } from '../figure-inputs.ts';
import styles from './Graph.module.css';

function ClockPoint({ graph }: { readonly graph: GraphFigure }) {
  // An image of its own, so that playback does not repaint the graph under it.
  return (
    <svg className={styles.clock} aria-hidden>
      <SvgMarks marks={graph.clockMarks(useStore(selectTimeAsNumber))} />
    </svg>
  );
}

/** Dragging on it sets the time, as the Time slider does. */
function Plot({ plotted }: { readonly plotted: Plotted }) {
  const [ref, size] = useSize<HTMLDivElement>();
  const graph = useMemo(
    () => size && drawGraph({ ...plotted, size, textSize: size.textSize }),
    [plotted, size],
  );
  const press = useSidewaysPress();

  function scrub({ currentTarget, clientX }: PointerEvent) {
    if (graph) scrubTo(graph.timeAt(clientX - currentTarget.getBoundingClientRect().left));
  }

  return (
    <div
      className={styles.plot}
      ref={ref}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        press.begin(event);
        if (press.state() === 'held') scrub(event);
      }}
      onPointerMove={(event) => {
        press.move(event);
        if (press.state() === 'held') scrub(event);
      }}
      onPointerUp={(event) => press.state() === 'undecided' && scrub(event)}
      onLostPointerCapture={press.end}
    >
      {graph && <SvgFigure figure={graph} label={describeGraph(plotted.solution, plotted.locale)} />}
      {graph && <ClockPoint graph={graph} />}
    </div>
  );
}

/** The parabola under its own equation; nothing while that is hidden. */
export function GraphView({ isBare }: { readonly isBare?: boolean }) {
  const plotted = useStore(selectPlotted);
  if (!plotted) return null;
  const { solution, impact, substeps, locale } = plotted;
  const words = locale.text.graph;
  const caption = [words.caption, impact && words.afterImpact, substeps > 0 && words.samples]
    .filter(Boolean)
    .join(' ');
  return (
    <figure className={styles.graph} aria-label={words.title}>
      <LiveWhenSeen>
        {!isBare && (
          <Formula
            className={styles.equation}
            row={functionRow(solution)}
            language={locale.language}
            room={30}
          />
        )}
        <Plot plotted={plotted} />
      </LiveWhenSeen>
      {!isBare && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
