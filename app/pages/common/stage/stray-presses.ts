import { OVERLAYS } from '../../../ui/use-window-event.ts';

/** The usual limits of a double click, in milliseconds and pixels. */
const DOUBLE = { ms: 400, pixels: 12 };

/**
 * Keeps from the stage two presses that were not meant for it: one that only dismisses a menu, and the second
 * half of a double click whose first half closed what was covering it. Returns the function that stops this.
 */
export function ignoreStrayPresses(surface: HTMLElement): () => void {
  let onOverlay: PointerEvent | undefined;

  function onDown(event: PointerEvent): void {
    const target = event.target as Element;
    const isSecondHalf =
      onOverlay &&
      event.timeStamp - onOverlay.timeStamp < DOUBLE.ms &&
      Math.hypot(event.clientX - onOverlay.clientX, event.clientY - onOverlay.clientY) < DOUBLE.pixels;
    if (surface.contains(target) && (isSecondHalf || document.querySelector(':popover-open')))
      event.stopPropagation();
    onOverlay = target.closest(`${OVERLAYS}, [role=status], [role=alert], [role=note]`) ? event : undefined;
  }

  addEventListener('pointerdown', onDown, true);
  return () => removeEventListener('pointerdown', onDown, true);
}
