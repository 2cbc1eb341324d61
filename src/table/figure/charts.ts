// A table's totals against time, and the spread of its speeds.
import { bin } from 'd3-array';
import type { Chart } from '../../drawing/chart.ts';
import { DASHED, line, type Shape } from '../../drawing/shapes.ts';
import type { Locale } from '../../language/locale.ts';
import { memoiseLast } from '../../math/memoise.ts';
import { roundStep } from '../../math/snap.ts';
import { length, vec, type Vec } from '../../math/vector.ts';
import type { Moment } from '../moment.ts';
import { addUpTable, momentumSize, type Run, type TableTotals } from '../run.ts';
import { zeroIfNoise } from '../words.ts';

/** A run with more impacts than this is sampled at so many even times. */
const SAMPLES = 80;
/** Fewer spheres make no histogram worth the name. */
const FEWEST_FOR_HISTOGRAM = 20;

interface Sample extends TableTotals {
  readonly t: number;
}

/** `reached` tells the memory that the run has grown. */
const samplesOf = memoiseLast((run: Run, reached: number): Sample[] => {
  const { impacts } = run;
  const size = momentumSize(run.table);
  function sample(t: number, count: number): Sample {
    const { px, py, energy } = addUpTable(run.table, run.paths.motionsAt(t, count));
    return { t, px: zeroIfNoise(px, size), py: zeroIfNoise(py, size), energy };
  }
  const between =
    impacts.length <= SAMPLES
      ? impacts.flatMap(({ t, first, end }) => [sample(t, first), sample(t, end)])
      : Array.from({ length: SAMPLES }, (_, at) => (reached * at) / SAMPLES).map((t) =>
          sample(t, run.countBy(t)),
        );
  return [sample(0, 0), ...between, sample(reached, impacts.length)];
});

function againstTime(
  curves: readonly Extract<Shape, { kind: 'line' }>[],
  end: number,
  now: number,
  titles: Chart['titles'],
): Chart {
  const points = [...curves.flatMap((curve) => curve.points), vec(end, 0)];
  const reach = 2 * Math.max(1e-300, ...points.map(({ y }) => Math.abs(y)));
  const cursor = line(vec(now, -reach), vec(now, reach), { ink: 'axis', width: 1, isBackground: true });
  return { points, titles, shapes: [cursor, ...curves] };
}

function momentumChart(
  samples: readonly Sample[],
  end: number,
  now: number,
  { text: { table } }: Locale,
): Chart {
  const of = (axis: 'px' | 'py') => samples.map((each) => vec(each.t, each[axis]));
  return againstTime(
    [
      { kind: 'line', points: of('px'), ink: 'd', label: table.graphs.along('x') },
      { kind: 'line', points: of('py'), ink: 'w', label: table.graphs.along('y'), dash: DASHED },
    ],
    end,
    now,
    { x: 't', y: table.graphs.momentum },
  );
}

function energyChart(
  samples: readonly Sample[],
  end: number,
  now: number,
  { text: { table } }: Locale,
): Chart {
  const points = samples.map(({ t, energy }) => vec(t, energy));
  return againstTime([{ kind: 'line', points, ink: 'R' }], end, now, { x: 't', y: table.graphs.energy });
}

/** In the plane, Maxwell's distribution of speeds is (v/σ²) exp(−v²/2σ²), where m σ² is the mean energy. */
function speedChart(run: Run, { motions }: Moment, { text: { table } }: Locale): Chart {
  const { spheres } = run.table;
  const speeds = motions.map(({ velocity }) => length(velocity));
  const typical =
    Math.sqrt(spheres.reduce((sum, { velocity }) => sum + length(velocity) ** 2, 0) / spheres.length) || 1;
  const width = roundStep(typical / 8);
  const top = width * Math.ceil((2.8 * typical) / width);
  // Half a bar off the round speeds, or a crowd that starts at one of them would be split by rounding.
  const edges = Array.from({ length: Math.round(top / width) }, (_, at) => (at + 0.5) * width);
  const bars = bin().domain([0, top]).thresholds(edges)(speeds.map((speed) => Math.min(speed, top)));
  const meanEnergy = addUpTable(run.table, motions).energy / spheres.length;
  const expected = (v: number) =>
    spheres.reduce(
      (sum, { mass }) => sum + ((mass * v) / meanEnergy) * Math.exp((-mass * v * v) / (2 * meanEnergy)),
      0,
    ) * width;
  const curve: Vec[] =
    meanEnergy > 0
      ? Array.from({ length: 41 }, (_, at) => vec((top * at) / 40, expected((top * at) / 40)))
      : [];
  const tallest = Math.max(...bars.map((bar) => bar.length));
  return {
    // The scale keeps still once the bars have settled.
    points: [vec(top, Math.max(tallest, 1.3 * Math.max(0, ...curve.map(({ y }) => y))))],
    titles: { x: table.graphs.speed, y: table.graphs.spheres },
    shapes: [
      ...bars
        .filter((bar) => bar.length > 0)
        .map(({ x0 = 0, x1 = 0, length: count }): Shape => ({
          kind: 'area',
          points: [vec(x0, 0), vec(x0, count), vec(x1, count), vec(x1, 0)],
          ink: 'end',
          fill: 0.35,
          width: 1,
        })),
      { kind: 'line', points: curve, ink: 'text', dash: DASHED, label: 'Maxwell' },
    ],
  };
}

/** A crowd's histogram comes first. */
export function drawCharts(
  run: Run,
  moment: Moment,
  locale: Locale,
): { name: 'speeds' | 'momentum' | 'energy'; chart: Chart }[] {
  const samples = samplesOf(run, run.reached);
  const end = run.status === 'stopped' ? run.reached : run.table.duration;
  return [
    ...(run.table.spheres.length >= FEWEST_FOR_HISTOGRAM
      ? [{ name: 'speeds' as const, chart: speedChart(run, moment, locale) }]
      : []),
    { name: 'momentum', chart: momentumChart(samples, end, moment.t, locale) },
    { name: 'energy', chart: energyChart(samples, end, moment.t, locale) },
  ];
}
