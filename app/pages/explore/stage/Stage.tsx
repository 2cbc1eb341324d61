import { useEffect, useLayoutEffect } from 'react';
import { describeEnds, describeSpheres } from '../../../../src/explain/verdict.ts';
import { isAboutContact } from '../../../../src/figure/figure-input.ts';
import { targetOf } from '../../../../src/scene/handles.ts';
import { resizeStage } from '../../../store/camera.ts';
import { useLocale, useStore, useText } from '../../../store/hooks.ts';
import { selectRevealed, selectScene } from '../../../store/selectors.ts';
import common from '../../../ui/text.module.css';
import { useSize } from '../../../ui/use-size.ts';
import { useAtRest } from '../../common/use-at-rest.ts';
import { attachArrowKeys } from './arrow-keys.ts';
import { CameraTools } from './CameraTools.tsx';
import { Drawing } from './Drawing.tsx';
import { Handles } from './Handles.tsx';
import { attachPointerGestures } from './pointer-gestures.ts';
import { TurnTools } from './TurnTools.tsx';
import styles from './Stage.module.css';

function SceneInWords() {
  const locale = useLocale();
  const revealed = useAtRest(selectRevealed);
  const { scene } = revealed;
  const { duration } = scene.exact;
  const target = duration ? locale.text.stage.targetAt(locale.numbers.input(targetOf(scene, duration))) : '';
  return (
    <p className={common.unseen}>
      {[...describeSpheres(scene, locale), target, describeEnds(revealed, locale)].join(' ')}
    </p>
  );
}

export function Stage() {
  const { stage } = useText();
  const [surface, size] = useSize<HTMLDivElement>();
  const mode = useStore(({ camera, selection }) =>
    camera.panning
      ? 'panning'
      : camera.dragging
        ? 'dragging'
        : isAboutContact(selection.highlights)
          ? 'contact'
          : undefined,
  );
  const isInSpace = useStore((state) => selectScene(state).values.dims === 3);
  const isEmbedded = useStore((state) => state.layout.embedded);
  // Should a panel's text rewrap during a drag, the picture keeps its size until the drag ends.
  useLayoutEffect(() => {
    if (size && mode !== 'dragging') resizeStage(size);
  }, [size, mode]);
  useEffect(() => (surface.current ? attachPointerGestures(surface.current) : undefined), [surface]);
  useEffect(attachArrowKeys, []);
  return (
    <section className={styles.stage} aria-label={stage.title}>
      <SceneInWords />
      <div
        ref={surface}
        className={styles.surface}
        data-mode={mode}
        data-embedded={isEmbedded || undefined}
        tabIndex={-1}
      >
        {size && <Drawing />}
        {size && <Handles />}
      </div>
      <CameraTools isInSpace={isInSpace} />
      {isInSpace && <TurnTools />}
    </section>
  );
}
