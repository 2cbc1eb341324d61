import { cameraAround, panned, showsAllOf, zoomed, type Disc } from '../../src/drawing/camera.ts';
import { stageViewport, type Turn } from '../../src/drawing/projection.ts';
import { contains, inflated, toScreen } from '../../src/drawing/viewport.ts';
import { activeDisplay, DEFAULT_DISPLAY } from '../../src/explore/display.ts';
import { isAboutContact } from '../../src/explore/figure/figure-input.ts';
import { contactCamera, fittedCamera } from '../../src/explore/figure/framing.ts';
import { reveal, REVEAL } from '../../src/explore/revealed.ts';
import type { Vec } from '../../src/math/vector.ts';
import { scalesOf } from '../../src/scene/slider-scale.ts';
import type { Camera } from '../../src/scene/view.ts';
import { stillDiscs, tableCamera, tableScales } from '../../src/table/figure/framing.ts';
import {
  selectDisplay,
  selectHasBoard,
  selectIsPredicting,
  selectPlane,
  selectRevealed,
  selectScene,
  selectSolution,
} from './selectors.ts';
import type { State } from './state.ts';
import { getState, update } from './store.ts';
import { selectIsOnTable, selectTableScene } from './table/selectors.ts';

/** A scene that could be drawn this many times larger has shrunk to specks. */
const TOO_SMALL = 3;
/** A close-up is worth the jump when it magnifies this much. */
const CLOSER = 1.1;

const spanOf = ({ width, height }: Camera) => Math.max(width, height);
const viewportFor = (state: State, camera: Camera) =>
  stageViewport(camera, state.camera.stage, selectPlane(state), state.display);

const scalesFor = (state: State, camera: Camera) =>
  selectIsOnTable(state)
    ? tableScales(selectTableScene(state), spanOf(camera))
    : scalesOf(selectScene(state), spanOf(camera));

const discsOf = (state: State): Disc[] =>
  selectIsOnTable(state)
    ? stillDiscs(selectTableScene(state))
    : selectScene(state).spheres.map(({ position, radius }) => ({ centre: position, radius }));

function neededCamera(state: State): Camera {
  if (selectIsOnTable(state)) return tableCamera(selectTableScene(state));
  // The board's picture keeps still from its first line to its last.
  if (selectHasBoard(state) && !selectIsPredicting(state)) {
    const whole = reveal(selectSolution(state), REVEAL.where);
    return fittedCamera(whole, activeDisplay(state.display, whole), false);
  }
  const revealed = selectRevealed(state);
  return fittedCamera(revealed, selectDisplay(state), selectIsPredicting(state) && !revealed.where);
}

/** Shows the user's own view, or with none frames the scene. */
export function frame(usersView: Camera | null): void {
  const needed = neededCamera(getState());
  update('camera', {
    view: usersView ?? needed,
    isUsers: usersView !== null,
    closeUp: null,
    scales: scalesFor(getState(), needed),
  });
}

export const fit = (): void => frame(null);

/** Frames the scene again if the view has lost it: any of it, or with 'spheres' just where they start. */
export function keepInView(what: 'all' | 'spheres' = 'all'): void {
  const state = getState();
  const { view, isUsers, scales } = state.camera;
  const needed = neededCamera(state);
  const viewport = viewportFor(state, view);
  const discs = discsOf(state);
  const isSpeck = viewportFor(state, needed).scale.x > TOO_SMALL * viewport.scale.x;
  // A user who has zoomed in keeps their view while a sphere is in it.
  const isKept = isUsers
    ? discs.some(({ centre, radius }) =>
        contains(inflated(viewport.box, radius * viewport.scale.x), toScreen(viewport, centre)),
      )
    : !isSpeck && showsAllOf(viewport, what === 'all' ? needed : cameraAround(discs, viewport.axes));
  if (!isKept) return fit();
  const wanted = scalesFor(state, needed);
  const isStale = (size: keyof typeof scales) =>
    wanted[size] > 1.3 * scales[size] || wanted[size] * TOO_SMALL < scales[size];
  const hasNewDuration =
    !selectIsOnTable(state) &&
    selectScene(state).exact.duration !== null &&
    wanted.arrowTime !== scales.arrowTime;
  if (hasNewDuration || isStale('length') || isStale('speed') || isStale('arrowTime'))
    update('camera', { scales: wanted });
  followSelection();
}

/** Moves in on the contact while a step about it is selected and it is too small, or out of view. */
export function followSelection(): void {
  const state = getState();
  const wanted = isAboutContact(state.selection.highlights)
    ? contactCamera(selectRevealed(state), selectDisplay(state))
    : null;
  const viewport = viewportFor(state, state.camera.view);
  const isNeeded =
    wanted &&
    (viewportFor(state, wanted).scale.x > CLOSER * viewport.scale.x || !showsAllOf(viewport, wanted));
  update('camera', { closeUp: isNeeded ? wanted : null });
}

/** Pans by a vector of the world, then magnifies about one of its points. */
export function moveCamera(by: Vec, factor = 1, about?: Vec): void {
  const { view, closeUp } = getState().camera;
  update('camera', {
    view: zoomed(panned(closeUp ?? view, by), factor, about),
    isUsers: true,
    closeUp: null,
  });
}

export const resizeStage = (stage: State['camera']['stage']): void => update('camera', { stage });
export const setPanning = (panning: boolean): void => update('camera', { panning });
export const setDragging = (dragging: boolean): void => update('camera', { dragging });

/** Turns a view of space by whole degrees. */
export function turn({ yaw, pitch }: Turn): void {
  update('display', {
    yaw: (((Math.round(yaw) % 360) + 540) % 360) - 180,
    pitch: Math.max(-90, Math.min(90, Math.round(pitch))),
  });
}

/** To a square view, or with none to the usual slanted one. */
export function turnTo(view: Turn | null): void {
  turn(view ?? DEFAULT_DISPLAY);
  fit();
}
