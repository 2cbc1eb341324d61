// The before-and-after figure is a stack of rows, each of one or more panels. A panel is measured in text heights
// from its own origin, with y up, and a row is as tall as what is drawn in it.
import { draw } from '../../drawing/draw.ts';
import type { Ink } from '../../drawing/palette.ts';
import type { Figure, Mark, Shape, TextMark } from '../../drawing/shapes.ts';
import { boxOfText, textWidth } from '../../drawing/text-size.ts';
import { inflated, toScreen, type Size } from '../../drawing/viewport.ts';
import { advance, ORIGIN, vec, type Vec } from '../../math/vector.ts';
import { MEASURES } from '../../physics/impact/measures.ts';
import type { Place, VelocityName } from '../../physics/impact/story.ts';
import type { Highlight } from '../../working/highlights.ts';

export interface StageSize extends Size {
  readonly textSize: number;
}

export const halfOf = (name: VelocityName): 0 | 1 => (name.startsWith('u') ? 0 : 1);
export const placeOfVelocity = (name: VelocityName): Place => MEASURES[`${name}.x`].place ?? 0;

interface FigureBall {
  readonly centre: Vec;
  readonly radius: number;
  readonly ink: Ink;
  readonly badge: string;
}

/** Part of a panel. Parts are joined by listing them. */
export interface Sketch {
  readonly shapes?: readonly Shape[];
  readonly balls?: readonly FigureBall[];
  /** What marks each thing that a line of working may speak of, as with a highlighter pen. */
  readonly lit?: readonly (readonly [Highlight, Shape])[];
}

export interface FigurePanel {
  readonly title: string;
  /** `width` is the panel's own. */
  readonly sketch: (width: number) => readonly Sketch[];
}

export interface FigureRow {
  readonly panels: readonly FigurePanel[];
  /** Written beside the title, or under it. */
  readonly notes?: readonly { readonly text: string; readonly ink: Ink; readonly lights?: Highlight }[];
}

export const PEN = { ink: 'w', width: 13, opacity: 0.3 } as const;

/** Scaled about the origin, then moved. */
function movedMark(mark: Mark, by: Vec, factor = 1): Mark {
  const move = (point: Vec) => advance(by, point, factor);
  if (mark.kind === 'text') return { ...mark, at: move(mark.at), size: mark.size * factor };
  // Thin lines would vanish, and thick ones shout.
  const [weight, { width = 1 }] = [Math.sqrt(factor), mark];
  if (mark.kind === 'circle')
    return { ...mark, centre: move(mark.centre), radius: mark.radius * factor, width: width * weight };
  return {
    ...mark,
    points: mark.points.map(move),
    width: width * weight,
    head: mark.head && mark.head * weight,
  };
}

function heightsOf(mark: Mark): number[] {
  if (mark.kind === 'path') return mark.points.map(({ y }) => y);
  const [middle, half] = mark.kind === 'text' ? [mark.at.y, mark.size * 0.6] : [mark.centre.y, mark.radius];
  return [middle - half, middle + half];
}

/** Taller than any panel. */
const ROOM = 40;

function drawPanel(
  panel: FigurePanel,
  left: number,
  width: number,
  textSize: number,
  highlights: readonly Highlight[],
): Mark[] {
  const parts = panel.sketch(width / textSize);
  const box = { left, right: left + width, top: -ROOM * textSize, bottom: ROOM * textSize };
  const viewport = { box, centre: ORIGIN, scale: vec(textSize, -textSize) };
  const balls = parts
    .flatMap((part) => part.balls ?? [])
    .flatMap(({ centre, radius, ink, badge }): Mark[] => {
      const at = toScreen(viewport, centre);
      return [
        { kind: 'circle', centre: at, radius: radius * textSize, ink, width: 0, fill: 1, isShaded: true },
        ...(badge
          ? [{ kind: 'text', at, text: badge, size: textSize, ink: 'text', bold: true } as const]
          : []),
      ];
    });
  const reserved = balls.flatMap((ball) => {
    if (ball.kind !== 'circle') return [];
    const { x, y } = ball.centre;
    return inflated({ left: x, right: x, top: y, bottom: y }, ball.radius * 0.9);
  });
  const lit = parts
    .flatMap((part) => part.lit ?? [])
    .flatMap(([name, shape]) => (highlights.includes(name) ? shape : []));
  const marks = draw(
    parts.flatMap((part) => part.shapes ?? []),
    viewport,
    { textSize, reserved, bleed: 0 },
  );
  const isBehind = ({ kind, ink }: Mark) => kind !== 'text' && ink === 'axis';
  return [
    ...draw(lit, viewport, { textSize, bleed: 0 }),
    ...marks.filter(isBehind),
    ...balls,
    ...marks.filter((mark) => !isBehind(mark)),
  ];
}

/** The titles, and the notes from the right; those that do not fit go on to further lines. */
function drawHeading(
  { panels, notes = [] }: FigureRow,
  width: number,
  textSize: number,
  highlights: readonly Highlight[],
): Mark[] {
  const margin = textSize / 2;
  const text = (content: string, left: number, line: number, ink: Ink): TextMark => ({
    kind: 'text',
    text: content,
    size: textSize,
    ink,
    at: vec(left + textWidth(content, textSize) / 2, (1.4 * line + 0.9) * textSize),
  });
  const titles = panels.flatMap(({ title }, place) =>
    title ? { ...text(title, margin + (place * width) / panels.length, 0, 'text'), bold: true } : [],
  );
  let [line, right] = [0, width - margin];
  const written = notes.toReversed().flatMap(({ text: content, ink, lights }): Mark[] => {
    const length = textWidth(content, textSize);
    const start = line === 0 ? Math.max(0, ...titles.map((title) => boxOfText(title).right)) + textSize : 0;
    if (right - length < start) [line, right] = [line + 1, width - margin];
    const mark = text(content, right - length, line, ink);
    const points = [vec(right - length, mark.at.y), vec(right, mark.at.y)];
    right -= length + textSize;
    return lights && highlights.includes(lights)
      ? [{ kind: 'path', points, ...PEN, width: textSize * 1.4 }, mark]
      : [mark];
  });
  return [...titles, ...written];
}

export function stackRows(
  rows: readonly FigureRow[],
  { width, textSize }: Omit<StageSize, 'height'>,
  highlights: readonly Highlight[],
): Figure {
  const marks: Mark[] = [];
  let height = 0;
  // The pen takes no room, so that nothing moves when something is lit.
  const place = (drawn: readonly Mark[], gap: number) => {
    const heights = drawn.filter(({ ink }) => ink !== PEN.ink).flatMap(heightsOf);
    if (heights.length === 0) return;
    const shift = height + gap - Math.min(...heights);
    marks.push(...drawn.map((mark) => movedMark(mark, vec(0, shift))));
    height = Math.max(...heights) + shift;
  };
  for (const row of rows) {
    const each = width / row.panels.length;
    if (height > 0)
      place([{ kind: 'path', points: [ORIGIN, vec(width, 0)], ink: 'axis', width: 0.5 }], textSize * 0.6);
    place(drawHeading(row, width, textSize, highlights), textSize * 0.3);
    place(
      row.panels.flatMap((panel, at) => drawPanel(panel, at * each, each, textSize, highlights)),
      textSize * 0.2,
    );
  }
  return { width, height: Math.ceil(height + textSize * 0.5), marks };
}

/** In text heights, what a column should have for its labels. */
const COLUMN = 27;

/** In the middle of a box: as one column, or as two where that lets it be larger. */
export function fitRows(
  rows: readonly FigureRow[],
  size: StageSize,
  highlights: readonly Highlight[],
  narrowest = COLUMN,
): Figure {
  const { width, height, textSize } = size;
  const half = Math.ceil(rows.length / 2);
  const [best] = (
    rows.every(({ panels }) => panels.length === 1)
      ? [[rows], [rows.slice(0, half), rows.slice(half)]]
      : [[rows]]
  )
    .map((columns) => {
      const each = Math.max(narrowest * textSize, Math.min(width / columns.length, 1.2 * COLUMN * textSize));
      const figures = columns.map((own) => stackRows(own, { width: each - textSize, textSize }, highlights));
      const whole = vec(each * columns.length, Math.max(...figures.map((figure) => figure.height)));
      return { figures, each, whole, factor: Math.min(width / whole.x, height / whole.y, 1.5) };
    })
    .toSorted((one, other) => other.factor - one.factor);
  if (!best) return { width, height, marks: [] };
  const { figures, each, whole, factor } = best;
  const corner = advance(vec(width / 2, height / 2), whole, -factor / 2);
  const marks = figures.flatMap((figure, place) =>
    figure.marks.map((mark) =>
      movedMark(mark, advance(corner, vec(place * each + textSize / 2, 0), factor), factor),
    ),
  );
  return { width, height, marks };
}
