import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { memo, useEffect, useRef } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Palette } from '../../src/figure/palette.ts';
import type { Mark } from '../../src/figure/shapes.ts';
import type { Size } from '../../src/figure/viewport.ts';
import { paint } from './paint.ts';

// One shape paints a whole layer: reconciling a node for each mark would cost more than drawing it. Nothing
// listens, because gestures belong to the DOM above the canvas.
const MarksLayer = memo(function MarksLayer({
  marks,
  palette,
}: {
  readonly marks: readonly Mark[];
  readonly palette: Palette;
}) {
  return (
    <Layer listening={false}>
      {marks.length > 0 && <Shape sceneFunc={(context) => paint(context, marks, palette)} />}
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
