// Exports and tests have no canvas to measure with, so text is sized from Helvetica Bold's widths, in ems.
import type { TextMark } from './shapes.ts';
import type { Box } from './viewport.ts';

const NARROW = ' \u00a0\u202f.,;:/()′·ijlftI';
const SMALL = 'r₀₁₂ₙₜ⁰¹²³⁴⁵⁶⁷⁸⁹⁻';
const WIDE = 'mwMW→↑↓';

function widthOf(character: string): number {
  if (NARROW.includes(character)) return 0.33;
  if (SMALL.includes(character)) return 0.44;
  if (WIDE.includes(character)) return 0.9;
  return character === character.toLowerCase() ? 0.6 : 0.72;
}

export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const character of text) ems += widthOf(character);
  return ems * size;
}

export function boxOfText({ at, text, size }: Pick<TextMark, 'at' | 'text' | 'size'>): Box {
  const [halfWidth, halfHeight] = [textWidth(text, size) / 2, size * 0.6];
  return {
    left: at.x - halfWidth,
    top: at.y - halfHeight,
    right: at.x + halfWidth,
    bottom: at.y + halfHeight,
  };
}
