import { ticks, tickStep } from 'd3-array';
import type { Locale } from '../language/locale.ts';
import { unitsOf, type Measures } from '../language/units.ts';
import { roundStep, snap } from '../math/snap.ts';
import { vec } from '../math/vector.ts';
import type { Mark, TextMark } from './shapes.ts';
import { boxOfText, textWidth } from './text-size.ts';
import { inflated, overlaps, toScreen, toWorld, type Viewport } from './viewport.ts';

/** About `count` round values, each exactly the decimal it prints as. */
export function roundTicks(low: number, high: number, count: number): number[] {
  const step = Number(tickStep(low, high, count).toPrecision(1));
  return ticks(low, high, count).map((value) => snap(value, step));
}

function multiples(ends: readonly number[], step: number): number[] {
  const first = Math.ceil(Math.min(...ends) / step);
  return Array.from({ length: Math.floor(Math.max(...ends) / step) - first + 1 }, (_, index) =>
    snap((first + index) * step, step),
  );
}

/** Drops each label that would touch one before it. */
export function uncrowded(labels: readonly TextMark[]): TextMark[] {
  return labels.reduce<TextMark[]>(
    (kept, label) =>
      kept.some((other) => overlaps(inflated(boxOfText(other), 1), boxOfText(label)))
        ? kept
        : [...kept, label],
    [],
  );
}

/** Square cells, the two axes, and numbers along the bottom and left edges, where panning cannot lose them. */
export function gridMarks(
  viewport: Viewport,
  choices: Measures,
  locale: Locale,
  textSize: number,
  cell = textSize * 2.6,
): Mark[] {
  const unit = unitsOf(choices, locale).length;
  const { left, top, right, bottom } = viewport.box;
  const [near, far] = [toWorld(viewport, vec(left, top)), toWorld(viewport, vec(right, bottom))];
  const step = roundStep(cell / viewport.scale.x);
  const numberStep = step * (step * viewport.scale.x < textSize * 2 ? 2 : 1);
  const xs = multiples([near.x, far.x], step).map((value) => ({
    value,
    at: toScreen(viewport, vec(value, 0)).x,
  }));
  const ys = multiples([near.y, far.y], step).map((value) => ({
    value,
    at: toScreen(viewport, vec(0, value)).y,
  }));

  const rule = (value: number) =>
    value === 0 ? ({ ink: 'axis', width: 1.25 } as const) : ({ ink: 'grid', width: 1 } as const);
  // The x axis starts clear of its 0, or its stub would read as a minus sign.
  const rules = [
    ...xs.map(
      ({ value, at }) => ({ kind: 'path', points: [vec(at, top), vec(at, bottom)], ...rule(value) }) as const,
    ),
    ...ys.map(
      ({ value, at }) =>
        ({
          kind: 'path',
          points: [vec(value === 0 ? left + textSize : left, at), vec(right, at)],
          ...rule(value),
        }) as const,
    ),
  ].toSorted((one, other) => one.width - other.width);

  const size = textSize * 0.85;
  const label = (text: string, x: number, y: number): TextMark => ({
    kind: 'text',
    at: vec(x, y),
    text,
    size,
    ink: 'muted',
    halo: true,
  });
  const atLeft = (text: string, y: number) => label(text, left + 5 + textWidth(text, size) / 2, y);
  const suffix = unit ? ` (${unit})` : '';
  const [xName, yName] = [`x${suffix} →`, `y${suffix} ${viewport.scale.y > 0 ? '↓' : '↑'}`];
  const isNumbered = ({ value }: { value: number }) =>
    Math.round(value / step) % Math.round(numberStep / step) === 0;
  const labels = [
    { ...label(xName, right - 6 - textWidth(xName, size) / 2, bottom - size), bold: true },
    { ...atLeft(yName, top + size), bold: true },
    ...xs.filter(isNumbered).map(({ value, at }) => label(locale.numbers.input(value), at, bottom - size)),
    ...ys.filter(isNumbered).map(({ value, at }) => atLeft(locale.numbers.input(value), at)),
  ];
  const isWhole = (mark: TextMark) => {
    const box = boxOfText(mark);
    return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
  };
  return [...rules, ...uncrowded(labels.filter(isWhole))];
}
