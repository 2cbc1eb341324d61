import type { Context } from 'konva/lib/Context';
import { FIGURE_FONT, type Palette } from '../../src/figure/palette.ts';
import type { Mark, TextMark } from '../../src/figure/shapes.ts';

function paintText(context: Context, { at, text, size, bold, halo, ink }: TextMark, palette: Palette): void {
  context.font = `${bold ? 600 : 400} ${size}px ${FIGURE_FONT}`;
  const baseline = at.y + size * 0.35;
  if (halo) {
    context.strokeStyle = palette.paper;
    context.lineWidth = 4;
    context.setLineDash([]);
    context.strokeText(text, at.x, baseline);
  }
  context.fillStyle = palette[ink];
  context.fillText(text, at.x, baseline);
}

function paintShape(context: Context, mark: Exclude<Mark, TextMark>, palette: Palette): void {
  context.beginPath();
  if (mark.kind === 'circle') context.arc(mark.centre.x, mark.centre.y, mark.radius, 0, 2 * Math.PI);
  else for (const { x, y } of mark.points) context.lineTo(x, y);
  if (mark.kind === 'path' && mark.closed) context.closePath();
  if (mark.fill) {
    context.fillStyle = palette[mark.ink];
    context.globalAlpha = mark.fill;
    context.fill();
    context.globalAlpha = 1;
  }
  if (!mark.width) return;
  context.strokeStyle = palette[mark.ink];
  context.lineWidth = mark.width;
  context.setLineDash([...(mark.dash ?? [])]);
  context.stroke();
}

export function paint(context: Context, marks: readonly Mark[], palette: Palette): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  context.textAlign = 'center';
  for (const mark of marks) {
    if (mark.kind === 'text') paintText(context, mark, palette);
    else paintShape(context, mark, palette);
  }
}
