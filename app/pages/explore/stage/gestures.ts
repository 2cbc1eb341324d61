// What a press or an arrow key does on Explore's stage.
import { isYDown } from '../../../../src/drawing/projection.ts';
import { dragEdit, HANDLE_FIELDS, nudgeEdit, sphereOfHandle } from '../../../../src/explore/handles.ts';
import { snapPoint, stepped } from '../../../../src/math/snap.ts';
import {
  add,
  advance,
  distance,
  ORIGIN,
  scale,
  subtract,
  vec,
  type Vec,
} from '../../../../src/math/vector.ts';
import { keepInView, turn } from '../../../store/camera.ts';
import { cancel, commit } from '../../../store/editing.ts';
import { preview, reportAim } from '../../../store/explore/edits.ts';
import {
  selectDisplay,
  selectGuessedEnd,
  selectIsEditable,
  selectRevealed,
  selectScene,
} from '../../../store/explore/selectors.ts';
import { getState } from '../../../store/hooks.ts';
import { setGuess } from '../../../store/prediction.ts';
import { selectSnapStep, selectTimeAsNumber, selectViewport } from '../../../store/selectors.ts';
import { worldAt, type Gestures, type Press } from '../../common/stage/gestures.ts';
import { selectFigureInput } from '../figure-inputs.ts';
import { handlesAt, type HandlePlace } from './handle-places.ts';

const DEGREES_PER_PIXEL = 0.4;

/** Sphere 1's velocity as the last drag of it left it. Replacing any other one deserves a word. */
let draggedVelocity: Vec | undefined;

function turning(pressedAt: Vec): Press {
  const before = getState().explore.display;
  return {
    move(point) {
      const { x, y } = scale(subtract(point, pressedAt), DEGREES_PER_PIXEL);
      turn({ yaw: before.yaw - x, pitch: before.pitch + y });
    },
    abandon: () => turn(before),
    finish: () => keepInView(),
  };
}

function guessing(offset: Vec): Press {
  const end = selectGuessedEnd(getState());
  return {
    move: (point) =>
      setGuess({ end: snapPoint(worldAt(add(point, offset), end), selectSnapStep(getState())) }),
    abandon: () => setGuess({ end }),
    finish: commit,
  };
}

function editing(
  id: Exclude<HandlePlace['id'], 'guess'>,
  pressedAt: Vec,
  offset: Vec,
  isAim: boolean,
): Press {
  const { scene, velocities, arrowTime } = selectFigureInput(getState());
  const index = sphereOfHandle(id);
  // In space, the drag stays in the plane that faces the eye and passes through this.
  const anchor = advance(
    scene.spheres[index].position,
    velocities[index],
    id === 'target' || id === 'velocity2' ? arrowTime : 0,
  );
  return {
    move(point) {
      const state = getState();
      const [from, to] = [worldAt(add(pressedAt, offset), anchor), worldAt(add(point, offset), anchor)];
      const { fromSphere2 } = selectDisplay(state);
      preview(dragEdit(scene, id, { from, to, step: selectSnapStep(state), arrowTime, fromSphere2 }));
    },
    abandon: cancel,
    finish(isTap) {
      commit();
      if (id !== 'target' || isTap) return;
      if (isAim && (!draggedVelocity || distance(draggedVelocity, scene.spheres[0].velocity) > 0))
        reportAim(scene);
      draggedVelocity = selectScene(getState()).spheres[0].velocity;
    },
  };
}

/** On the empty stage it aims sphere 1, places the ghost while the class is guessing with one, or turns space. */
function press(handle: HandlePlace | undefined, point: Vec): Press | null {
  const state = getState();
  const isGuessing = selectGuessedEnd(state) && !selectRevealed(state).where;
  const id = handle?.id ?? (isGuessing ? 'guess' : selectViewport(state).axes ? 'turn' : 'target');
  // From the pointer to what it moves, so that this does not jump when taken off centre.
  const offset = handle && !handle.isAtEdge ? subtract(handle.standsFor ?? handle.at, point) : ORIGIN;
  if (id === 'turn') return turning(point);
  if (id === 'guess') return guessing(offset);
  // A course that is to be found cannot be aimed.
  if (id === 'target' && !handle && selectScene(state).values.steer === 1) return null;
  if (id === 'target' && !(selectIsEditable(state, 'vx1') && selectIsEditable(state, 'vy1'))) return null;
  return editing(id, point, offset, !handle);
}

function nudge(focused: string | undefined, steps: Vec): void {
  const state = getState();
  const id = (focused ?? 'sphere1') as HandlePlace['id'];
  const [scene, step, { end }] = [selectScene(state), selectSnapStep(state), state.prediction.guess];
  const up = isYDown(scene.values) ? -steps.y : steps.y;
  if (id === 'guess')
    setGuess({ end: end && vec(stepped(end.x, step, steps.x), stepped(end.y, step, up), end.z) });
  else if (HANDLE_FIELDS[id].every((field) => selectIsEditable(state, field)))
    preview(nudgeEdit(scene, id, steps, { step, arrowTime: state.camera.scales.arrowTime }));
}

export const EXPLORE_GESTURES: Gestures<HandlePlace> = {
  handlesAt: (point) => handlesAt(getState(), point, selectTimeAsNumber(getState())),
  press,
  nudge,
};
