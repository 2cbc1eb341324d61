import { clamp } from '../../src/math/range.ts';
import { snap } from '../../src/math/snap.ts';
import { solutionOf, timeAsNumber } from '../../src/scene/study.ts';
import { REVEAL, revealOf, type Time } from '../../src/scene/view.ts';
import { setView } from './navigation.ts';
import { timeOf } from './selectors.ts';
import { getState, setState } from './store.ts';

const STEP = { min: 0, max: 1 };
export const SCRUB_STEP = 0.01;
const SECONDS_PER_STEP = { normal: 3, slow: 12 };

const impactTime = () => solutionOf(getState().scene).impact?.t0;
const now = () => timeAsNumber(getState().scene, timeOf(getState()));

export function goTo(time: Time): void {
  setState({ playing: false });
  setView({ time });
}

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
  if (getState().playing) return setState({ playing: false });
  const mustStopAtImpact = () => revealOf(getState().view) < REVEAL.where;
  let t = now() >= 1 || (mustStopAtImpact() && now() === impactTime()) ? 0 : now();
  let last: number | undefined;

  function tick(stamp: number) {
    const { playing, slow, view } = getState();
    if (!playing) return;
    // A frame that comes late, as after a hidden tab, must not skip the collision.
    const seconds = Math.min(0.1, (stamp - (last ?? stamp)) / 1000);
    const [before, t0] = [t, impactTime()];
    last = stamp;
    t += seconds / SECONDS_PER_STEP[slow ? 'slow' : 'normal'];
    if (t0 !== undefined && t >= t0 && (mustStopAtImpact() || (view.pauseAtImpact && before < t0)))
      return goTo('impact');
    if (t >= 1) return goTo(1);
    setView({ time: snap(t, 0.001) });
    frame = requestAnimationFrame(tick);
  }
  setState({ playing: true });
  frame = requestAnimationFrame(tick);
}
