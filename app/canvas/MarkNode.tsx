import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Line';
import { Circle, Line } from 'react-konva/lib/ReactKonvaCore';
import { SHADING, type Palette } from '../../src/drawing/palette.ts';
import { headOf, type CircleMark, type PathMark } from '../../src/drawing/shapes.ts';

/** `colour` is #rrggbb. */
const withOpacity = (colour: string, opacity: number) =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

const SHADING_STOPS = SHADING.stops.flatMap(({ at, colour, opacity }) => [at, withOpacity(colour, opacity)]);

// Konva would otherwise draw a filled and stroked node through a second canvas.
const PLAIN = { perfectDrawEnabled: false, lineCap: 'round', lineJoin: 'round' } as const;

const flat = (points: PathMark['points']) => points.flatMap(({ x, y }) => [x, y]);

function Shading({ mark: { centre, radius } }: { readonly mark: CircleMark }) {
  const [x, y] = [SHADING.light.x * radius, SHADING.light.y * radius];
  return (
    <Circle
      {...{ ...PLAIN, ...centre, radius }}
      fillRadialGradientStartPointX={x}
      fillRadialGradientStartPointY={y}
      fillRadialGradientEndPointX={x}
      fillRadialGradientEndPointY={y}
      fillRadialGradientEndRadius={SHADING.reach * radius}
      fillRadialGradientColorStops={SHADING_STOPS}
    />
  );
}

export function MarkNode({
  mark,
  palette,
}: {
  readonly mark: CircleMark | PathMark;
  readonly palette: Palette;
}) {
  const colour = palette[mark.ink];
  const paint = {
    ...PLAIN,
    fill: mark.fill ? withOpacity(colour, mark.fill) : undefined,
    stroke: mark.width ? withOpacity(colour, mark.opacity ?? 1) : undefined,
    strokeWidth: mark.width,
    dash: mark.dash as number[] | undefined,
  };
  if (mark.kind === 'circle') {
    return (
      <>
        <Circle {...paint} {...mark.centre} radius={mark.radius} />
        {mark.isShaded && <Shading mark={mark} />}
      </>
    );
  }
  // Konva's own Arrow would bring its whole Path class into the page.
  const head = headOf(mark);
  return (
    <>
      <Line {...paint} points={flat(mark.points)} closed={mark.closed} />
      {head && <Line {...paint} points={flat(head)} closed dash={undefined} fill={colour} />}
    </>
  );
}
