// Where a story's bodies and walls stand. The first impact is at time 0. Each later one comes when its bodies meet,
// or after a given distance, or else after a chosen one; whatever is new to it is put where it must then be. In a
// line the bodies are points, as the solver has them. In the plane they have a radius, to show a line of centres.
import {
  add,
  advance,
  atAngle,
  direction,
  dot,
  length,
  ORIGIN,
  scale,
  subtract,
  type Vec,
} from '../../math/vector.ts';
import type { Beat, Movement } from './beats.ts';

export interface Leg extends Movement {
  readonly from: number;
  readonly at: Vec;
}

/** A sphere, or a wall: that has no number, and faces against `line`. */
export interface Actor {
  readonly number?: number;
  readonly line?: Vec;
  /** The first reaches back in time too. */
  readonly legs: [Leg, ...Leg[]];
  /** A piece is seen only after its burst, and a sphere that had stuck to what bursts only until then. */
  since?: number;
  until?: number;
}

export interface Cast {
  /** In a line, from left to right. */
  readonly actors: readonly Actor[];
  /** Of the impacts that are reached. */
  readonly times: readonly number[];
  /** What follows the last of those is unknown or hidden. */
  readonly isCutShort: boolean;
}

export interface Sizes {
  /** Of a distance that is not given. */
  readonly distance: number;
  /** 0 in a line. */
  readonly radius: number;
}

/** At an impact, the leg that ends there. */
export const legAt = ({ legs }: Actor, time: number): Leg =>
  legs.findLast(({ from }) => from < time) ?? legs[0];

export const isPresent = ({ since = -Infinity, until = Infinity }: Actor, time: number): boolean =>
  time > since && time <= until;

export function positionAt(actor: Actor, time: number): Vec {
  const { at, from, velocity = ORIGIN } = legAt(actor, time);
  return advance(at, velocity, time - from);
}

/** Undefined while a velocity is unknown. A burst needs no approach, so its fastest piece sets its pace. */
export function approachSpeed({ before, after, line, bursts }: Beat): number | undefined {
  const [first, second = { velocity: ORIGIN }] = before;
  if (bursts)
    return (
      first?.velocity &&
      (Math.max(...[first, ...after].map(({ velocity = ORIGIN }) => length(velocity))) || 1)
    );
  return first?.velocity && second.velocity && dot(subtract(first.velocity, second.velocity), line);
}

/** From left to right. Each starts on the side of the first that it will fly off to. */
function listPieces(own: Actor, { numbers, before, after }: Beat, radius: number, since?: number): Actor[] {
  const ways = after.map(({ velocity }, place) =>
    velocity
      ? subtract(velocity, before[0]?.velocity ?? ORIGIN)
      : atAngle(Math.PI * (1 + (2 * place) / after.length)),
  );
  const pieces = numbers.map((number, place) => {
    const way = ways[place] ?? ORIGIN;
    const offset = scale(subtract(direction(way), direction(ways[0] ?? ORIGIN)), 1.1 * radius);
    const [first = own.legs[0], ...rest] = own.legs.map((leg) => ({ ...leg, at: add(leg.at, offset) }));
    return { way, actor: place === 0 ? own : { number, since, legs: [first, ...rest] as Actor['legs'] } };
  });
  return pieces.toSorted((one, other) => one.way.x - other.way.x).map(({ actor }) => actor);
}

/** `shares` are the chosen distances, as multiples of the usual one. */
export function castStory(
  beats: readonly Beat[],
  { distance, radius }: Sizes,
  shares: readonly number[],
): Cast {
  const [actors, times] = [[] as Actor[], [] as number[]];
  const numbered = (number?: number) => actors.find((actor) => number && actor.number === number);
  let [now, isCutShort, isOver] = [0, false, false];

  for (const [index, beat] of beats.entries()) {
    const {
      numbers,
      before: [first, second],
      after,
      line,
    } = beat;
    if (!first) continue;
    const own: Actor = numbered(numbers[0]) ?? {
      number: numbers[0],
      legs: [{ ...first, from: 0, at: ORIGIN }],
    };
    if (index === 0) actors.push(own);

    const side = line.x < 0 ? -1 : 1;
    const group = first.spheres.map((number) => actors.indexOf(numbered(number) ?? own));
    const edge = side > 0 ? Math.max(...group) : Math.min(...group);
    const neighbour = radius === 0 ? actors[edge + side] : undefined;
    const other = second ? numbered(numbers[1]) : !beat.bursts && neighbour?.line ? neighbour : undefined;

    const [closing = 0, reach] = [approachSpeed(beat), second ? 2 * radius : radius];
    const gap = other && dot(subtract(positionAt(other, now), positionAt(own, now)), line) - reach;
    isOver ||= isCutShort || closing <= 0;
    if (!isOver) {
      const chosen = index === 0 ? 0 : (beat.wait ?? ((shares[index] ?? 1) * distance) / closing);
      times.push((now += gap === undefined ? chosen : Math.max(0, gap) / closing));
    }

    if (beat.bursts) {
      const since = index === 0 ? undefined : isOver ? Infinity : now;
      const joined = actors.filter(({ number = 0 }) => first.spheres.includes(number));
      for (const each of joined) if (each !== own) each.until = since;
      const pieces = listPieces(own, beat, radius, since).flatMap((piece) =>
        piece === own ? joined : piece,
      );
      actors.splice(actors.indexOf(joined[0] ?? own), joined.length, ...pieces);
    } else if (!other) {
      // What is never reached stands clear of the rest.
      const from = isOver && radius === 0 ? (actors[edge] ?? own) : own;
      const at = advance(positionAt(from, now), line, isOver ? reach + distance : reach);
      const leg = { ...(second ?? { ...first, spheres: [], velocity: ORIGIN }), from: now, at };
      actors.splice(
        edge + Math.max(0, side),
        0,
        second ? { number: numbers[1], legs: [leg] } : { line, legs: [leg] },
      );
    }

    isCutShort ||= !isOver && after.some(({ velocity }) => !velocity);
    if (isOver || isCutShort) continue;
    for (const move of after)
      for (const actor of move.spheres.flatMap((number) => numbered(number) ?? []))
        actor.legs.push({ ...move, from: now, at: positionAt(actor, now) });
  }
  return { actors, times, isCutShort };
}
