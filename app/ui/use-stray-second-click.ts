import { useRef, type MouseEvent } from 'react';

/** In pixels. Two quick taps further apart than this are meant for two things. */
const SAME_PLACE = 12;

/** Handlers that drop the second click of a double click when the first has moved something else under it. */
export function useStraySecondClick() {
  const first = useRef<{ target: EventTarget; x: number; y: number }>(null);
  function dropIfStray(event: MouseEvent) {
    const { target, detail, clientX: x, clientY: y } = event;
    if (detail === 1 && event.type === 'mousedown') first.current = { target, x, y };
    const start = first.current;
    if (detail < 2 || !start || target === start.target || Math.hypot(x - start.x, y - start.y) > SAME_PLACE)
      return;
    event.preventDefault();
    event.stopPropagation();
  }
  return { onMouseDownCapture: dropIfStray, onClickCapture: dropIfStray };
}
