// What the graph and its close-up draw, in the coordinates t and f.
import { HIGHLIGHT_INKS } from '../../drawing/palette.ts';
import { DASHED, line, point, type Marker, type Shape, type Style } from '../../drawing/shapes.ts';
import { cornersOf, type Size } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { Exact } from '../../math/exact.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { samplesInContact } from '../../physics/sweep/sampling.ts';
import type { ExactImpact } from '../../physics/sweep/solve-exactly.ts';
import type { Highlight } from '../../working/highlights.ts';
import type { Timing } from '../revealed.ts';
import { rootPrecision } from '../steps/symbols.ts';
import { curvePoints, plottable, type GraphWindow, type Parabola } from './graph-window.ts';

export interface GraphInput {
  readonly solution: Timing;
  /** Whether the spheres bounce at t₀, so that the curve no longer describes them after it. */
  readonly bounces: boolean;
  /** The bounce itself, once it is revealed. */
  readonly impact: ExactImpact | null;
  /** How many samples to mark; 0 for none. */
  readonly substeps: number;
  readonly highlights: readonly Highlight[];
  readonly locale: Locale;
  readonly size: Size;
  readonly textSize: number;
  /** Written over it, for a picture that leaves the app. */
  readonly title?: string;
}

export function curveShapes(
  curve: Parabola,
  low: Vec,
  high: Vec,
  roots: readonly number[],
  solidUntil: number,
  look: { ink: 'text' | 'w'; width: number },
): Shape[] {
  const stretch = (from: number, to: number) =>
    curvePoints(curve, Math.max(from, low.x), Math.min(to, high.x), 2 * high.y);
  const [entry = -Infinity, exit = Infinity] = roots;
  const dip = roots.length === 2 || (roots.length === 0 && curve.c < 0) ? stretch(entry, exit) : [];
  const shore = [dip.at(-1), dip[0]].flatMap((end) => (end ? [vec(end.x, 0)] : []));
  return [
    { kind: 'area', points: [...dip, ...shore], ink: 'impact', width: 0, fill: 0.16 },
    line(vec(low.x, 0), vec(high.x, 0), { ink: 'muted', width: 1.25, isBackground: true }),
    { kind: 'line', points: stretch(-Infinity, solidUntil), ...look, isBackground: true },
    {
      kind: 'line',
      points: stretch(solidUntil, Infinity),
      ...look,
      width: look.width - 0.5,
      dash: DASHED,
      isBackground: true,
    },
  ];
}

export function rootShapes(
  { solution, highlights, locale }: GraphInput,
  places: readonly number[],
  isLabelled: boolean,
): Shape[] {
  return solution.roots.map((root, index) => {
    const highlight = index === 0 ? 'root1' : 'root2';
    const isLit = highlights.includes(highlight) || (index === 0 && highlights.includes('impact'));
    const name = locale.numbers.named(
      solution.R.sign === 0 ? 't₀' : index === 0 ? 't₁' : 't₂',
      root,
      rootPrecision(solution),
    );
    return point(vec(places[index] ?? 0, 0), 'dot', {
      ink: HIGHLIGHT_INKS[highlight],
      size: isLit ? 8 : 4.5,
      label: isLabelled ? name : undefined,
      pointer: name,
      towards: solution.roots.length === 2 ? vec(index === 0 ? -1 : 1, 0.05) : undefined,
    });
  });
}

/** A point too high for the frame becomes an arrowhead at its top edge, which still shows when it falls. */
export function underCeiling(
  at: Vec,
  ceiling: number,
  marker: Marker,
  look: Style & { size: number },
): Shape {
  return at.y > ceiling ? point(vec(at.x, ceiling), 'above', look) : point(at, marker, look);
}

export function sampleShapes(
  { solution, substeps }: GraphInput,
  ceiling: number,
  placeOf: (t: Exact) => Vec,
): Shape[] {
  const { first, last } = samplesInContact(solution, substeps, solution.span);
  return Array.from({ length: substeps }, (_, index) => {
    const isCaught = index + 1 >= first && index + 1 <= last;
    return underCeiling(placeOf(Exact.ratio(index + 1, substeps)), ceiling, isCaught ? 'dot' : 'ring', {
      ink: isCaught ? 'w' : 'muted',
      size: substeps > 16 ? 2.5 : 4.5,
      width: 1.5,
    });
  });
}

export function highlightShapes(
  { highlights, locale }: GraphInput,
  { curve, low, high }: GraphWindow,
): Shape[] {
  const start = vec(0, curve.c);
  const lit: Partial<Record<Highlight, Shape>> = {
    d: point(start, 'dot', { ink: 'd', size: 7, label: 'c = ‖d‖² − R²', isVector: true }),
    R: line(vec(low.x, 0), vec(high.x, 0), {
      ink: 'R',
      width: 4,
      label: `${locale.text.timeline.distance} = R`,
    }),
    projection: line(vec(low.x, curve.c + curve.b * low.x), vec(high.x, curve.c + curve.b * high.x), {
      ink: 'other',
      width: 3,
      label: `${locale.text.graph.slope} b = 2 d·w`,
    }),
  };
  return highlights.flatMap((highlight) => lit[highlight] ?? []);
}

/** distance² − R² after the bounce, against the time since t₀: ‖R n + s w′‖² − R² = (w′·w′) s² + 2 R (n·w′) s. */
export function reboundCurve(
  { R, span }: Timing,
  { normal, velocities }: ExactImpact,
  unit: Exact,
): Parabola {
  const w = velocities[0].minus(velocities[1]).times(span);
  return {
    a: plottable(w.dot(w).over(unit)),
    b: plottable(normal.dot(w).times(R).times(2).over(unit)),
    c: 0,
  };
}

/** The times when they are in range, and the height that the range has on the graph. */
export function rangeLevelShapes(
  { solution: { within, span, R } }: GraphInput,
  { unit, low, high }: GraphWindow,
): Shape[] {
  if (!within) return [];
  const height = plottable(within.distance.squared().minus(R.squared()).over(unit));
  const level = line(vec(low.x, height), vec(high.x, height), {
    ink: 'w',
    width: 1.25,
    dash: DASHED,
    isBackground: true,
  });
  if (!within.times) return [level];
  const [left, right] = [
    plottable(within.times.from.over(span)),
    within.times.to ? plottable(within.times.to.over(span)) : high.x,
  ];
  return [
    {
      kind: 'area',
      points: cornersOf({ left, right, top: high.y, bottom: low.y }),
      ink: 'w',
      width: 0,
      fill: 0.16,
    },
    level,
  ];
}
