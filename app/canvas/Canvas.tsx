import type { Layer as KonvaLayer } from 'konva/lib/Layer';
import type { Stage as KonvaStage } from 'konva/lib/Stage';
import { memo, useEffect, useLayoutEffect, useRef } from 'react';
import { Layer, Shape, Stage } from 'react-konva/lib/ReactKonvaCore';
import type { Palette } from '../../src/drawing/palette.ts';
import type { CircleMark, Mark } from '../../src/drawing/shapes.ts';
import type { Size } from '../../src/drawing/viewport.ts';
import { MarkNode } from './MarkNode.tsx';
import { paintDiscs, paintLines, paintTexts } from './paint.ts';

interface LayerProps extends Size {
  readonly marks: readonly Mark[];
  /** Plain lines and words, painted in one go beneath the marks. */
  readonly grid?: readonly Mark[];
  /** Likewise: plain filled circles, which may be thousands. */
  readonly discs?: readonly CircleMark[];
  readonly palette: Palette;
}

const textsOf = (marks: readonly Mark[]) => marks.filter((mark) => mark.kind === 'text');

// Nothing listens, because gestures belong to the DOM above the canvas.
const MarksLayer = memo(function MarksLayer({ marks, grid, discs, palette }: LayerProps) {
  const ref = useRef<KonvaLayer>(null);
  useLayoutEffect(() => {
    const layer = ref.current;
    if (!layer) return;
    // Konva draws at the next animation frame, which during playback is one behind the page. So its request is
    // turned off, and the layer is drawn with each change.
    layer.batchDraw = () => layer;
    layer.drawScene();
  });
  return (
    <Layer ref={ref} listening={false}>
      {grid && (
        <Shape
          sceneFunc={(context) => {
            paintLines(
              context,
              grid.filter((mark) => mark.kind === 'path'),
              palette,
            );
            paintTexts(context, textsOf(grid), palette);
          }}
        />
      )}
      {discs && <Shape sceneFunc={(context) => paintDiscs(context, discs, palette)} />}
      {marks.map(
        (mark, index) => mark.kind !== 'text' && <MarkNode key={index} mark={mark} palette={palette} />,
      )}
      <Shape sceneFunc={(context) => paintTexts(context, textsOf(marks), palette)} />
    </Layer>
  );
});

/** Konva reads the pixel ratio once, so the picture would blur when the window moves to a projector. */
function followPixelRatio(stage: KonvaStage): () => void {
  const stop = new AbortController();
  function apply() {
    for (const layer of stage.getLayers()) {
      layer.getCanvas().setPixelRatio(devicePixelRatio);
      layer.drawScene();
    }
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', apply, {
      once: true,
      signal: stop.signal,
    });
  }
  apply();
  return () => stop.abort();
}

interface Props extends Size {
  /** From back to front. Only a layer whose arrays have changed is drawn again. */
  readonly layers: readonly Pick<LayerProps, 'marks' | 'grid' | 'discs'>[];
  readonly palette: Palette;
}

export function Canvas({ width, height, layers, palette }: Props) {
  const stage = useRef<KonvaStage>(null);
  useEffect(() => (stage.current ? followPixelRatio(stage.current) : undefined), []);
  return (
    <Stage ref={stage} {...{ width, height }} listening={false}>
      {layers.map((layer, index) => (
        <MarksLayer key={index} {...layer} {...{ width, height, palette }} />
      ))}
    </Stage>
  );
}
