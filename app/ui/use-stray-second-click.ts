import { useRef, type MouseEvent } from 'react';

/** Handlers that drop the second click of a double click when the first has moved something else under it. */
export function useStraySecondClick() {
  const first = useRef<EventTarget>(null);
  function dropIfStray(event: MouseEvent) {
    if (event.detail === 1 && event.type === 'mousedown') first.current = event.target;
    if (event.detail < 2 || event.target === first.current) return;
    event.preventDefault();
    event.stopPropagation();
  }
  return { onMouseDownCapture: dropIfStray, onClickCapture: dropIfStray };
}
