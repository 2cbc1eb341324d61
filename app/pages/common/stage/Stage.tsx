import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { isAboutContact } from '../../../../src/explore/figure/figure-input.ts';
import { selectSubject } from '../../../store/base-selectors.ts';
import { resizeStage } from '../../../store/camera.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import type { State } from '../../../store/state.ts';
import common from '../../../ui/text.module.css';
import { useSize } from '../../../ui/use-size.ts';
import { attachArrowKeys } from './arrow-keys.ts';
import { CameraTools } from './CameraTools.tsx';
import { selectLetsPageScroll, type Gestures, type Pressable } from './gestures.ts';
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

/** A surface that can be dragged on, and zoomed and panned where its subject has a camera. */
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
  const hasCamera = useStore((state) => selectSubject(state).hasCamera);
  const letsPageScroll = useStore(selectLetsPageScroll);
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
        data-lets-scroll={letsPageScroll || undefined}
        data-fixed={!hasCamera || undefined}
        tabIndex={-1}
      >
        {size && children}
        <span id={HELP_ID} hidden>
          {stage.handleHelp}
        </span>
      </div>
      {hasCamera && <CameraTools isInSpace={isInSpace} />}
      {tools}
    </section>
  );
}
