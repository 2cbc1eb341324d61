// Which part of the parabola to show. Time is plotted in shares of the timeline, so 1 is always its end.
import { Exact } from '../../math/exact.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { valueAt, type Quadratic } from '../../physics/sweep/quadratic.ts';

/** Roots further from the step than this are pointed to from the edge. */
const FARTHEST_ROOT = 3;

export interface Parabola {
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

export interface GraphWindow {
  /** f is plotted in this power of ten, so that neither 1e48 nor 1e-600 leaves floating point's range. */
  readonly unit: Exact;
  readonly curve: Parabola;
  readonly low: Vec;
  readonly high: Vec;
  readonly vertex: Vec | null;
  /** The vertex is too near the axis, or the dip too thin, for the eye to tell whether they cross. */
  readonly needsCloseUp: boolean;
}

export const heightOf = ({ a, b, c }: Parabola, t: number): number => (a * t + b) * t + c;
export const plottable = (value: Exact): number => Math.max(-1e100, Math.min(1e100, value.toNumber()));

export function frameGraph(inTime: Quadratic, span: Exact): GraphWindow {
  const quadratic = {
    ...inTime,
    a: inTime.a.times(span.squared()),
    b: inTime.b.times(span),
    roots: inTime.roots.map((root) => root.over(span)),
  };
  const { a, b, c, roots } = quadratic;
  const turn = a.sign === 0 ? null : b.over(a.times(-2));
  const marked = [...roots, ...(turn ? [turn] : [])]
    .map(plottable)
    .filter((t) => t > -FARTHEST_ROOT && t < 1 + FARTHEST_ROOT);
  const [from, to] = [Math.min(0, ...marked), Math.max(1, ...marked)];
  const padding = (to - from) * 0.08;

  const isTurnShown = turn !== null && marked.includes(plottable(turn));
  const least = turn && valueAt(quadratic, turn);
  const end = valueAt(quadratic, Exact.of(1));
  const sizes = [c, ...(least && isTurnShown ? [least] : [])].map((value) => value.abs());
  const largest = sizes.reduce((one, other) => (one.compare(other) >= 0 ? one : other));
  const size = [largest, end.abs(), quadratic.R.squared()].find((value) => value.sign > 0) ?? Exact.of(1);
  const unit = Exact.of({ units: 1n, power: size.round(1).power });
  const scaled = (value: Exact) => plottable(value.over(unit));

  // The end of the step is shown when that does not flatten the dip.
  const heights = [
    0,
    scaled(c),
    Math.min(scaled(end), 3 * scaled(size)),
    ...(least && isTurnShown ? [scaled(least)] : []),
  ];
  const top = Math.max(...heights, 0.4 * scaled(size));
  const bottom = Math.min(...heights, -0.2 * top);
  const margin = (top - bottom) * 0.1;
  const vertex = turn && least ? vec(plottable(turn), scaled(least)) : null;
  const isFlatAtAxis = vertex !== null && least?.sign !== 0 && Math.abs(vertex.y) < (top - bottom) * 0.045;
  const [first = 0, second = Infinity] = roots.map(plottable);
  return {
    unit,
    curve: { a: scaled(a), b: scaled(b), c: scaled(c) },
    low: vec(from - padding, bottom - margin),
    high: vec(to + padding, top + margin),
    vertex,
    needsCloseUp: isTurnShown && (isFlatAtAxis || second - first < (to - from) * 0.05),
  };
}

/** Points along the curve between two times, spent only on the part that lies under `ceiling`. */
export function curvePoints(curve: Parabola, from: number, to: number, ceiling: number): Vec[] {
  const { a, b, c } = curve;
  if (a > 1e-6) {
    const spread = Math.sqrt(Math.max(0, b * b - 4 * a * (c - ceiling)));
    [from, to] = [Math.max(from, (-b - spread) / (2 * a)), Math.min(to, (-b + spread) / (2 * a))];
  }
  if (!(from <= to)) return [];
  const pieces = 36;
  return Array.from({ length: pieces + 1 }, (_, index) => {
    const t = from + ((to - from) * index) / pieces;
    return vec(t, heightOf(curve, t));
  });
}
