// What is too numerous for a node each: the grid's lines, a crowd, and words.
import type { Context } from 'konva/lib/Context';
import { FIGURE_FONT, type Palette } from '../../src/drawing/palette.ts';
import type { CircleMark, PathMark, TextMark } from '../../src/drawing/shapes.ts';

export function paintTexts(context: Context, marks: readonly TextMark[], palette: Palette): void {
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.lineWidth = 4;
  context.strokeStyle = palette.paper;
  let current = '';
  for (const { at, text, size, bold, halo, ink } of marks) {
    const font = `${bold ? 600 : 400} ${size}px ${FIGURE_FONT}`;
    // Setting the font costs more than drawing the word.
    if (font !== current) context.font = current = font;
    const baseline = at.y + size * 0.35;
    if (halo) context.strokeText(text, at.x, baseline);
    context.fillStyle = palette[ink];
    context.fillText(text, at.x, baseline);
  }
}

export function paintLines(context: Context, marks: readonly PathMark[], palette: Palette): void {
  for (const { points, ink, width = 1 } of marks) {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.strokeStyle = palette[ink];
    context.lineWidth = width;
    context.stroke();
  }
}

export function paintDiscs(context: Context, marks: readonly CircleMark[], palette: Palette): void {
  let current = '';
  for (const { centre, radius, ink } of marks) {
    if (ink !== current) context.fillStyle = palette[(current = ink)];
    context.beginPath();
    context.arc(centre.x, centre.y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}
