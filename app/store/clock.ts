import { clamp } from '../../src/math/range.ts';
import { snap } from '../../src/math/snap.ts';
import { impactTimeOf, type Time } from '../../src/scene/time.ts';
import { selectRevealed, selectTimeAsNumber } from './selectors.ts';
import { getState, update } from './store.ts';

const STEP = { min: 0, max: 1 };
export const SCRUB_STEP = 0.01;
const SECONDS_PER_STEP = { normal: 3, slow: 12 };
/** The intro rests at its end for this share of a step, then hands the scene over at its start. */
const INTRO_REST = 0.25;

const impactTime = () => impactTimeOf(selectRevealed(getState()));
const now = () => selectTimeAsNumber(getState());

export const goTo = (time: Time): void => update('clock', { time, playing: false, isIntro: false });
export const setSlow = (slow: boolean): void => update('clock', { slow });

/** To a round time, or to t₀ itself when that is near. */
export function scrubTo(t: number): void {
  const t0 = impactTime();
  const isAtEnd = t <= 0 || t >= 1;
  goTo(
    t0 !== undefined && !isAtEnd && Math.abs(t - t0) < SCRUB_STEP * 0.95
      ? 'impact'
      : snap(clamp(t, STEP), SCRUB_STEP),
  );
}

/** To the next multiple of the step's size, stopping at t₀ on the way. */
export function stepBy(step: number): void {
  const [from, size, sign, t0] = [now(), Math.abs(step), Math.sign(step), impactTime()];
  const nearest = snap(from, size);
  const to = clamp((nearest - from) * sign > 1e-12 ? nearest : snap(nearest + step, size), STEP);
  goTo(t0 !== undefined && (t0 - from) * sign > 0 && (to - t0) * sign >= 0 ? 'impact' : to);
}

let frame = 0;

export function togglePlay(): void {
  cancelAnimationFrame(frame);
  if (getState().clock.playing) return update('clock', { playing: false, isIntro: false });
  const mustStopAtImpact = () => !selectRevealed(getState()).where;
  let t = now() >= 1 || (mustStopAtImpact() && now() === impactTime()) ? 0 : now();
  let last: number | undefined;

  function tick(stamp: number) {
    const {
      clock: { playing, slow, isIntro },
      display,
    } = getState();
    if (!playing) return;
    // A frame that comes late, as after a hidden tab, must not skip the collision.
    const seconds = Math.min(0.1, (stamp - (last ?? stamp)) / 1000);
    const [before, t0] = [t, impactTime()];
    last = stamp;
    t += seconds / SECONDS_PER_STEP[slow ? 'slow' : 'normal'];
    if (t0 !== undefined && t >= t0 && (mustStopAtImpact() || (display.pauseAtImpact && before < t0)))
      return goTo('impact');
    if (t >= (isIntro ? 1 + INTRO_REST : 1)) return goTo(isIntro ? 0 : 1);
    update('clock', { time: snap(Math.min(1, t), 0.001) });
    frame = requestAnimationFrame(tick);
  }

  update('clock', { playing: true });
  frame = requestAnimationFrame(tick);
}

export function playIntro(): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  togglePlay();
  update('clock', { isIntro: true });
}

export function endIntro(): void {
  if (getState().clock.isIntro) goTo(0);
}
