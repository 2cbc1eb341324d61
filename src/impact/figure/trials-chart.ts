import type { Chart } from '../../drawing/chart.ts';
import { DASHED, line, point } from '../../drawing/shapes.ts';
import { vec } from '../../math/vector.ts';
import { bestLine, plottedPairs, type Column } from '../trials.ts';

/** The chosen columns; where the table has none such, the same in letters, or else others. */
export function chooseColumns(
  columns: readonly Column[],
  ids: Readonly<Record<'x' | 'y', string>>,
): [Column, Column] | null {
  const find = (wanted: string) =>
    columns.find(({ id }) => id === wanted) ?? columns.find(({ id }) => id.startsWith(`${wanted}:`));
  const [x = columns[0], y = columns.at(-1)] = [find(ids.x), find(ids.y)];
  return x && y ? [x, y] : null;
}

export function trialsChart(x: Column, y: Column): Chart {
  const pairs = plottedPairs(x, y);
  const points = pairs.map(([across, up]) => vec(across.toNumber(), up.toNumber()));
  const fit = bestLine(pairs);
  const on = (across: number) =>
    vec(across, fit ? fit.gradient.toNumber() * across + fit.intercept.toNumber() : 0);
  const ends = [0, ...points.map((each) => each.x)];
  return {
    points,
    titles: { x: x.title, y: y.title },
    shapes: [
      ...(fit
        ? [line(on(Math.min(...ends)), on(Math.max(...ends)), { ink: 'muted', width: 1.25, dash: DASHED })]
        : []),
      ...points.map((at) => point(at, 'dot', { ink: 'end', size: 4.5 })),
    ],
  };
}
