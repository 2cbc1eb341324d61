import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { viewportOf } from '../../src/figure/camera.ts';
import { gridMarks } from '../../src/figure/grid.ts';
import { settingOf } from '../../src/figure/setting.ts';
import { inflated, type Box } from '../../src/figure/viewport.ts';
import { timeAsNumber } from '../../src/scene/study.ts';
import { isFromSphere2 } from '../../src/scene/view.ts';
import { clockMarks, guessedEndOf, stillMarks } from '../store/figures.ts';
import { localeOf, paletteOf, timeOf, topicsOf } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Canvas } from './Canvas.tsx';
import { gripsOf } from './grips.ts';
import { Handles } from './Handles.tsx';
import { useBlend } from './use-blend.ts';

/** The zoom buttons' corner, in pixels. */
const TOOLS = { width: 52, height: 184 };

export function Drawing() {
  const state = useStore();
  const { scene, camera, stage } = state;
  const { width, height, textSize } = stage;
  const [locale, topics, guess] = [localeOf(state), topicsOf(state), guessedEndOf(state)];
  // Without its time, the view stays the same object during playback, and only the top layer is redrawn.
  const view = useStore(useShallow((current) => ({ ...current.view, time: 0 })));
  const blend = useBlend(isFromSphere2(view));
  const t = timeAsNumber(scene, timeOf(state));

  const viewport = useMemo(() => viewportOf(camera, stage, scene.coords), [camera, stage, scene.coords]);
  const grid = useMemo(
    () => gridMarks(viewport, scene.coords, locale, textSize),
    [viewport, scene.coords, locale, textSize],
  );
  const setting = useMemo(
    () => settingOf({ scene, view, topics, locale, viewport }, blend),
    [scene, view, blend, topics, locale, viewport],
  );
  const grips = gripsOf(state);
  const knob = grips.find(({ id }) => id === 'velocity2')?.at;
  const [knobX, knobY] = [knob?.x ?? -99, knob?.y ?? -99];
  const still = useMemo(() => {
    const reserved: Box[] = [
      { left: width - TOOLS.width, top: 0, right: width, bottom: TOOLS.height },
      { left: 0, top: height - textSize * 1.5, right: width, bottom: height },
      { left: 0, top: 0, right: width, bottom: textSize * 1.8 },
      inflated({ left: knobX, top: knobY, right: knobX, bottom: knobY }, 9),
    ];
    return stillMarks(setting, textSize, guess, reserved);
  }, [setting, width, height, textSize, guess, knobX, knobY]);
  const moving = useMemo(() => clockMarks(setting, textSize, t), [setting, textSize, t]);

  return (
    <>
      <Canvas width={width} height={height} layers={[grid, still, moving]} palette={paletteOf(state)} />
      <Handles grips={grips} />
    </>
  );
}
