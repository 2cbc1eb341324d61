import { clamp } from '../../src/math/range.ts';
import { roundStep, snap } from '../../src/math/snap.ts';
import type { Time } from '../../src/scene/time.ts';
import { selectTimeAsNumber, selectTimeline } from './selectors.ts';
import { getState, update } from './store.ts';

/** For the whole timeline. */
const USUAL_SECONDS = 3;
const SLOWER = 4;
/** The intro rests at its end for this share of the timeline, then hands the scene over at its start. */
const INTRO_REST = 0.25;

const impactTime = () => selectTimeline(getState()).t0;
const endTime = () => selectTimeline(getState()).end;
/** A round time near this share of the timeline. */
const stepOf = (share: number) => roundStep(Math.max(1e-300, endTime() * share));
const now = () => selectTimeAsNumber(getState());

export const goTo = (time: Time): void => update('clock', { time, playing: false, isIntro: false });
export const setSlow = (slow: boolean): void => update('clock', { slow });

/** To a round time, or to t₀ itself when that is near. */
export function scrubTo(t: number): void {
  const [t0, end, step] = [impactTime(), endTime(), stepOf(0.01)];
  if (t <= 0 || t >= end) return goTo(t <= 0 ? 0 : end);
  goTo(t0 !== undefined && Math.abs(t - t0) < step * 0.95 ? 'impact' : Math.min(end, snap(t, step)));
}

/** By about this share of the timeline, to a round time, stopping at t₀ on the way. */
export function stepBy(share: number): void {
  const [from, size, sign, t0] = [now(), stepOf(Math.abs(share)), Math.sign(share), impactTime()];
  const nearest = snap(from, size);
  const to = clamp((nearest - from) * sign > size * 1e-9 ? nearest : snap(nearest + sign * size, size), {
    min: 0,
    max: endTime(),
  });
  goTo(t0 !== undefined && (t0 - from) * sign > 0 && (to - t0) * sign >= 0 ? 'impact' : to);
}

let frame = 0;

export function togglePlay(): void {
  cancelAnimationFrame(frame);
  if (getState().clock.playing) return update('clock', { playing: false, isIntro: false });
  const mustStopAtImpact = () => selectTimeline(getState()).stopsAtImpact;
  let t = now() >= endTime() || (mustStopAtImpact() && now() === impactTime()) ? 0 : now();
  let last: number | undefined;

  function tick(stamp: number) {
    const {
      clock: { playing, slow, isIntro },
      explore: { display },
    } = getState();
    if (!playing) return;
    // A frame that comes late, as after a hidden tab, must not skip the collision.
    const seconds = Math.min(0.1, (stamp - (last ?? stamp)) / 1000);
    const [before, t0, end] = [t, impactTime(), endTime()];
    last = stamp;
    const { seconds: whole = USUAL_SECONDS, reachFrom } = selectTimeline(getState());
    t = Math.min(t + (end * seconds) / (slow ? SLOWER * whole : whole), reachFrom?.(t) ?? Infinity);
    const passed = (selectTimeline(getState()).impacts ?? [t0]).find(
      (each) => each !== undefined && before < each && t >= each,
    );
    if (display.pauseAtImpact && passed !== undefined) return goTo(passed === t0 ? 'impact' : passed);
    if (t0 !== undefined && t >= t0 && mustStopAtImpact()) return goTo('impact');
    if (t >= end * (isIntro ? 1 + INTRO_REST : 1)) return goTo(isIntro ? 0 : end);
    update('clock', { time: Math.min(end, snap(t, stepOf(reachFrom ? 1e-5 : 0.001))) });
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
