import type { Vec } from '../math/vector.ts';
import { FIGURE_FONT, SHADING, type Ink, type Palette } from './palette.ts';
import { headOf, type Figure, type Mark, type TextMark } from './shapes.ts';

export interface SvgElement {
  readonly tag: 'circle' | 'polygon' | 'polyline' | 'text' | 'radialGradient' | 'stop';
  /** In React's spelling: strokeWidth. */
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly content?: string | readonly SvgElement[];
}

const rounded = (pixels: number) => Math.round(pixels * 100) / 100 + 0;
const listOf = (points: readonly Vec[]) => points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');

function textElements(
  { at, text, size, bold, halo, ink }: TextMark,
  colourOf: (ink: Ink) => string,
): SvgElement[] {
  // The baseline is set by hand: slide programs ignore dominant-baseline.
  const place = {
    x: rounded(at.x),
    y: rounded(at.y + size * 0.35),
    textAnchor: 'middle',
    fontSize: rounded(size),
    fontWeight: bold ? 600 : undefined,
  };
  const letters: SvgElement = { tag: 'text', content: text, attributes: { ...place, fill: colourOf(ink) } };
  // The edging is a text of its own: LibreOffice ignores paint-order, and would paint it over the letters.
  const edging = {
    ...place,
    fill: colourOf('paper'),
    stroke: colourOf('paper'),
    strokeWidth: 3,
    'aria-hidden': 'true',
  };
  return halo ? [{ ...letters, attributes: edging }, letters] : [letters];
}

export const shadingElement = (id: string): SvgElement => ({
  tag: 'radialGradient',
  attributes: { id, cx: (1 + SHADING.light.x) / 2, cy: (1 + SHADING.light.y) / 2, r: SHADING.reach / 2 },
  content: SHADING.stops.map(({ at, colour, opacity }) => ({
    tag: 'stop',
    attributes: { offset: at, stopColor: colour, stopOpacity: opacity },
  })),
});

export function writeSvgElements(
  mark: Mark,
  colourOf: (ink: Ink) => string,
  shadingId: string,
): SvgElement[] {
  if (mark.kind === 'text') return textElements(mark, colourOf);
  const colour = colourOf(mark.ink);
  const stroke = {
    stroke: mark.width === 0 ? undefined : colour,
    strokeWidth: mark.width,
    strokeOpacity: mark.opacity,
  };
  const paint = {
    fill: mark.fill ? colour : 'none',
    fillOpacity: mark.fill,
    ...stroke,
    strokeDasharray: mark.dash?.join(' '),
  };
  if (mark.kind === 'circle') {
    const place = { cx: rounded(mark.centre.x), cy: rounded(mark.centre.y), r: rounded(mark.radius) };
    const paints = mark.isShaded ? [paint, { fill: `url(#${shadingId})` }] : [paint];
    return paints.map((each) => ({ tag: 'circle', attributes: { ...place, ...each } }));
  }
  const path: SvgElement = {
    tag: mark.closed ? 'polygon' : 'polyline',
    attributes: { points: listOf(mark.points), ...paint },
  };
  const corners = headOf(mark);
  if (!corners) return [path];
  return [path, { tag: 'polygon', attributes: { points: listOf(corners), fill: colour, ...stroke } }];
}

const escaped = (text: string) =>
  text
    .replace(/[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

function markup({ tag, attributes, content }: SvgElement): string {
  const pairs = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}="${escaped(String(value))}"`,
  );
  const inner = typeof content === 'string' ? escaped(content) : content?.map(markup).join('');
  return `<${tag} ${pairs.join(' ')}${inner === undefined ? '/>' : `>${inner}</${tag}>`}`;
}

/** A whole SVG file. */
export function svgDocument({ width, height, marks }: Figure, palette: Palette, title: string): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FIGURE_FONT}" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${palette.paper}"/>`,
    `<defs>${markup(shadingElement('shading'))}</defs>`,
    ...marks.flatMap((mark) => writeSvgElements(mark, (ink) => palette[ink], 'shading')).map(markup),
    '</svg>\n',
  ].join('\n');
}
