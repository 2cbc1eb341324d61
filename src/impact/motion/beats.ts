// A story in floating point, from what is revealed of it, at the values that its letters are tried at.
import { atAngle, direction, length, ORIGIN, subtract, vec, type Vec } from '../../math/vector.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import { bodyNumbered, velocitiesOf } from '../../physics/impact/pose.ts';
import type { VelocityName } from '../../physics/impact/story.ts';
import { approximateFormula, wholeFormula, type RoughValues } from '../cases/approximate.ts';
import { plainValue } from '../cases/free-letters.ts';
import type { TriedStory } from '../cases/tried.ts';
import { halfOf } from '../figure/layout.ts';
import { ownerOf } from '../readings.ts';
import { hasSolution, type RevealedImpact } from '../revealed.ts';
import { placeOf } from '../steps/symbols.ts';

/** One velocity of an impact, and the spheres that have it. */
export interface Movement {
  readonly impact: number;
  readonly name: VelocityName;
  readonly spheres: readonly number[];
  /** Missing while it is unknown or hidden. */
  readonly velocity?: Vec;
  /** The value that is drawn for the letter of which its impact's speeds are multiples. */
  readonly unit: number;
}

export interface Beat {
  /** The carried sphere, and the one that it meets unless that is a wall; or the pieces. */
  readonly numbers: readonly number[];
  readonly bursts: boolean;
  readonly before: readonly Movement[];
  readonly after: readonly Movement[];
  /** The unit vector from the first to what it meets. */
  readonly line: Vec;
  /** The time since the impact before, where the givens fix it. */
  readonly wait?: number;
}

/** Rounding must not set a sphere moving at a boundary where it stops. */
const NOISE = 1e-11;

function beatOf(impact: RevealedImpact, last: RevealedImpact | undefined, tried: TriedStory): Beat {
  const { index, scenario, frame, problem, numbers } = impact;
  // A letter that has no slider is a scale, or is still to be found, and is only sketched.
  const sketched = [...impact.posed.letters].map(([name, variable]) => [name, plainValue(variable)] as const);
  const values: RoughValues = { ...Object.fromEntries(sketched), ...tried.rough };
  const read = (id: QuantityId, from = impact) => {
    const formula = wholeFormula(from, id);
    const value = formula && approximateFormula(formula, values);
    return Number.isFinite(value) ? value : undefined;
  };
  const isImpossible = index >= (tried.failsAt ?? Infinity) || !hasSolution(impact);

  const names = velocitiesOf(problem).filter((name) => ownerOf(problem, name) === name);
  const parts = names.map((name) => [read(`${name}.x`), problem.isOblique ? read(`${name}.y`) : 0]);
  const floor = NOISE * Math.max(...parts.flat().map((part) => Math.abs(part ?? 0)));
  const moves = names.map((name, place): Movement => {
    const [x, y] = (parts[place] ?? []).map((part) =>
      part !== undefined && Math.abs(part) < floor ? 0 : part,
    );
    const own = placeOf(`${name}.x`);
    const isAfter = halfOf(name) === 1;
    const body = isAfter ? bodyNumbered(scenario.bodies, numbers[own]) : scenario.carried[own === 0 ? 0 : 1];
    const whole =
      problem.bursts && !isAfter ? [...new Set([...(body?.numbers ?? []), ...numbers])] : undefined;
    const isKnown = x !== undefined && y !== undefined && !(isAfter && isImpossible);
    return {
      impact: index,
      name,
      unit: values[impact.letters.u] ?? 1,
      spheres: whole ?? body?.numbers ?? numbers.slice(own, own + 1),
      velocity: isKnown ? vec(x, y) : undefined,
    };
  });
  const [before, after] = [
    moves.filter(({ name }) => halfOf(name) === 0),
    moves.filter(({ name }) => halfOf(name) === 1),
  ];

  const [u1 = ORIGIN, u2 = ORIGIN] = before.map(({ velocity }) => velocity);
  const degrees = frame.isKnown || !problem.isOblique ? undefined : read('line.angle');
  const heading =
    degrees === undefined
      ? undefined
      : atAngle(((impact.scene.angles === 'bearing' ? 90 - degrees : degrees) * Math.PI) / 180);
  const line =
    heading ?? (frame.isKnown || !problem.isOblique ? frame.line.toVec() : direction(subtract(u1, u2)));

  const [travel, time] = last ? [read('travel'), read('time')] : [];
  const since = last?.index ? read('time', last) : 0;
  const byTime = time !== undefined && since !== undefined ? time - since : undefined;
  const wait = travel !== undefined && length(u1) > 0 ? travel / length(u1) : byTime;
  return {
    numbers: problem.isWall ? [numbers[0]] : numbers,
    bursts: problem.bursts,
    before,
    after,
    line,
    wait,
  };
}

/** An impact knows what earlier ones hand on to it, but that must not show before they do. */
export function listBeats(impacts: readonly RevealedImpact[], tried: TriedStory): Beat[] {
  const beats = impacts.map((impact, index) => beatOf(impact, impacts[index - 1], tried));
  const cut = beats.findIndex(({ after }) => after.some(({ velocity }) => !velocity));
  return beats.map((beat, index) => {
    if (cut < 0 || index <= cut) return beat;
    const isCarried = (name: VelocityName) => impacts[index]?.carried.includes(name);
    return {
      ...beat,
      before: beat.before.map((move) => (isCarried(move.name) ? { ...move, velocity: undefined } : move)),
    };
  });
}
