import type { Mark } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import { cornersOf, type Box } from '../../drawing/viewport.ts';
import type { Locale } from '../../language/locale.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { LOOKS } from './motion-shapes.ts';

export type LegendEntry = 'start' | 'impact' | 'end' | 'path';

function sampleOf(entry: LegendEntry, centre: Vec, radius: number): Mark {
  if (entry === 'path')
    return {
      kind: 'path',
      points: [vec(centre.x - radius, centre.y), vec(centre.x + radius, centre.y)],
      ...LOOKS.path,
    };
  const disc = { kind: 'circle', centre, radius } as const;
  if (entry === 'start') return { ...disc, ink: 'muted', ...LOOKS.start };
  return {
    ...disc,
    ...LOOKS[entry],
    width: radius / 4,
    dash: entry === 'impact' ? [radius * 0.5, radius * 0.55] : undefined,
  };
}

/** One line across the top of the picture, and the box that it takes. */
export function layOutLegend(
  entries: readonly LegendEntry[],
  frame: Box,
  { text }: Locale,
  textSize: number,
): { marks: Mark[]; box: Box } {
  const size = textSize * 0.85;
  const widths = entries.map((entry) => textWidth(text.stage.labels[entry], size) + 2 * size);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const left = (frame.left + frame.right - total) / 2;
  const box = { left, right: left + total, top: frame.top, bottom: frame.top + 2 * size };
  const y = frame.top + size * 1.1;
  let x = left;
  const marks = entries.flatMap((entry, index): Mark[] => {
    const [from, width] = [x, widths[index] ?? 0];
    x += width;
    const word = { text: text.stage.labels[entry], size, ink: 'muted' } as const;
    return [
      sampleOf(entry, vec(from + size * 0.9, y), size * 0.5),
      { kind: 'text', at: vec(from + size * 0.6 + width / 2, y), ...word },
    ];
  });
  return {
    box,
    marks: [
      { kind: 'path', points: cornersOf(box), closed: true, ink: 'paper', width: 0, fill: 1 },
      ...marks,
    ],
  };
}
