// Arrow keys move the focused handle, or else the page's usual one. A press is one step; a held key glides.
import { add, ORIGIN, scale, subtract, vec, type Vec } from '../../../../src/math/vector.ts';
import { moveCamera } from '../../../store/camera.ts';
import { cancel, commit } from '../../../store/editing.ts';
import { getState } from '../../../store/hooks.ts';
import { selectSnapStep, selectViewport } from '../../../store/selectors.ts';
import { worldAt, type Nudge } from './gestures.ts';
import { isForStage } from './stage-keys.ts';

const HEADINGS: Record<string, Vec> = {
  ArrowLeft: vec(-1, 0),
  ArrowRight: vec(1, 0),
  ArrowUp: vec(0, 1),
  ArrowDown: vec(0, -1),
};

const GLIDE_DELAY_MS = 250;
const GLIDE_PIXELS_PER_SECOND = 160;
const COARSE = { step: 10, glide: 3 };

function pan(steps: Vec): void {
  const pixels = 2 * selectSnapStep(getState()) * selectViewport(getState()).scale.x;
  moveCamera(subtract(worldAt(scale(vec(steps.x, -steps.y), pixels)), worldAt(ORIGIN)));
}

/** Returns the function that detaches them again. */
export function attachArrowKeys(nudgeHandle: Nudge): () => void {
  const held = new Map<string, Vec>();
  let id: string | undefined;
  let isCoarse = false;
  let frame = 0;

  const nudge = (steps: Vec) => (getState().camera.panning ? pan(steps) : nudgeHandle(id, steps));

  function glideFrom(start: number): void {
    let [last, owed] = [start + GLIDE_DELAY_MS, 0];
    frame = requestAnimationFrame(function tick(now) {
      if (now > last) {
        const state = getState();
        const pixels =
          (Math.min(100, now - last) / 1000) * GLIDE_PIXELS_PER_SECOND * (isCoarse ? COARSE.glide : 1);
        owed += pixels / (selectSnapStep(state) * selectViewport(state).scale.x);
        if (owed >= 1) nudge(scale([...held.values()].reduce(add, ORIGIN), Math.floor(owed)));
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
    if (!heading || event.ctrlKey || event.altKey || !isForStage(event)) return;
    if (isPresenting && !event.shiftKey) return;
    event.preventDefault();
    if (event.repeat) return;
    if (held.size === 0) {
      id = document.activeElement?.getAttribute('data-handle') ?? undefined;
      glideFrom(performance.now());
    }
    held.set(event.key, heading);
    nudge(scale(heading, isCoarse ? COARSE.step : 1));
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
