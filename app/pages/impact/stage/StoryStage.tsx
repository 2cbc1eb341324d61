import { drawMoment } from '../../../../src/impact/motion/story-figure.ts';
import { describeStory, moveInk } from '../../../../src/impact/motion/story-view.ts';
import { groupName } from '../../../../src/impact/verdict.ts';
import { memoiseLast } from '../../../../src/math/memoise.ts';
import { Canvas } from '../../../canvas/Canvas.tsx';
import { useLocale, useStore } from '../../../store/hooks.ts';
import { selectStaging, selectStory, selectStoryTime, selectTried } from '../../../store/impact/selectors.ts';
import { selectPalette } from '../../../store/selectors.ts';
import { Handle } from '../../common/stage/Handle.tsx';
import { Stage } from '../../common/stage/Stage.tsx';
import { useImpact } from '../use-impact.ts';
import { selectArrowHandles, STORY_GESTURES } from './gestures.ts';

function Drawing() {
  const [view, staging, time] = [useStore(selectStory), useStore(selectStaging), useStore(selectStoryTime)];
  const [impact, highlights] = [useImpact(), useStore((state) => state.selection.highlights)];
  // Playback draws only the second layer again.
  const layers = [
    { marks: staging.still },
    { marks: drawMoment(view, staging, time, { impact, highlights }) },
  ];
  const { width, height } = staging.size;
  return <Canvas {...{ width, height, layers }} palette={useStore(selectPalette)} />;
}

function Handles() {
  const locale = useLocale();
  return useStore(selectArrowHandles).map(({ id, at, move, impact }) => (
    <Handle
      key={id}
      {...{ id, ...at }}
      label={locale.text.impact.diagram.arrow(groupName(impact, move.name, locale))}
      knob="faint"
      ink={moveInk(move)}
    />
  ));
}

const describeOnce = memoiseLast(describeStory);

function StoryInWords() {
  const locale = useLocale();
  return (
    <span>
      {useStore((state) => describeOnce(selectStory(state).impacts, selectTried(state).version, locale))}
    </span>
  );
}

export const StoryStage = () => (
  <Stage gestures={STORY_GESTURES} inWords={<StoryInWords />}>
    <Drawing />
    <Handles />
  </Stage>
);
