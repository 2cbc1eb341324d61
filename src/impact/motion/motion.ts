// A whole story in time and space: from a while before its first impact to a while after its last, or to the
// next meeting, which it does not go past because nothing is given of that impact.
import { cross, least, mean, pairs } from 'd3-array';
import { clamp } from '../../math/range.ts';
import { length, advance, dot, ORIGIN, subtract } from '../../math/vector.ts';
import type { Pair } from '../../physics/types.ts';
import type { Timeline } from '../../scene/time.ts';
import { isNear } from '../cases/approximate.ts';
import type { Beat } from './beats.ts';
import { castStory, approachSpeed, positionAt, type Actor, type Cast, type Sizes } from './cast.ts';

export interface Meeting {
  readonly time: number;
  readonly actors: Pair<Actor>;
}

export interface StoryMotion extends Cast, Sizes {
  readonly beats: readonly Beat[];
  readonly start: number;
  readonly end: number;
  /** How far it is known: its end, or the impact at which it is cut short. */
  readonly horizon: number;
  /** It may come after the end. */
  readonly meeting?: Meeting;
}

/** Of a distance that is not given. */
const RADIUS = 0.13;
export const WALL_REACH = 0.75;
const SHARES = [1, 2, 4, 0.5, 0.25, 0.1];
/** In usual waits: how long a chain runs on, and the longest chase that is shown to its end. */
const [RUN_ON, LONGEST_CHASE] = [3, 12];
/** Of the rest of the story, so that the first approach can be seen beside a long chase. */
const LEAST_LEAD = 0.16;

/** When neighbours in a line next meet after a time, or with `way` −1 last met before it. */
function findMeeting({ actors }: Cast, time: number, way: 1 | -1): Meeting | undefined {
  const velocityOf = ({ legs }: Actor) => (way > 0 ? legs.at(-1) : legs[0])?.velocity?.x ?? 0;
  const meetings = pairs(actors).flatMap(([left, right]) => {
    const [one, other] = [velocityOf(left), velocityOf(right)];
    const gap = positionAt(right, time).x - positionAt(left, time).x;
    const closes = (one - other) * way > 0 && !isNear(one, other);
    return closes ? { time: time + gap / (one - other), actors: [left, right] as const } : [];
  });
  return least(meetings, (meeting) => meeting.time * way);
}

/** In the plane, a sphere that comes back to a wall. */
function findReturn({ actors }: Cast, time: number, { radius, distance }: Sizes): Meeting | undefined {
  const meetings = cross(actors, actors).flatMap(([sphere, wall]) => {
    const { velocity = ORIGIN } = sphere.legs.at(-1) ?? {};
    const offset = subtract(wall.legs[0].at, positionAt(sphere, time));
    const closing = wall.line ? dot(velocity, wall.line) : 0;
    if (!wall.line || closing <= length(velocity) * 1e-9) return [];
    const wait = (dot(offset, wall.line) - radius) / closing;
    const isOnWall = wait > 0 && length(advance(offset, velocity, -wait)) < WALL_REACH * distance;
    return isOnWall ? { time: time + wait, actors: [sphere, wall] as const } : [];
  });
  return least(meetings, (meeting) => meeting.time);
}

const isInOrder = ({ actors, times }: Cast, start: number, slack: number) =>
  [start, ...times].every((time) =>
    pairs(actors).every(([left, right]) => positionAt(left, time).x <= positionAt(right, time).x + slack),
  );

export function planMotion(beats: readonly Beat[], isOblique: boolean): StoryMotion {
  const given = beats.flatMap(
    ({ wait, before: [first] }) => (wait && first?.velocity && wait * length(first.velocity)) || [],
  );
  const distance = mean(given) ?? 1;
  const sizes = { distance, radius: isOblique ? RADIUS * Math.min(distance, ...given) : 0 };
  const speeds = beats[0]?.before.map(({ velocity = ORIGIN }) => length(velocity)) ?? [];
  const closing = beats[0] && approachSpeed(beats[0]);
  const approach =
    distance / (((isOblique || !closing || closing < 0) && Math.max(...speeds)) || Math.abs(closing || 1));

  // A chosen distance must not put anything in the way of an earlier part of the story.
  const shares = beats.reduce<number[]>((chosen, _, index) => {
    const isClear = (share: number) =>
      isInOrder(
        castStory(beats.slice(0, index + 1), sizes, [...chosen, share]),
        -approach / 2,
        distance * 1e-9,
      );
    return [...chosen, (index > 0 && !isOblique && SHARES.find(isClear)) || 1];
  }, []);
  const cast = castStory(beats, sizes, shares);
  const { times, isCutShort } = cast;

  const last = times.at(-1) ?? 0;
  const usual = Math.max(approach, last / Math.max(1, times.length - 1));
  const isOpen = isCutShort || times.length === 0;
  const meeting = isOpen ? undefined : isOblique ? findReturn(cast, last, sizes) : findMeeting(cast, last, 1);
  const chase = meeting ? (meeting.time - last) / usual : Infinity;
  const runOn = times.length > 1 && !isOblique && !isCutShort ? RUN_ON : 1;
  // A chase that is too long is shown less and less, so that the picture never jumps as a letter slides.
  const isShown = chase <= (isOblique ? 1 : LONGEST_CHASE);
  const end =
    meeting && isShown
      ? meeting.time
      : last + usual * Math.max(runOn, isOblique ? 0 : LONGEST_CHASE ** 2 / chase);

  const crossing = isOblique || times.length === 0 ? undefined : findMeeting(cast, 0, -1)?.time;
  const lead = Math.max(approach, LEAST_LEAD * end);
  const start = times.length === 0 ? 0 : -Math.min(lead, crossing && crossing < 0 ? -0.8 * crossing : lead);
  return { ...cast, ...sizes, beats, start, end, meeting, horizon: isCutShort ? last : end };
}

/** The clock runs from 0 to 1. */
export const shareOfStory = ({ start, end }: StoryMotion, time: number): number =>
  (time - start) / (end - start);

export function timeInStory(motion: StoryMotion, share: number): number {
  const { times, start, end } = motion;
  return (
    times.find((time) => shareOfStory(motion, time) === share) ??
    (share === 1 ? end : start + share * (end - start))
  );
}

/** The times at which an actor's path has an end or a corner. */
export const cornerTimes = ({ legs }: Actor, { start, horizon }: StoryMotion): number[] => [
  start,
  ...legs.slice(1).map(({ from }) => from),
  horizon,
];

/** The impact that comes next, or that is happening. */
export const nextBeat = ({ beats, times }: StoryMotion, time: number): Beat | undefined =>
  times.length === 0 ? beats[0] : beats[times.findIndex((each) => each >= time)];

/** How long it takes to play, in seconds: for one impact, and for each further one. */
const PLAYING = { first: 3, further: 2.5, most: 12 };

/** It marks the impact on screen, or the one that it may not go past. */
export function timeStory(motion: StoryMotion, shown: number, isStill = false): Timeline {
  if (isStill) return { end: 1, canPlay: false, stopsAtImpact: false };
  const { times, isCutShort, beats } = motion;
  const impacts = times.map((time) => shareOfStory(motion, time));
  return {
    end: 1,
    impacts,
    t0: isCutShort ? impacts.at(-1) : impacts[shown],
    stopsAtImpact: isCutShort,
    canPlay: !!beats[0] && approachSpeed(beats[0]) !== undefined,
    seconds: Math.min(PLAYING.most, PLAYING.first + PLAYING.further * Math.max(0, times.length - 1)),
  };
}

/** From 0 at the impact before this one, through a half at this one, to 1 at the next. */
export function shareAround({ times, start, end }: StoryMotion, index: number, time: number): number {
  const [from = start, at = end, to = end] = [times[index - 1], times[index], times[index + 1]];
  const share = time === at ? 0 : (time - at) / (time < at ? at - from : to - at);
  return (clamp(share, { min: -1, max: 1 }) + 1) / 2;
}
