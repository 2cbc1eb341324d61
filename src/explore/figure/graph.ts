import { draw } from '../../drawing/draw.ts';
import { roundTicks, uncrowded } from '../../drawing/grid.ts';
import { line, point, type Figure, type Mark, type Shape, type TextMark } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import { cornersOf, toScreen, toWorld, type Box, type Viewport } from '../../drawing/viewport.ts';
import { CONVENTIONS } from '../../language/languages.ts';
import { Exact } from '../../math/exact.ts';
import { midpoint, vec, type Vec } from '../../math/vector.ts';
import { closestApproach, valueAt } from '../../physics/sweep/quadratic.ts';
import {
  curveShapes,
  highlightShapes,
  rangeLevelShapes,
  reboundCurve,
  rootShapes,
  sampleShapes,
  underCeiling,
  type GraphInput,
} from './graph-shapes.ts';
import { curvePoints, frameGraph, heightOf, plottable, type GraphWindow } from './graph-window.ts';

export interface Graph extends Figure {
  /** The time at so many pixels from the left. */
  readonly timeAt: (x: number) => number;
  readonly clockMarks: (t: number) => Mark[];
}

const viewportOver = (box: Box, low: Vec, high: Vec): Viewport => ({
  box,
  centre: midpoint(low, high),
  scale: vec((box.right - box.left) / (high.x - low.x), (box.top - box.bottom) / (high.y - low.y)),
});

const frameOf = (box: Box): Mark => ({
  kind: 'path',
  points: cornersOf(box),
  closed: true,
  ink: 'axis',
  width: 1,
});

/** Around its vertex every parabola is u² ± 1, once u counts half-widths of the dip and f its depth. */
function closeUpMarks(input: GraphInput, box: Box): Mark[] {
  const { solution, locale, textSize } = input;
  const closest = closestApproach(solution);
  if (!closest) return [];
  const least = valueAt(solution, closest.t);
  const halfWidth = least.abs().over(solution.a).sqrt();
  const across = (t: Exact) => plottable(t.minus(closest.t).over(halfWidth));
  const curve = { a: 1, b: 0, c: least.sign };
  const [low, high] = [vec(-2.6, least.sign < 0 ? -2.4 : -1.2), vec(2.6, 3.4)];
  const roots = solution.roots.length === 2 ? [-1, 1] : [];
  const viewport = viewportOver(box, low, high);
  const shapes = [
    ...curveShapes(curve, low, high, roots, input.bounces ? -1 : Infinity, { ink: 'text', width: 2 }),
    ...rootShapes(input, roots, false),
    ...sampleShapes(input, Infinity, (t) =>
      vec(across(t.times(solution.span)), heightOf(curve, across(t.times(solution.span)))),
    ),
  ];
  return [
    { kind: 'path', points: cornersOf(box), closed: true, ink: 'paper', width: 0, fill: 1 },
    ...draw(shapes, viewport, { textSize, bleed: 0 }),
    frameOf(box),
    {
      kind: 'text',
      at: vec(
        (box.left + box.right) / 2,
        least.sign < 0 ? box.top + textSize * 0.8 : box.bottom - textSize * 0.6,
      ),
      text: locale.text.graph.closeUp,
      size: textSize,
      ink: 'muted',
      halo: true,
    },
  ];
}

function axesOf(
  { solution: { span, duration }, locale, size, textSize, title }: GraphInput,
  { low, high, unit }: GraphWindow,
): { viewport: Viewport; marks: Mark[] } {
  const heights = roundTicks(low.y, high.y, size.height / (textSize * 4)).map((value) => ({
    value,
    text: locale.numbers.input(unit.times(value)),
  }));
  // At least as wide as usual numbers need, so that the plot keeps still during a drag.
  const gutter = Math.max(textSize * 3.4, ...heights.map(({ text }) => textWidth(text, textSize))) + 6;
  const head = title ? textSize * 2.2 : 0;
  const box = {
    left: gutter,
    top: head + textSize * 1.5,
    right: size.width - 6,
    bottom: size.height - textSize * 1.6,
  };
  const viewport = viewportOver(box, low, high);
  const label = (text: string, x: number, y: number, bold = false): TextMark => ({
    kind: 'text',
    at: vec(x, y),
    text,
    size: textSize,
    ink: 'muted',
    bold,
  });
  const under = box.bottom + textSize * 0.95;
  const end = span.toNumber();
  // Floating point has no round steps for so short a time.
  const ticks = end < 1e-200 ? [] : roundTicks(low.x * end, high.x * end, size.width / (textSize * 6));
  const times = [Exact.of(0), ...(duration ? [duration] : []), ...ticks.map((t) => Exact.of(t))];
  const marks = uncrowded([
    label('f(t)', gutter / 2, head + textSize * 0.7, true),
    label('t', box.right - 3, under, true),
    ...times.map((t, index) =>
      label(
        locale.numbers.input(t),
        toScreen(viewport, vec(plottable(t.over(span)), 0)).x,
        under,
        index < (duration ? 2 : 1),
      ),
    ),
    ...heights.map(({ value, text }) =>
      label(text, gutter - 5 - textWidth(text, textSize) / 2, toScreen(viewport, vec(0, value)).y),
    ),
  ]);
  const step = label(locale.text.graph.step, toScreen(viewport, vec(0.5, 0)).x, head + textSize * 0.7);
  // A long title shrinks to fit.
  const heading = title
    ? [
        {
          ...label(title, size.width / 2, head / 2),
          ink: 'text',
          size: Math.min(textSize * 1.25, size.width / textWidth(title, 1)),
        } as const,
      ]
    : [];
  return { viewport, marks: [...heading, ...marks, step] };
}

export function drawGraph(input: GraphInput): Graph {
  const { solution, bounces, impact, highlights, locale, size, textSize } = input;
  const { span } = solution;
  const window = frameGraph(solution, span);
  const { curve, low, high, vertex, needsCloseUp } = window;
  const { viewport, marks: axes } = axesOf(input, window);
  const { box } = viewport;
  const roots = solution.roots.map((root) => plottable(root.over(span)));

  const onCurve = (t: number) => vec(t, Math.max(low.y, heightOf(curve, t)));

  const [insetWidth, insetHeight] = [(box.right - box.left) * 0.3, (box.bottom - box.top) * 0.46];
  const turn = vertex ? toScreen(viewport, vertex).x : 0;
  // Inside the parabola's arms where there is room; otherwise beside them.
  const isWide = curve.a * (insetWidth / viewport.scale.x / 2) ** 2 < high.y * 0.5;
  const wanted = isWide ? turn - insetWidth / 2 : turn < (box.left + box.right) / 2 ? box.right : box.left;
  const left = Math.max(box.left + 6, Math.min(box.right - 6 - insetWidth, wanted));
  const inset = { left, top: box.top + 6, right: left + insetWidth, bottom: box.top + 6 + insetHeight };

  const [first = 0, second = Infinity] = roots;
  const hasRoomForClosest =
    (second - first) * viewport.scale.x > textWidth(locale.text.stage.labels.closest, textSize);
  const isVertexLit = highlights.includes('closest');
  const t0 = impact?.t0.over(span).toNumber() ?? Infinity;
  const rebound = impact && reboundCurve(solution, impact, window.unit);
  const afterBounce = rebound
    ? curvePoints(rebound, 0, 1 - t0, 2 * high.y).map(({ x, y }) => vec(t0 + x, y))
    : [];
  // The moving point follows the spheres, as the readout of their distance does.
  const atClock = (t: number) =>
    rebound && t > t0 ? vec(t, Math.max(low.y, heightOf(rebound, t - t0))) : onCurve(t);
  const shapes: Shape[] = [
    {
      kind: 'area',
      points: cornersOf({
        left: plottable(solution.start.over(span)),
        right: solution.duration ? 1 : high.x,
        top: high.y,
        bottom: low.y,
      }),
      ink: 'axis',
      width: 0,
      fill: 0.08,
    },
    ...rangeLevelShapes(input, window),
    ...curveShapes(
      curve,
      low,
      high,
      roots,
      bounces ? (roots[0] ?? Infinity) : Infinity,
      highlights.includes('w') ? { ink: 'w', width: 4 } : { ink: 'text', width: 2.25 },
    ),

    { kind: 'line', points: afterBounce, ink: 'end', width: 2, isBackground: true },
    ...rootShapes(input, roots, true),
    ...highlightShapes(input, window),
    ...(vertex
      ? [
          point(vertex, 'diamond', {
            ink: 'text',
            size: isVertexLit ? 7 : 3.5,
            label: hasRoomForClosest && isVertexLit ? locale.text.stage.labels.closest : undefined,
          }),
        ]
      : []),
    ...sampleShapes(input, high.y, (t) => onCurve(t.toNumber())),
  ];
  return {
    ...size,
    timeAt: (x) => toWorld(viewport, vec(x, 0)).x * span.toNumber(),
    marks: [
      ...axes,
      frameOf(box),
      ...draw(shapes, viewport, {
        textSize,
        bleed: 0,
        hasVectorArrows: CONVENTIONS[locale.language].vectors === 'arrow',
        reserved: needsCloseUp ? [inset] : [],
      }),
      ...(needsCloseUp ? closeUpMarks(input, inset) : []),
    ],
    clockMarks(time) {
      const t = time === 0 ? 0 : time / span.toNumber();
      const shapes = [
        line(vec(t, low.y), vec(t, high.y), { ink: 'sphere1', width: 1 }),
        underCeiling(atClock(t), high.y, 'dot', { ink: 'sphere1', fill: 1, size: 6 }),
      ];
      return draw(shapes, viewport, { textSize, bleed: 0 });
    },
  };
}
