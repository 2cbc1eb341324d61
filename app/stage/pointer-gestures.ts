// Drags, aiming, panning and pinching, for mouse, pen and finger alike.
import { panned, zoomed } from '../../src/figure/camera.ts';
import { toWorld } from '../../src/figure/viewport.ts';
import { add, distance, midpoint, subtract, vec, type Vec } from '../../src/math/vector.ts';
import { dragEdit } from '../../src/scene/handles.ts';
import type { Scene } from '../../src/scene/scene.ts';
import { snapPoint } from '../../src/math/snap.ts';
import { isFromSphere2 } from '../../src/scene/view.ts';
import { cancel, preview, settle } from '../store/editing.ts';
import { isEditable, snapStepOf, stageViewportOf } from '../store/selectors.ts';
import { getState, setState, type Guess } from '../store/store.ts';
import { gripsAt, gripsOf, type GripId } from './grips.ts';

/** A press that moves less than this is a tap, and must not snap a typed value to the grid. */
const TAP = 3;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

interface Drag {
  readonly id: GripId;
  readonly scene: Scene;
  readonly guess: Guess;
  readonly pressedAt: Vec;
  /** From the pointer to the handle, so that it does not jump when taken off centre. */
  readonly offset: Vec;
  /** The handle that a tap passes the focus to, when several are stacked. */
  readonly beneath?: GripId;
  hasMoved: boolean;
}

const worldAt = (point: Vec) => toWorld(stageViewportOf(getState()), point);

function dragTo(drag: Drag, point: Vec): void {
  drag.hasMoved ||= distance(point, drag.pressedAt) >= TAP;
  if (!drag.hasMoved) return;
  if (!getState().dragging) setState({ dragging: true });
  const state = getState();
  const [from, to, step] = [
    worldAt(add(drag.pressedAt, drag.offset)),
    worldAt(add(point, drag.offset)),
    snapStepOf(state),
  ];
  if (drag.id === 'guess') setState({ guess: { ...state.guess, end: snapPoint(to, step) } });
  else preview(dragEdit(drag.scene, drag.id, { from, to, step, fromSphere2: isFromSphere2(state.view) }));
}

function moveCamera(from: Vec, to: Vec, factor: number): void {
  const camera = panned(getState().camera, subtract(worldAt(from), worldAt(to)));
  setState({ camera: zoomed(camera, factor, worldAt(from)) });
}

/** Returns the function that detaches them again. */
export function attachPointerGestures(surface: HTMLElement): () => void {
  const pointers = new Map<number, Vec>();
  let drag: Drag | null = null;
  let isPanning = false;
  let corner = vec(0, 0);

  const pointOf = ({ clientX, clientY }: MouseEvent) => subtract(vec(clientX, clientY), corner);
  const findCorner = () => (corner = surface.getBoundingClientRect());
  const handleOf = (id?: GripId) => surface.querySelector<HTMLElement>(`[data-grip="${id}"]`);

  function begin(point: Vec): void {
    const stack = gripsAt(gripsOf(getState()), point);
    const focused = stack.findIndex(({ id }) => handleOf(id) === document.activeElement);
    const grip = stack[Math.max(0, focused)];
    // This also finishes any half-typed field before the drag starts.
    (handleOf(grip?.id) ?? surface).focus({ preventScroll: true });
    const { scene, guess, view } = getState();
    if (!grip && !(isEditable(view, 'vx1') && isEditable(view, 'vy1'))) return;
    const offset = grip && !grip.isParked ? subtract(grip.at, point) : vec(0, 0);
    const beneath = focused < 0 ? undefined : stack[(focused + 1) % stack.length]?.id;
    drag = { id: grip?.id ?? 'target', scene, guess, pressedAt: point, offset, beneath, hasMoved: !grip };
    dragTo(drag, point);
  }

  function abandon(): void {
    if (!drag) return;
    setState({ guess: drag.guess, dragging: false });
    drag = null;
    cancel();
  }

  function finish(): void {
    if (drag && !drag.hasMoved) handleOf(drag.beneath)?.focus({ preventScroll: true });
    if (drag) settle();
    drag = null;
    setState({ dragging: false });
  }

  function onDown(event: PointerEvent): void {
    event.preventDefault();
    if (pointers.size >= 2) return;
    findCorner();
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    isPanning = pointers.size > 1 || event.button !== 0 || getState().panning;
    // The first finger of a pinch has already aimed; that was not meant.
    if (isPanning) abandon();
    else begin(pointOf(event));
  }

  function onUp({ pointerId }: PointerEvent): void {
    if (pointers.delete(pointerId)) finish();
  }

  function onMove(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    // The button came up somewhere that we were not told about.
    if (event.pointerType === 'mouse' && event.buttons === 0) return onUp(event);
    pointers.set(event.pointerId, to);
    if (drag) return dragTo(drag, to);
    if (!isPanning) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) moveCamera(from, to, 1);
    else
      moveCamera(
        midpoint(from, other),
        midpoint(to, other),
        Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)),
      );
  }

  function onWheel(event: WheelEvent): void {
    // In a course page the wheel belongs to the page.
    if (getState().view.embedded && !event.ctrlKey) return;
    event.preventDefault();
    if (drag) return;
    findCorner();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    moveCamera(
      pointOf(event),
      pointOf(event),
      Math.exp(-Math.max(-300, Math.min(300, pixels)) * ZOOM_PER_WHEEL_PIXEL),
    );
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !drag) return;
    event.preventDefault();
    abandon();
  }

  function onBlur(): void {
    pointers.clear();
    finish();
  }

  const stop = new AbortController();
  const { signal } = stop;
  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  for (const name of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    surface.addEventListener(name, onUp, { signal });
  // Without this the browser would move the focus to whatever is under the pointer.
  for (const name of ['mousedown', 'contextmenu'] as const)
    surface.addEventListener(name, (event) => event.preventDefault(), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('blur', onBlur, { signal });
  return () => {
    stop.abort();
    finish();
  };
}
