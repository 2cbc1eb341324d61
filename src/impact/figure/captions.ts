import type { Ink } from '../../drawing/palette.ts';
import type { Mark, TextMark } from '../../drawing/shapes.ts';
import { textWidth } from '../../drawing/text-size.ts';
import type { Locale } from '../../language/locale.ts';
import { vec, type Vec } from '../../math/vector.ts';
import { otherGivens } from '../results.ts';
import type { RevealedImpact } from '../revealed.ts';
import type { Layout } from './layout.ts';

/** The headings, the other givens, and which way is positive. */
export function captions(
  impact: RevealedImpact,
  { width, height, textSize, isOblique }: Layout,
  locale: Locale,
): Mark[] {
  const words = locale.text.impact.diagram;
  const margin = textSize * 0.8;
  const text = (content: string, x: number, y: number, side: number, ink: Ink, bold = false): TextMark => ({
    kind: 'text',
    text: content,
    size: textSize,
    ink,
    bold,
    at: vec(x + (side * textWidth(content, textSize)) / 2, y),
  });
  const pointer = (from: Vec, to: Vec): Mark => ({
    kind: 'path',
    points: [from, to],
    ink: 'muted',
    width: 1.25,
    head: textSize / 2,
  });
  const [corner, size] = [
    vec(width - margin - textSize * 2.6, isOblique ? textSize * 3.2 : textSize * 1.1),
    textSize * 1.8,
  ];
  const axes = isOblique
    ? [
        pointer(corner, vec(corner.x + size, corner.y)),
        pointer(corner, vec(corner.x, corner.y - size)),
        text('x', corner.x + size + 3, corner.y, 1, 'muted'),
        text(
          impact.scene.angles === 'bearing' ? 'y (N)' : 'y',
          corner.x,
          corner.y - size - textSize * 0.7,
          0,
          'muted',
        ),
      ]
    : [
        pointer(corner, vec(width - margin, corner.y)),
        // On a low stage, the word would take the place of u₂'s label.
        text(height < 21 * textSize ? '+' : words.positive, corner.x - 4, corner.y, -1, 'muted'),
      ];
  return [
    text(words.before, margin, textSize * 1.1, 1, 'text', true),
    text(words.after, margin, height / 2 + textSize * 1.1, 1, 'text', true),
    text(otherGivens(impact, locale), width - margin, height / 2 + textSize * 1.1, -1, 'text'),
    {
      kind: 'path',
      points: [vec(margin, height / 2), vec(width - margin, height / 2)],
      ink: 'axis',
      width: 0.5,
    },
    ...axes,
  ];
}
