// One press on the stage, from its start to its end.
import type { Turn } from '../../../../src/figure/projection.ts';
import { toWorld } from '../../../../src/figure/viewport.ts';
import { snapPoint } from '../../../../src/math/snap.ts';
import { add, advance, distance, ORIGIN, scale, subtract, type Vec } from '../../../../src/math/vector.ts';
import { dragEdit, sphereOfHandle } from '../../../../src/scene/handles.ts';
import type { Scene } from '../../../../src/scene/scene.ts';
import { keepInView, setDragging, turn } from '../../../store/camera.ts';
import { getState } from '../../../store/hooks.ts';
import { setGuess } from '../../../store/prediction.ts';
import { cancel, commit, preview, reportAim } from '../../../store/scene.ts';
import {
  selectDisplay,
  selectGuessedEnd,
  selectIsEditable,
  selectRevealed,
  selectScene,
  selectSnapStep,
  selectViewport,
} from '../../../store/selectors.ts';
import { selectFigureInput } from '../figure-inputs.ts';
import type { HandlePlace } from './handle-places.ts';

/** A press that moves less than this is a tap, and must not snap a typed value to the grid. */
const TAP = 3;

export interface Drag {
  /** In space, a drag on the empty stage turns the view. */
  readonly id: HandlePlace['id'] | 'turn';
  /** It began on the empty stage. */
  readonly isAim: boolean;
  readonly scene: Scene;
  readonly guessedEnd: Vec | undefined;
  readonly turn: Turn;
  /** In space, the drag stays in the plane that faces the eye and passes through this. */
  readonly anchor: Vec | undefined;
  readonly pressedAt: Vec;
  /** From the pointer to what it moves, so that this does not jump when taken off centre. */
  readonly offset: Vec;
  /** The furthest that the pointer has been from its press, in pixels. */
  travel: number;
}

export const worldAt = (point: Vec, through?: Vec): Vec =>
  toWorld(selectViewport(getState()), point, through);

const DEGREES_PER_PIXEL = 0.4;

/** Sphere 1's velocity as the last drag of it left it. Replacing any other one deserves a word. */
let draggedVelocity: Vec | undefined;

export function moveDrag(drag: Drag, point: Vec): void {
  drag.travel = Math.max(drag.travel, distance(point, drag.pressedAt));
  if (!drag.isAim && drag.travel < TAP) return;
  setDragging(true);
  const state = getState();
  if (drag.id === 'turn') {
    const { x, y } = scale(subtract(point, drag.pressedAt), DEGREES_PER_PIXEL);
    return turn({ yaw: drag.turn.yaw - x, pitch: drag.turn.pitch + y });
  }
  const [from, to, step] = [
    worldAt(add(drag.pressedAt, drag.offset), drag.anchor),
    worldAt(add(point, drag.offset), drag.anchor),
    selectSnapStep(state),
  ];
  if (drag.id === 'guess') setGuess({ end: snapPoint(to, step) });
  else
    preview(
      dragEdit(drag.scene, drag.id, {
        from,
        to,
        step,
        arrowTime: state.camera.scales.arrowTime,
        fromSphere2: selectDisplay(state).fromSphere2,
      }),
    );
}

function anchorOf(id: Drag['id'], guessedEnd: Vec | undefined): Vec | undefined {
  if (id === 'guess' || id === 'turn') return guessedEnd;
  const { scene, velocities, arrowTime } = selectFigureInput(getState());
  const index = sphereOfHandle(id);
  return advance(
    scene.spheres[index].position,
    velocities[index],
    id === 'target' || id === 'velocity2' ? arrowTime : 0,
  );
}

/** On the empty stage it aims sphere 1, or places the ghost while the class is guessing with one. */
export function beginDrag(handle: HandlePlace | undefined, point: Vec): Drag | null {
  const state = getState();
  const guessedEnd = selectGuessedEnd(state);
  const id =
    handle?.id ??
    (guessedEnd && !selectRevealed(state).where ? 'guess' : selectViewport(state).axes ? 'turn' : 'target');
  if (id === 'target' && !(selectIsEditable(state, 'vx1') && selectIsEditable(state, 'vy1'))) return null;
  const offset = handle && !handle.isAtEdge ? subtract(handle.standsFor ?? handle.at, point) : ORIGIN;
  const drag: Drag = {
    id,
    isAim: !handle,
    scene: selectScene(state),
    guessedEnd,
    pressedAt: point,
    offset,
    travel: 0,
    turn: state.display,
    anchor: anchorOf(id, guessedEnd),
  };
  moveDrag(drag, point);
  return drag;
}

export function abandonDrag({ id, guessedEnd, turn: before }: Drag): void {
  if (id === 'turn') turn(before);
  if (id === 'guess') setGuess({ end: guessedEnd });
  cancel();
  setDragging(false);
}

/** Returns whether it was only a tap on a handle. */
export function finishDrag({ id, isAim, scene, travel }: Drag): boolean {
  commit();
  setDragging(false);
  if (id === 'turn') keepInView();
  const isTap = !isAim && travel < TAP;
  if (id !== 'target' || isTap) return isTap;
  if (isAim && (!draggedVelocity || distance(draggedVelocity, scene.spheres[0].velocity) > 0))
    reportAim(scene);
  draggedVelocity = selectScene(getState()).spheres[0].velocity;
  return false;
}
