import { useMemo } from 'react';
import { backgroundMarks } from '../../../../src/drawing/background.ts';
import type { Shape } from '../../../../src/drawing/shapes.ts';
import type { Motion } from '../../../../src/physics/table/types.ts';
import { arrowShapes, discMarks, tableBalls } from '../../../../src/table/figure/figure.ts';
import type { Run } from '../../../../src/table/run.ts';
import { Canvas } from '../../../canvas/Canvas.tsx';
import { useStore } from '../../../store/hooks.ts';
import { selectPalette } from '../../../store/selectors.ts';
import { drawOnTable, drawStill, NO_UNITS, selectTableInput } from '../figure-input.ts';

const NO_MARKS = [] as const;

interface Props {
  readonly motions: readonly Motion[];
  /** For the selected sphere's path, which grows with it. */
  readonly run?: Run | null;
  readonly shapes?: readonly Shape[];
  readonly isMarked?: (sphere: number) => boolean;
}

export function TableDrawing({ motions, run = null, shapes = [], isMarked }: Props) {
  const input = useStore(selectTableInput);
  const { viewport, locale, textSize } = input;
  const isWhole = useStore(() => run?.status !== 'working');
  const grid = useMemo(
    () => backgroundMarks(viewport, NO_UNITS, locale, textSize),
    [viewport, locale, textSize],
  );
  const still = useMemo(() => drawStill(input, isWhole ? run : null), [input, run, isWhole]);
  const marks = drawOnTable(
    input,
    [...tableBalls(input, motions, isMarked), ...arrowShapes(input, motions), ...shapes],
    still,
  );
  // Playback draws only the last layer again, and a drag leaves the grid alone.
  const layers = [
    { grid, marks: NO_MARKS },
    { marks: still },
    { discs: discMarks(input, motions, isMarked), marks },
  ];
  return (
    <Canvas
      width={viewport.box.right}
      height={viewport.box.bottom}
      layers={layers}
      palette={useStore(selectPalette)}
    />
  );
}
