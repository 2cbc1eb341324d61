import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { viewportOf } from '../../src/figure/camera.ts';
import { gridMarks } from '../../src/figure/grid.ts';
import { settingOf } from '../../src/figure/figure-input.ts';
import type { Box } from '../../src/figure/viewport.ts';
import { timeAsNumber } from '../../src/scene/study.ts';
import { isFromSphere2 } from '../../src/scene/view.ts';
import { clockMarks, guessedEndOf, stillMarks } from '../store/figures.ts';
import { localeOf, paletteOf, timeOf, topicsOf } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Canvas } from './Canvas.tsx';
import { knobBoxes } from './grips.ts';

import { useBlend } from './use-blend.ts';

/** The zoom buttons' corner, in pixels. */
const TOOLS = { width: 52, height: 184 };

export function Drawing() {
  const { scene, camera, stage, locale, topics, guess, palette, t } = useStore(
    useShallow((state) => ({
      scene: state.scene,
      camera: state.camera,
      stage: state.stage,
      locale: localeOf(state),
      topics: topicsOf(state),
      guess: guessedEndOf(state),
      palette: paletteOf(state),
      t: timeAsNumber(state.scene, timeOf(state)),
    })),
  );
  const { width, height, textSize } = stage;
  // Without its time, the view stays the same object during playback, and only the top layer is redrawn.
  const view = useStore(useShallow((state) => ({ ...state.view, time: 0 })));
  const blend = useBlend(isFromSphere2(view));

  const viewport = useMemo(() => viewportOf(camera, stage, scene.coords), [camera, stage, scene.coords]);
  const grid = useMemo(
    () => gridMarks(viewport, scene.coords, locale, textSize),
    [viewport, scene.coords, locale, textSize],
  );
  const setting = useMemo(
    () => settingOf({ scene, view, topics, locale, viewport }, blend),
    [scene, view, blend, topics, locale, viewport],
  );
  const still = useMemo(() => {
    const reserved: Box[] = [
      { left: width - TOOLS.width, top: 0, right: width, bottom: TOOLS.height },
      { left: 0, top: height - textSize * 1.5, right: width, bottom: height },
      { left: width / 2 - textSize * 10, top: 0, right: width / 2 + textSize * 10, bottom: textSize * 1.8 },
      ...knobBoxes(setting),
    ];
    return stillMarks(setting, textSize, guess, reserved);
  }, [setting, width, height, textSize, guess]);
  const moving = useMemo(() => clockMarks(setting, textSize, t), [setting, textSize, t]);

  return <Canvas width={width} height={height} layers={[grid, still, moving]} palette={palette} />;
}
