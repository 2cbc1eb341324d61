import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { isAboutContact } from '../../../../src/explore/figure/figure-input.ts';
import { resizeStage } from '../../../store/camera.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import type { State } from '../../../store/state.ts';
import common from '../../../ui/text.module.css';
import { useSize } from '../../../ui/use-size.ts';
import { attachArrowKeys } from './arrow-keys.ts';
import { CameraTools } from './CameraTools.tsx';
import type { Gestures, Pressable } from './gestures.ts';
import { HELP_ID } from './Handle.tsx';
import { attachPointerGestures } from './pointer-gestures.ts';
import styles from './Stage.module.css';

function modeOf({ camera, selection }: State) {
  if (camera.panning) return 'panning';
  if (camera.dragging) return 'dragging';
  return isAboutContact(selection.highlights) ? 'contact' : undefined;
}

interface Props<Handle extends Pressable> {
  readonly gestures: Gestures<Handle>;
  /** The picture, for a screen reader, in an element of its own: a page translator swaps bare text. */
  readonly inWords: ReactNode;
  readonly isInSpace?: boolean;
  readonly tools?: ReactNode;
  /** The drawing and its handles. */
  readonly children: ReactNode;
}

/** A surface that can be zoomed, panned and dragged on. */
export function Stage<Handle extends Pressable>({
  gestures,
  inWords,
  isInSpace = false,
  tools,
  children,
}: Props<Handle>) {
  const { stage } = useText();
  const [surface, size] = useSize<HTMLDivElement>();
  const mode = useStore(modeOf);
  const isEmbedded = useStore((state) => state.layout.embedded);
  // Should a panel's text rewrap during a drag, the picture keeps its size until the drag ends.
  useLayoutEffect(() => {
    if (size && mode !== 'dragging') resizeStage(size);
  }, [size, mode]);
  useEffect(
    () => (surface.current ? attachPointerGestures(surface.current, gestures) : undefined),
    [surface, gestures],
  );
  useEffect(() => attachArrowKeys(gestures.nudge), [gestures]);
  return (
    <section className={styles.stage} aria-label={stage.title} data-stage>
      <p className={common.unseen}>{inWords}</p>
      <div
        ref={surface}
        className={styles.surface}
        data-mode={mode}
        data-embedded={isEmbedded || undefined}
        tabIndex={-1}
      >
        {size && children}
        <span id={HELP_ID} hidden>
          {stage.handleHelp}
        </span>
      </div>
      <CameraTools isInSpace={isInSpace} />
      {tools}
    </section>
  );
}
