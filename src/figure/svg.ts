import { FIGURE_FONT, type Ink, type Palette } from './palette.ts';
import type { Figure, Mark } from './shapes.ts';

export interface SvgElement {
  readonly tag: 'circle' | 'polygon' | 'polyline' | 'text';
  /** In React's spelling: strokeWidth. */
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly text?: string;
}

const rounded = (pixels: number) => Math.round(pixels * 100) / 100 + 0;

export function svgElementOf(mark: Mark, colourOf: (ink: Ink) => string): SvgElement {
  const colour = colourOf(mark.ink);
  if (mark.kind === 'text') {
    const halo = mark.halo ? { stroke: colourOf('paper'), strokeWidth: 3, paintOrder: 'stroke' } : {};
    // The baseline is set by hand: slide programs ignore dominant-baseline.
    const place = { x: rounded(mark.at.x), y: rounded(mark.at.y + mark.size * 0.35), textAnchor: 'middle' };
    return {
      tag: 'text',
      text: mark.text,
      attributes: {
        ...place,
        fontSize: rounded(mark.size),
        fontWeight: mark.bold ? 600 : undefined,
        fill: colour,
        ...halo,
      },
    };
  }
  const paint = {
    fill: mark.fill ? colour : 'none',
    fillOpacity: mark.fill,
    stroke: mark.width === 0 ? undefined : colour,
    strokeWidth: mark.width,
    strokeDasharray: mark.dash?.join(' '),
  };
  if (mark.kind === 'circle') {
    return {
      tag: 'circle',
      attributes: {
        cx: rounded(mark.centre.x),
        cy: rounded(mark.centre.y),
        r: rounded(mark.radius),
        ...paint,
      },
    };
  }
  const points = mark.points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
  return { tag: mark.closed ? 'polygon' : 'polyline', attributes: { points, ...paint } };
}

const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

function markup({ tag, attributes, text }: SvgElement): string {
  const pairs = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}="${escaped(String(value))}"`,
  );
  return `<${tag} ${pairs.join(' ')}${text === undefined ? '/>' : `>${escaped(text)}</${tag}>`}`;
}

/** A whole SVG file. */
export function svgDocument({ width, height, marks }: Figure, palette: Palette, title: string): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FIGURE_FONT}" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${palette.paper}"/>`,
    ...marks.map((mark) => markup(svgElementOf(mark, (ink) => palette[ink]))),
    '</svg>\n',
  ].join('\n');
}
