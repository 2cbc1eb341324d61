// Keys act on the stage only when it has the focus, or nothing else could want them.
import { getState } from '../../../store/hooks.ts';
import { isWithin, OVERLAYS } from '../../../ui/use-window-event.ts';

const STAGE = '[data-stage]';
/** What is typed in, or moved through, with the keys. */
const CONTROLS = `input:not([type=checkbox]), select, textarea, [role=tab], ${OVERLAYS}`;
/** They scroll. A lesson's card takes the focus by itself, and asks for the stage to be used. */
const PANELS = 'aside:not([data-leads-stage])';

/** A press on what takes no focus leaves it on the body, yet the browser scrolls from where the press was. */
let lastPressed: EventTarget | null = null;
addEventListener('pointerdown', ({ target }) => (lastPressed = target), true);

export function isForStage(event: KeyboardEvent): boolean {
  if (isWithin(event, CONTROLS)) return false;
  const { presentation, layout } = getState();
  const place = event.target === document.body ? lastPressed : event.target;
  const isIn = (selector: string) => place instanceof Element && place.closest(selector) !== null;
  if (isIn(STAGE) || presentation.isOn) return true;
  for (let box = place instanceof Element ? place : null; box; box = box.parentElement)
    if (box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === 'auto') return false;
  const { scrollHeight, clientHeight } = document.documentElement;
  return !isIn(PANELS) && !layout.embedded && scrollHeight <= clientHeight;
}
