import { cameraAround, panned, showsWhole, zoomed, type Camera } from '../../src/drawing/camera.ts';
import { stageViewport, type Turn } from '../../src/drawing/projection.ts';
import { contains, inflated, toScreen } from '../../src/drawing/viewport.ts';
import { DEFAULT_DISPLAY } from '../../src/explore/display.ts';
import type { Vec } from '../../src/math/vector.ts';
import { setDisplay } from './display.ts';
import { selectRules, selectSpace } from './selectors.ts';
import type { State } from './state.ts';
import { getState, update } from './store.ts';

/** A scene that could be drawn this many times larger has shrunk to specks. */
const TOO_SMALL = 3;
/** A close-up is worth the jump when it magnifies this much. */
const CLOSER = 1.1;

const spanOf = ({ width, height }: Camera) => Math.max(width, height);
const viewportFor = (state: State, camera: Camera) =>
  stageViewport(camera, state.camera.stage, selectSpace(state), state.explore.display);

/** Shows the user's own view, or with none frames the scene. */
export function frame(usersView: Camera | null): void {
  const { framing } = selectRules(getState());
  if (!framing) return;
  const needed = framing.needed(getState());
  update('camera', {
    view: usersView ?? needed,
    isUsers: usersView !== null,
    closeUp: null,
    scales: framing.scales(getState(), spanOf(needed)),
  });
}

export const fit = (): void => frame(null);

/** Frames the scene again if the view has lost it: any of it, or with 'spheres' just where they start. */
export function keepInView(what: 'all' | 'spheres' = 'all'): void {
  const state = getState();
  const [{ view, isUsers, scales }, { framing }] = [state.camera, selectRules(state)];
  if (!framing) return;
  const needed = framing.needed(state);
  const viewport = viewportFor(state, view);
  const discs = framing.discs(state);
  const isSpeck = viewportFor(state, needed).scale.x > TOO_SMALL * viewport.scale.x;
  // A user who has zoomed in keeps their view while a sphere is in it.
  const isKept = isUsers
    ? discs.some(({ centre, radius }) =>
        contains(inflated(viewport.box, radius * viewport.scale.x), toScreen(viewport, centre)),
      )
    : !isSpeck && showsWhole(viewport, what === 'all' ? needed : cameraAround(discs, viewport.axes));
  if (!isKept) return fit();
  const wanted = framing.scales(state, spanOf(needed));
  const isStale = (size: keyof typeof scales) =>
    wanted[size] > 1.3 * scales[size] || wanted[size] * TOO_SMALL < scales[size];
  const hasNewDuration = framing.hasTimedArrows?.(state) && wanted.arrowTime !== scales.arrowTime;
  if (hasNewDuration || isStale('length') || isStale('speed') || isStale('arrowTime'))
    update('camera', { scales: wanted });
  followSelection();
}

/** Moves in on the contact while a step about it is selected and it is too small, or out of view. */
export function followSelection(): void {
  const state = getState();
  const wanted = selectRules(state).framing?.closeUp?.(state) ?? null;
  const viewport = viewportFor(state, state.camera.view);
  const isNeeded =
    wanted &&
    (viewportFor(state, wanted).scale.x > CLOSER * viewport.scale.x || !showsWhole(viewport, wanted));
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
  setDisplay('explore', {
    yaw: (((Math.round(yaw) % 360) + 540) % 360) - 180,
    pitch: Math.max(-90, Math.min(90, Math.round(pitch))),
  });
}

/** To a square view, or with none to the usual slanted one. */
export function turnTo(view: Turn | null): void {
  turn(view ?? DEFAULT_DISPLAY);
  fit();
}
