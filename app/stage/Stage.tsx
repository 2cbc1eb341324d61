import { useEffect, useLayoutEffect } from 'react';
import { describeEnds, describeSpheres } from '../../src/explain/verdict.ts';
import { ExactVec } from '../../src/math/exact-vector.ts';
import { targetOf } from '../../src/scene/handles.ts';
import { REVEAL } from '../../src/scene/view.ts';
import { useLocale, useReveal, useText } from '../store/selectors.ts';
import { setState, useStore } from '../store/store.ts';
import { useSize } from '../ui/use-size.ts';
import { attachArrowKeys } from './arrow-keys.ts';
import { CameraTools } from './CameraTools.tsx';
import { Drawing } from './Drawing.tsx';
import { Handles } from './Handles.tsx';
import { Legend } from './Legend.tsx';
import { attachPointerGestures } from './pointer-gestures.ts';

function SceneInWords() {
  const locale = useLocale();
  const scene = useStore((state) => state.settled);
  const ends = useReveal() === REVEAL.where ? [describeEnds(scene, locale)] : [];
  return (
    <p className="unseen">
      {[
        ...describeSpheres(scene, locale),
        locale.text.stage.targetAt(locale.numbers.input(ExactVec.of(targetOf(scene)))),
        ...ends,
      ].join(' ')}
    </p>
  );
}

/** Should a panel's text rewrap during a drag, the picture keeps its size until the drag ends. */
function useStageSize(size: ReturnType<typeof useSize>[1]): void {
  useLayoutEffect(() => {
    if (!size) return;
    const apply = ({ dragging, stage } = useStore.getState()) => {
      if (!dragging && stage !== size) setState({ stage: size });
    };
    apply();
    return useStore.subscribe((state) => apply(state));
  }, [size]);
}

export function Stage() {
  const { stage } = useText();
  const [surface, size] = useSize<HTMLDivElement>();
  const mode = useStore(({ panning, dragging }) => (panning ? 'panning' : dragging ? 'dragging' : ''));
  useStageSize(size);
  useEffect(() => (surface.current ? attachPointerGestures(surface.current) : undefined), [surface]);
  useEffect(attachArrowKeys, []);
  return (
    <section className="stage" aria-label={stage.title}>
      <SceneInWords />
      <div ref={surface} className={`surface ${mode}`} tabIndex={-1}>
        {size && <Drawing />}
        {size && <Handles />}
      </div>
      <Legend />
      <CameraTools />
    </section>
  );
}
