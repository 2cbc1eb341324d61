import { useMemo } from 'react';
import { backgroundMarks } from '../../../../src/figure/stage-figure.ts';
import type { Shape } from '../../../../src/figure/shapes.ts';
import { arrowShapes, ballShapes, discMarks } from '../../../../src/figure/table/figure.ts';
import type { Motion } from '../../../../src/physics/table/types.ts';
import type { Run } from '../../../../src/scene/table/run.ts';
import { Canvas } from '../../../canvas/Canvas.tsx';
import { useStore } from '../../../store/hooks.ts';
import { selectPalette } from '../../../store/selectors.ts';
import { drawOnTable, NO_UNITS, selectTableInput, drawStill } from '../figure-input.ts';

const NO_MARKS = [] as const;

interface Props {
  readonly motions: readonly Motion[];
  /** For the selected sphere's path, which grows with it. */
  readonly run?: Run | null;
  readonly shapes?: readonly Shape[];
  readonly isMarked?: (sphere: number) => boolean;
}

export function Drawing({ motions, run = null, shapes = [], isMarked }: Props) {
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
    [...ballShapes(input, motions, isMarked), ...arrowShapes(input, motions), ...shapes],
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
