import { useMemo } from 'react';
import { backgroundMarks } from '../../../../src/drawing/background.ts';
import type { Box } from '../../../../src/drawing/viewport.ts';
import { prepareFigure } from '../../../../src/explore/figure/figure-input.ts';
import { layOutLegend } from '../../../../src/explore/figure/legend.ts';
import { movingMarks, stillMarks } from '../../../../src/explore/figure/stage-figure.ts';
import { lacksRange } from '../../../../src/explore/position.ts';
import { Canvas } from '../../../canvas/Canvas.tsx';
import { selectGuessedEnd } from '../../../store/explore/selectors.ts';
import { useStore } from '../../../store/hooks.ts';
import { selectPalette, selectTimeAsNumber } from '../../../store/selectors.ts';
import { selectFigureInput, selectLegendEntries } from '../figure-inputs.ts';
import { tabNamed } from '../tabs/index.ts';
import { knobBoxes } from './handle-places.ts';
import { useBlend } from './use-blend.ts';

const NO_MARKS = [] as const;

export function ExploreDrawing() {
  const settled = useStore(selectFigureInput);
  const {
    viewport,
    textSize,
    locale,
    display,
    scene: {
      values: { coords, units },
    },
  } = settled;
  const { right: width, bottom: height } = viewport.box;
  const blend = useBlend(display.fromSphere2);
  const input = useMemo(
    () => (blend === settled.blend ? settled : prepareFigure(settled, blend)),
    [settled, blend],
  );
  const [entries, guess, t] = [
    useStore(selectLegendEntries),
    useStore(selectGuessedEnd),
    useStore(selectTimeAsNumber),
  ];
  const tab = tabNamed(display.tab);

  const isSketch = lacksRange(settled.scene.values);
  const grid = useMemo(
    () => (isSketch ? [] : backgroundMarks(viewport, { coords, units }, locale, textSize)),
    [isSketch, viewport, coords, units, locale, textSize],
  );
  const legend = useMemo(
    () => layOutLegend(entries, viewport.box, locale, textSize),
    [entries, viewport, locale, textSize],
  );
  const still = useMemo(() => {
    const tools = Math.max(52, 2.6 * textSize);
    const reserved: Box[] = [
      { left: width - tools, top: 0, right: width, bottom: tools },
      { left: 0, top: height - textSize * 1.5, right: width, bottom: height },
      legend.box,
      // In space, the buttons for the square views.
      ...(input.viewport.axes
        ? [{ left: width - 13 * textSize, top: height - tools, right: width, bottom: height }]
        : []),
      ...knobBoxes(input),
    ];
    return stillMarks(input, tab, guess, reserved);
  }, [input, tab, guess, legend, width, height, textSize]);
  const moving = useMemo(() => movingMarks(input, tab, t), [input, tab, t]);

  // Playback draws only the middle layer again. A drag changes all but the grid, and one canvas costs half as much as two.
  const isMoving = useStore((state) => state.editing.isMoving);
  const layers = [
    { grid, marks: legend.marks },
    { marks: isMoving ? NO_MARKS : moving },
    { marks: isMoving ? [...moving, ...still] : still },
  ];
  return <Canvas {...{ width, height, layers }} palette={useStore(selectPalette)} />;
}
