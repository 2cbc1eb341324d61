import { targetOf } from '../../../../src/explore/handles.ts';
import { describeEnds, describeSpheres } from '../../../../src/explore/verdict.ts';
import { selectRevealed, selectScene } from '../../../store/explore/selectors.ts';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { Stage } from '../../common/stage/Stage.tsx';
import { useAtRest } from '../../common/use-at-rest.ts';
import { ExploreDrawing } from './ExploreDrawing.tsx';
import { EXPLORE_GESTURES } from './gestures.ts';
import { Handles } from './Handles.tsx';
import { TurnTools } from './TurnTools.tsx';

function SceneInWords() {
  const locale = useLocale();
  const revealed = useAtRest(selectRevealed);
  const { scene } = revealed;
  const { duration } = scene.exact;
  const target = duration ? locale.text.stage.targetAt(locale.numbers.input(targetOf(scene, duration))) : '';
  return <span>{[...describeSpheres(scene, locale), target, describeEnds(revealed, locale)].join(' ')}</span>;
}

export function ExploreStage() {
  const isInSpace = useStore((state) => selectScene(state).values.dims === 3);
  return (
    <Stage
      gestures={EXPLORE_GESTURES}
      inWords={<SceneInWords />}
      isInSpace={isInSpace}
      tools={isInSpace && <TurnTools />}
    >
      <ExploreDrawing />
      <Handles />
    </Stage>
  );
}
