// What a clicker's two keys do.
import { lessonPlaceOf } from '../../src/route.ts';
import { stepAt } from '../../src/teaching/lessons/index.ts';
import { lineMove } from '../pages/common/board/lines.ts';
import { selectStagePage } from '../pages/stage-pages.ts';
import { selectHasBoard, selectIsStepDone } from '../store/base-selectors.ts';
import { getState } from '../store/hooks.ts';
import { openLessonStep } from '../store/navigation.ts';
import { revealMove, showLessonAnswer } from '../store/prediction.ts';
import { sceneMove } from '../store/presentation.ts';

/** What going forward (1) or back (−1) would do now; null when there is nowhere to go. */
export function clickerMove(direction: 1 | -1): (() => void) | null {
  const state = getState();
  const at = lessonPlaceOf(state.navigation.route);
  if (at) {
    // Each step is two moves, its question and its answer, and going back retraces them.
    const isDone = selectIsStepDone(state);
    if (direction === 1 && !isDone) return showLessonAnswer;
    // A step among My scenes stands alone, between the scenes before and after it.
    const toScene = state.editing.origin.savedId ? sceneMove(direction) : null;
    if (toScene) return toScene;
    if (direction === -1 && isDone) return () => openLessonStep(at);
    const neighbour = { ...at, step: at.step + direction };
    if (!stepAt(neighbour)) return null;
    return () => {
      openLessonStep(neighbour);
      if (direction === -1) showLessonAnswer();
    };
  }
  const { move, workingAt, followClicker } = selectStagePage(state);
  if (move) return move(state, direction) ?? sceneMove(direction);
  if (!selectHasBoard(state)) return revealMove(direction);

  // A class that is predicting has its answers first, then the working, then the next scene.
  const within =
    direction === 1 ? (revealMove(1) ?? lineMove(1, workingAt)) : (lineMove(-1, workingAt) ?? revealMove(-1));
  if (!within) return sceneMove(direction);
  return followClicker ? () => followClicker(within) : within;
}
