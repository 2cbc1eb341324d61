// A letter's slider. Its track runs from 0 to 1, and is to scale except that a short stretch is widened to hold
// its name. The thumb takes round values, and is drawn to a boundary when it comes near.
import { cumsum, pairs, sum } from 'd3-array';
import { Exact } from '../../math/exact.ts';
import { clamp } from '../../math/range.ts';
import { roundStep, snap } from '../../math/snap.ts';
import { boundsOfLetter } from '../wording.ts';
import { isNear } from './approximate.ts';
import { isWithinStretches } from './cases.ts';
import type { FreeLetter } from './free-letters.ts';
import type { TriedLetter } from './tried.ts';

export interface Track {
  readonly letter: FreeLetter;
  /** The cuts, then the end of the track if the letter has no greatest value. */
  readonly knots: readonly Exact[];
  /** Where each stands on the track. */
  readonly places: readonly number[];
}

/** Of an even share of the track. */
const NARROWEST = 0.75;
const PULL = 0.018;
const STEPS = 100;

/** With `isPlain`, the track has its two ends alone, and gives no boundary away. */
export function layOutTrack(letter: TriedLetter, isPlain: boolean): Track {
  const { cuts, afterCut } = letter.cases;
  const reach = Math.max(2 * (cuts.at(-1)?.toNumber() ?? 0) || 4, 2 * letter.initial.toNumber());
  const top = Exact.of(roundStep(Math.max(reach, letter.value.toNumber())));
  const all = afterCut.length === cuts.length ? [...cuts, top] : cuts;
  const knots = isPlain ? all.filter((_, place) => place === 0 || place === all.length - 1) : all;

  const sizes = pairs(
    knots.map((knot) => knot.toNumber()),
    (from, to) => to - from,
  );
  const widths = sizes.map((size) => Math.max(size / sum(sizes), NARROWEST / sizes.length));
  return { letter, knots, places: [0, ...cumsum(widths)].map((place) => place / sum(widths)) };
}

function stretchOfTrack({ knots, places }: Track, index: number) {
  const at = Math.max(0, Math.min(index, knots.length - 2));
  const [from = 0, to = 1] = knots.slice(at).map((knot) => knot.toNumber());
  const [start = 0, end = 1] = places.slice(at);
  const rate = (to - from) / (end - start);
  return { from, to, start, rate, step: roundStep(rate / STEPS) };
}

export function placeOnTrack(track: Track, value: number): number {
  const { from, start, rate } = stretchOfTrack(
    track,
    track.knots.findLastIndex((knot) => knot.toNumber() <= value),
  );
  return start + (value - from) / rate;
}

const isAllowed = ({ letter }: Track, value: Exact) =>
  isWithinStretches([boundsOfLetter(letter.variable)], value.toNumber());

export function valueOnTrack(track: Track, place: number): Exact {
  const knot = track.knots[track.places.findIndex((each) => Math.abs(each - place) < PULL)];
  if (knot && isAllowed(track, knot)) return knot;
  const { from, to, start, rate, step } = stretchOfTrack(
    track,
    track.places.findLastIndex((each) => each <= place),
  );
  return Exact.of(snap(clamp(from + (place - start) * rate, { min: from + step, max: to - step }), step));
}

/** By whole steps, stopping at a boundary on the way. */
export function stepOnTrack(track: Track, value: Exact, count: number): Exact {
  const [at, way] = [value.toNumber(), Math.sign(count)];
  const index = track.knots.findLastIndex((knot) => (way > 0 ? knot.toNumber() <= at : knot.toNumber() < at));
  const { from, to, step } = stretchOfTrack(track, index);
  const passed = (way > 0 ? Math.floor : Math.ceil)(at / step + way * 1e-6);
  const next = snap((passed + count) * step, step);
  if (next > from && next < to && !isNear(next, way > 0 ? to : from)) return Exact.of(next);
  const knot = track.knots[way > 0 ? index + 1 : index];
  return knot && isAllowed(track, knot) ? knot : value;
}
