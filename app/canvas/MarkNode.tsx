import 'konva/lib/shapes/Arrow';
import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Line';
import { Arrow, Circle, Line } from 'react-konva/lib/ReactKonvaCore';
import { SHADING, type Palette } from '../../src/figure/palette.ts';
import { HEAD_WIDTH, type CircleMark, type PathMark } from '../../src/figure/shapes.ts';

/** `colour` is #rrggbb. */
const withOpacity = (colour: string, opacity: number) =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

const SHADING_STOPS = SHADING.stops.flatMap(({ at, colour, opacity }) => [at, withOpacity(colour, opacity)]);

// Konva would otherwise draw a filled and stroked node through a second canvas.
const PLAIN = { perfectDrawEnabled: false, lineCap: 'round', lineJoin: 'round' } as const;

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
  const points = mark.points.flatMap(({ x, y }) => [x, y]);
  return mark.head ? (
    <Arrow
      {...paint}
      points={points}
      fill={colour}
      pointerLength={mark.head}
      pointerWidth={mark.head * HEAD_WIDTH}
    />
  ) : (
    <Line {...paint} points={points} closed={mark.closed} />
  );
}
