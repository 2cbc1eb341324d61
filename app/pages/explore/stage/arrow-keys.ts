// Arrow keys move the focused handle, or else sphere 1. A press is one step; a held key glides.
import { stepped } from '../../../../src/math/snap.ts';
import { add, ORIGIN, scale, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { isYDown } from '../../../../src/scene/fields.ts';
import { HANDLE_FIELDS, nudgeEdit } from '../../../../src/scene/handles.ts';
import { moveCamera } from '../../../store/camera.ts';
import { getState } from '../../../store/hooks.ts';
import { setGuess } from '../../../store/prediction.ts';
import { cancel, commit, preview } from '../../../store/scene.ts';
import { selectIsEditable, selectScene, selectSnapStep, selectViewport } from '../../../store/selectors.ts';
import { isWithin, OVERLAYS } from '../../../ui/use-window-event.ts';
import { worldAt } from './drag.ts';
import type { HandlePlace } from './handle-places.ts';

const HEADINGS: Record<string, Vec> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};
const USES_ARROWS = `input:not([type=checkbox]), select, textarea, [role=tab], ${OVERLAYS}`;
const GLIDE_DELAY_MS = 250;
const GLIDE_PIXELS_PER_SECOND = 160;
const COARSE = { step: 10, glide: 3 };

function nudge(id: HandlePlace['id'], steps: Vec): void {
  const state = getState();
  const [scene, step, { end }] = [selectScene(state), selectSnapStep(state), state.prediction.guess];
  const up = isYDown(scene.values) ? -steps.y : steps.y;
  if (state.camera.panning)
    moveCamera(
      subtract(
        worldAt(scale(vec(steps.x, -steps.y), 2 * step * selectViewport(state).scale.x)),
        worldAt(ORIGIN),
      ),
    );
  else if (id === 'guess')
    setGuess({ end: end && vec(stepped(end.x, step, steps.x), stepped(end.y, step, up), end.z) });
  else if (HANDLE_FIELDS[id].every((field) => selectIsEditable(state, field)))
    preview(nudgeEdit(scene, id, steps, { step, arrowTime: state.camera.scales.arrowTime }));
}

/** Returns the function that detaches them again. */
export function attachArrowKeys(): () => void {
  const held = new Map<string, Vec>();
  let id: HandlePlace['id'] = 'sphere1';
  let isCoarse = false;
  let frame = 0;

  function glideFrom(start: number): void {
    let [last, owed] = [start + GLIDE_DELAY_MS, 0];
    frame = requestAnimationFrame(function tick(now) {
      if (now > last) {
        const state = getState();
        const pixels =
          (Math.min(100, now - last) / 1000) * GLIDE_PIXELS_PER_SECOND * (isCoarse ? COARSE.glide : 1);
        owed += pixels / (selectSnapStep(state) * selectViewport(state).scale.x);
        if (owed >= 1) nudge(id, scale([...held.values()].reduce(add, ORIGIN), Math.floor(owed)));
        [last, owed] = [now, owed % 1];
      }
      frame = requestAnimationFrame(tick);
    });
  }

  function release(end = commit): void {
    if (held.size === 0) return;
    held.clear();
    cancelAnimationFrame(frame);
    end();
  }

  function onDown(event: KeyboardEvent): void {
    // While presenting, plain arrows are a clicker's, and Shift takes their place.
    const isPresenting = getState().presentation.isOn;
    isCoarse = event.shiftKey && !isPresenting;
    if (event.key === 'Escape' && held.size > 0) {
      event.preventDefault();
      return release(cancel);
    }
    // macOS sends no keyup for other keys while Command is down.
    if (event.metaKey) return release();
    const heading = HEADINGS[event.key];
    if (!heading || event.ctrlKey || event.altKey || isWithin(event, USES_ARROWS)) return;
    if (isPresenting && !event.shiftKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (held.size === 0) {
      id = (document.activeElement?.getAttribute('data-handle') ?? 'sphere1') as HandlePlace['id'];
      glideFrom(performance.now());
    }
    held.set(event.key, heading);
    nudge(id, scale(heading, isCoarse ? COARSE.step : 1));
  }

  function onUp(event: KeyboardEvent): void {
    isCoarse &&= event.shiftKey;
    if (held.size === 1 && held.has(event.key)) release();
    else held.delete(event.key);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  addEventListener('keydown', onDown, options);
  addEventListener('keyup', onUp, options);
  addEventListener('blur', () => release(), { signal: stop.signal });
  document.addEventListener('visibilitychange', () => release(), options);
  return () => {
    stop.abort();
    release();
  };
}
