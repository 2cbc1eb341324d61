// Axes with lines or dots on them.
import type { Locale } from '../language/locale.ts';
import { vec, type Vec } from '../math/vector.ts';
import { draw } from './draw.ts';
import { roundTicks, uncrowded } from './grid.ts';
import { DASHED, type Figure, type Mark, type Shape, type TextMark } from './shapes.ts';
import { textWidth } from './text-size.ts';
import { toScreen, type Size, type Viewport } from './viewport.ts';

export interface Chart {
  /** What must be in view, besides the origin. */
  readonly points: readonly Vec[];
  readonly shapes: readonly Shape[];
  readonly titles: { readonly x: string; readonly y: string };
  /** Words along the x axis, in place of numbers. */
  readonly xWords?: readonly (readonly [at: number, text: string])[];
  /** Named places on the x axis, each with a dashed line. */
  readonly boundaries?: readonly (readonly [at: number, text: string])[];
  /** The x of an upright line, for the time on the clock or a value that is being tried. */
  readonly cursor?: number;
}

function rangeOf(values: readonly number[], margin: number): [low: number, high: number] {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const spare = (high - low) * margin;
  return high > low ? [low < 0 ? low - spare : 0, high > 0 || margin > 0.1 ? high + spare : 0] : [0, 1];
}

export function chartFigure(
  { points, shapes, titles, xWords, boundaries = [], cursor }: Chart,
  { width, height, textSize }: Size & { readonly textSize: number },
  { numbers }: Locale,
): Figure {
  const size = textSize * 0.87;
  const [left, right] = rangeOf(
    points.map(({ x }) => x),
    xWords ? 0 : 0.04,
  );
  const [bottom, top] = rangeOf(
    points.map(({ y }) => y),
    0.16,
  );
  const yTicks = roundTicks(bottom, top, Math.max(3, height / (textSize * 3.6))).map(
    (y) => [y, numbers.input(y)] as const,
  );
  const xTicks = xWords ?? roundTicks(left, right, 5).map((x) => [x, numbers.input(x)] as const);
  const box = {
    left: Math.min(width / 3, 8 + Math.max(...yTicks.map(([, text]) => textWidth(text, size)))),
    top: size * 2,
    right: width - 8,
    bottom: height - size * 3,
  };
  const viewport: Viewport = {
    box,
    centre: vec((left + right) / 2, (bottom + top) / 2),
    scale: vec((box.right - box.left) / (right - left), (box.top - box.bottom) / (top - bottom)),
  };
  const at = (x: number, y: number) => toScreen(viewport, vec(x, y));
  const rule = (from: Vec, to: Vec, isAxis: boolean): Mark => ({
    kind: 'path',
    points: [from, to],
    ink: 'axis',
    width: isAxis ? 1.25 : 0.25,
  });
  const label = (text: string, x: number, y: number, side = 0): TextMark => ({
    kind: 'text',
    text,
    size,
    ink: 'muted',
    at: vec(x + (side * textWidth(text, size)) / 2, y),
  });
  return {
    width,
    height,
    marks: [
      ...yTicks.map(([y]) => rule(at(left, y), at(right, y), y === 0)),
      ...(xWords ? [0] : xTicks.map(([x]) => x)).map((x) => rule(at(x, bottom), at(x, top), x === 0)),
      ...boundaries.map(([x]): Mark => ({
        kind: 'path',
        points: [at(x, bottom), at(x, top)],
        ink: 'text',
        width: 1,
        dash: DASHED,
      })),
      ...uncrowded([
        ...boundaries.map(([x, text]): TextMark => ({
          ...label(text, at(x, 0).x, box.bottom + size),
          ink: 'text',
          bold: true,
        })),
        { ...label(titles.y, 2, size * 0.8, 1), bold: true },
        { ...label(titles.x, box.right, height - size * 0.7, -1), bold: true },
        ...xTicks.map(([x, text]) => label(text, at(x, 0).x, box.bottom + size)),
        ...yTicks.map(([y, text]) => label(text, box.left - 5, at(0, y).y, -1)),
      ]),
      ...(cursor === undefined
        ? []
        : [{ kind: 'path', points: [at(cursor, bottom), at(cursor, top)], ink: 'end', width: 2 } as const]),
      ...draw(shapes, viewport, { textSize: size, bleed: 4 }),
    ],
  };
}
