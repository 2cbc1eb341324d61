// Which pointer drags, pans or pinches, for mouse, pen and finger alike.
import { distance, midpoint, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { selectSubject } from '../../../store/base-selectors.ts';
import { moveCamera, setDragging } from '../../../store/camera.ts';
import { getState } from '../../../store/hooks.ts';
import { selectLetsPageScroll, worldAt, type Gestures, type Press, type Pressable } from './gestures.ts';
import { ignoreStrayPresses } from './stray-presses.ts';

/** A press that moves less than this is a tap, and must not snap a typed value to the grid. */
const TAP = 3;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
/** The two fingers of a pinch land about together, before the first has gone anywhere. */
const PINCH = { ms: 200, pixels: 10 };

const shiftView = (from: Vec, to: Vec, factor: number) =>
  moveCamera(subtract(worldAt(from), worldAt(to)), factor, worldAt(from));

/** Returns the function that detaches them again. */
export function attachPointerGestures<Handle extends Pressable>(
  surface: HTMLElement,
  gestures: Gestures<Handle>,
): () => void {
  const pointers = new Map<number, Vec>();
  let first = { type: '', time: 0 };
  /** `travel` is the furthest that the pointer has been from its press, in pixels. */
  let drag: { press: Press; pressedAt: Vec; isAim: boolean; travel: number } | null = null;
  /** The handle that a tap passes the focus to, when several are stacked. */
  let beneath: string | undefined;
  let isPanning = false;
  let corner = vec(0, 0);

  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }) =>
    subtract(vec(clientX, clientY), corner);
  const findCorner = () => (corner = surface.getBoundingClientRect());
  const buttonOf = (id?: string) => surface.querySelector<HTMLElement>(`[data-handle="${id}"]`);

  const isHosts = (point: Vec) =>
    selectLetsPageScroll(getState()) && !getState().camera.panning && gestures.handlesAt(point).length === 0;

  function begin(point: Vec): void {
    const stack = gestures.handlesAt(point);
    const focused = stack.findIndex(({ id }) => buttonOf(id) === document.activeElement);
    const handle = stack[Math.max(0, focused)];
    // This also finishes any half-typed field before the drag starts.
    (buttonOf(handle?.id) ?? surface).focus({ preventScroll: true });
    beneath = focused < 0 ? undefined : stack[(focused + 1) % stack.length]?.id;
    const press = gestures.press(handle, point);
    isPanning = press === 'pan';
    drag = press && press !== 'pan' ? { press, pressedAt: point, isAim: !handle, travel: 0 } : null;
    move(point);
  }

  const isTap = () => drag !== null && !drag.isAim && drag.travel < TAP;

  function move(point: Vec): void {
    if (!drag) return;
    drag.travel = Math.max(drag.travel, distance(point, drag.pressedAt));
    if (isTap()) return;
    setDragging(true);
    drag.press.move(point);
  }

  function abandon(): void {
    drag?.press.abandon();
    setDragging(false);
    drag = null;
  }

  function finish(): void {
    setDragging(false);
    drag?.press.finish(isTap());
    if (isTap()) buttonOf(beneath)?.focus({ preventScroll: true });
    drag = null;
  }

  function isPinch({ pointerType, timeStamp }: PointerEvent): boolean {
    if (pointers.size !== 1 || pointerType !== 'touch' || first.type !== 'touch') return false;
    const [isSoon, isStill] = [timeStamp - first.time < PINCH.ms, !drag || drag.travel < PINCH.pixels];
    return !drag || (isStill && (drag.isAim || isSoon));
  }

  function onDown(event: PointerEvent): void {
    findCorner();
    const point = pointOf(event);
    if (event.pointerType === 'touch' && isHosts(point)) return;
    event.preventDefault();
    // The hand that holds a pen lands first.
    if (event.pointerType === 'pen' && first.type === 'touch') {
      abandon();
      pointers.clear();
    }
    // Any other second pointer is a palm or a stray finger.
    if (pointers.size > 0 && !isPinch(event)) return;
    if (pointers.size === 0) first = { type: event.pointerType, time: event.timeStamp };
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    isPanning = pointers.size > 1 || event.button !== 0 || getState().camera.panning;
    // The first finger of a pinch has already aimed; that was not meant.
    if (isPanning) abandon();
    else begin(point);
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
    if (drag) return move(to);
    if (!isPanning) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) shiftView(from, to, 1);
    else
      shiftView(
        midpoint(from, other),
        midpoint(to, other),
        Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)),
      );
  }

  function onWheel(event: WheelEvent): void {
    const isZoom = event.ctrlKey && selectSubject(getState()).hasCamera;
    if (selectLetsPageScroll(getState()) && !isZoom) return;
    event.preventDefault();
    if (drag) return;
    findCorner();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    shiftView(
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
  // The browser would move the focus, open its menu, or on Linux paste with the middle button.
  for (const name of ['mousedown', 'mouseup', 'auxclick', 'contextmenu'] as const)
    surface.addEventListener(name, (event) => event.preventDefault(), { signal });
  // Where the surface lets the page scroll, a finger that has taken something must not.
  surface.addEventListener(
    'touchstart',
    (event) => pointers.size > 0 && event.cancelable && event.preventDefault(),
    { signal, passive: false },
  );
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('blur', onBlur, { signal });
  const stopGuard = ignoreStrayPresses(surface);
  return () => {
    stop.abort();
    stopGuard();
    finish();
  };
}
