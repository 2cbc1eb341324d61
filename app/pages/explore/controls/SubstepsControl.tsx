import { COUNTS } from '../../../../src/explore/display.ts';
import { sliderRangeOf } from '../../../../src/teaching/lesson.ts';
import { selectLessonStep } from '../../../store/base-selectors.ts';
import { setCount } from '../../../store/explore/display.ts';
import { useStore, useText } from '../../../store/hooks.ts';
import { CountControl } from '../../common/CountControl.tsx';

export function SubstepsControl() {
  return (
    <CountControl
      label={useText().tunnelling.substeps}
      range={COUNTS.substeps.range}
      sliderRange={useStore((state) => sliderRangeOf(selectLessonStep(state)))}
      value={useStore((state) => state.explore.display.substeps)}
      onChange={(substeps) => setCount('substeps', substeps)}
    />
  );
}
