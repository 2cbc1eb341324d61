// Dragging the arrow of a velocity that was given.
import { sort } from 'd3-array';
import { draggedTo, isDraggable, nudged } from '../../../../src/impact/drags.ts';
import type { Movement } from '../../../../src/impact/motion/beats.ts';
import { arrowTip, type StagedArrow, type Staging } from '../../../../src/impact/motion/staging.ts';
import type { StoryView } from '../../../../src/impact/motion/story-view.ts';
import type { RevealedImpact } from '../../../../src/impact/revealed.ts';
import { memoiseLast } from '../../../../src/math/memoise.ts';
import { roundStep } from '../../../../src/math/snap.ts';
import { add, distance, scale, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { selectHasDraft, selectIsInLesson } from '../../../store/base-selectors.ts';
import { cancel, commit } from '../../../store/editing.ts';
import { getState } from '../../../store/hooks.ts';
import { previewGivens } from '../../../store/impact/edits.ts';
import {
  selectImpact,
  selectStaging,
  selectStory,
  selectStoryTime,
} from '../../../store/impact/selectors.ts';
import { holdArrow, turnToImpact } from '../../../store/impact/story.ts';
import type { State } from '../../../store/state.ts';
import { REACH, type Gestures, type Pressable } from '../../common/stage/gestures.ts';

/** A drag moves in round steps of at least this many pixels of arrow. */
const STEP_PIXELS = 7;

export interface ArrowHandle extends Pressable, StagedArrow {
  readonly at: Vec;
  readonly impact: RevealedImpact;
}

const placeHandles = memoiseLast(({ impacts }: StoryView, staging: Staging, time: number): ArrowHandle[] =>
  staging.place(time).arrows.flatMap((arrow) => {
    const { impact: index, name, velocity } = arrow.move;
    const impact = impacts[index];
    if (!impact || !velocity || !isDraggable(impact, name)) return [];
    return { ...arrow, impact, id: `${name}-${index}`, at: arrowTip(arrow, staging.arrowScale) };
  }),
);

const NO_HANDLES: readonly ArrowHandle[] = [];

export const selectArrowHandles = (state: State): readonly ArrowHandle[] =>
  selectIsInLesson(state)
    ? NO_HANDLES
    : placeHandles(selectStory(state), selectStaging(state), selectStoryTime(state));

/** Pixels of arrow for each 1 in the velocity's box, where 4u counts as 4. */
const pixelsPerUnit = ({ unit }: Movement) => selectStaging(getState()).arrowScale * unit;

const dragStep = (move: Movement) => roundStep(STEP_PIXELS / pixelsPerUnit(move), [1, 5]);

export const STORY_GESTURES: Gestures<ArrowHandle> = {
  handlesAt: (point) =>
    sort(selectArrowHandles(getState()), ({ at }) => distance(at, point)).filter(
      ({ at }) => distance(at, point) <= REACH,
    ),

  press(handle, pressedAt) {
    if (!handle) return null;
    const { move, from, isAhead, at } = handle;
    turnToImpact(move.impact);
    holdArrow({ move, from, isAhead });
    const [impact, pixels, step] = [selectImpact(getState()), pixelsPerUnit(move), dragStep(move)];
    const end = (action: () => void) => () => {
      action();
      holdArrow(undefined);
    };
    return {
      move(point) {
        const { x, y } = scale(subtract(add(at, subtract(point, pressedAt)), from), 1 / pixels);
        previewGivens(draggedTo(impact, move.name, vec(x, impact.problem.isOblique ? -y : 0), step));
      },
      abandon: end(cancel),
      finish: end(commit),
    };
  },

  nudge(id, steps) {
    const move = selectArrowHandles(getState()).find((each) => each.id === id)?.move;
    if (!move) return;
    if (!selectHasDraft(getState())) turnToImpact(move.impact);
    previewGivens(nudged(selectImpact(getState()), move.name, steps, dragStep(move)));
  },
};
