import type { Stage as KonvaStage } from 'konva/lib/Stage';
import 'konva/lib/shapes/Circle';
import 'konva/lib/shapes/Line';
import 'konva/lib/shapes/Text';
import { memo, useEffect, useRef } from 'react';
import { Circle, Layer, Line, Stage, Text } from 'react-konva/lib/ReactKonvaCore';
import { FIGURE_FONT, type Palette } from '../../src/figure/palette.ts';
import type { Mark } from '../../src/figure/shapes.ts';
import type { Size } from '../../src/figure/viewport.ts';

/** Text is centred in a box wider than any label. */
const TEXT_BOX = 2000;

const translucent = (colour: string, opacity: number) =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');

function nodeOf(mark: Mark, key: number, palette: Palette) {
  const colour = palette[mark.ink];
  if (mark.kind === 'text') {
    return (
      <Text
        key={key}
        x={mark.at.x - TEXT_BOX / 2}
        y={mark.at.y - mark.size / 2}
        width={TEXT_BOX}
        align="center"
        wrap="none"
        text={mark.text}
        fontSize={mark.size}
        fontFamily={FIGURE_FONT}
        fontStyle={mark.bold ? '600' : 'normal'}
        fill={colour}
        stroke={mark.halo ? palette.paper : undefined}
        strokeWidth={4}
        lineJoin="round"
        fillAfterStrokeEnabled
      />
    );
  }
  const paint = {
    fill: mark.fill ? translucent(colour, mark.fill) : undefined,
    stroke: mark.width === 0 ? undefined : colour,
    strokeWidth: mark.width,
    dash: mark.dash as number[] | undefined,
    lineCap: 'round',
    lineJoin: 'round',
  } as const;
  if (mark.kind === 'circle') return <Circle key={key} {...mark.centre} radius={mark.radius} {...paint} />;
  return (
    <Line key={key} points={mark.points.flatMap(({ x, y }) => [x, y])} closed={mark.closed} {...paint} />
  );
}

const MarksLayer = memo(function MarksLayer({
  marks,
  palette,
}: {
  readonly marks: readonly Mark[];
  readonly palette: Palette;
}) {
  // Nothing listens: gestures belong to the DOM above the canvas.
  return (
    <Layer listening={false} visible={marks.length > 0}>
      {marks.map((mark, index) => nodeOf(mark, index, palette))}
    </Layer>
  );
});

/** Konva reads the pixel ratio once, so the picture would blur when the window moves to a projector. */
function followPixelRatio(stage: KonvaStage): () => void {
  const stop = new AbortController();
  function apply() {
    for (const layer of stage.getLayers()) layer.getCanvas().setPixelRatio(devicePixelRatio);
    stage.batchDraw();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', apply, {
      once: true,
      signal: stop.signal,
    });
  }
  apply();
  return () => stop.abort();
}

interface Props extends Size {
  readonly layers: readonly (readonly Mark[])[];
  readonly palette: Palette;
}

export function Canvas({ width, height, layers, palette }: Props) {
  const stage = useRef<KonvaStage>(null);
  useEffect(() => (stage.current ? followPixelRatio(stage.current) : undefined), []);
  return (
    <Stage ref={stage} width={width} height={height} listening={false} className="canvas">
      {layers.map((marks, index) => (
        <MarksLayer key={index} marks={marks} palette={palette} />
      ))}
    </Stage>
  );
}
