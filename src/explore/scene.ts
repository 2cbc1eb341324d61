import { exactOf, numberOf, spellValue, textOf, type FieldValue } from '../language/given.ts';
import type { Reading, Refusal } from '../language/refusal.ts';
import { isTimeOfDay } from '../language/time-of-day.ts';
import type { Coords } from '../language/units.ts';
import { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { within } from '../math/range.ts';
import type { Vec } from '../math/vector.ts';
import type { ExactInput } from '../physics/sweep/exact-input.ts';
import { BOTH, forBoth, type Model, type Pair } from '../physics/types.ts';
import { startIn, withoutClockEdit } from './clock.ts';
import {
  CHOICES,
  DEFAULTS,
  fieldOf,
  FIELDS,
  NAMES,
  rangeOf,
  vectorFields,
  vectorIn,
  YIELDING,
  type Edit,
  type Field,
  type Values,
} from './fields.ts';
import { isMeasured } from './measured.ts';
import { lacksRange, placeIn } from './position.ts';
import { helmIn, laterStartIn, sameMotionEdit, velocityFormOf, velocityIn, type Helm } from './velocity.ts';

const BOOK_VALUES = [
  'duration',
  'within',
  'speed1',
  'speed2',
  'angle1',
  'angle2',
  'units',
  'angles',
  'dims',
  'bearing2',
  'start1',
  'start2',
  'clock',
] as const;

/** What the user set up, as it was typed, and the same in the forms that solving and drawing need. */
export class Scene {
  readonly values: Values;
  /** Its positions are those at t = 0, as if each had always been moving. */
  readonly exact: Required<ExactInput>;
  /** Where each is at its own start, and the t of that start. */
  readonly places: Pair<ExactVec>;
  readonly starts: Pair<Exact>;
  /** Null when no course is asked for, or while it is hidden. */
  readonly helm: Helm | null;
  /** Rounded, for drawing. In space, vectors have a z. */
  readonly spheres: Pair<{
    /** At its own start. */
    readonly position: Vec;
    readonly start: number;
    readonly velocity: Vec;
    readonly radius: number;
    readonly mass: number;
  }>;
  readonly model: Model;
  readonly coords: Coords;

  /** A course is an answer. While it is hidden, the one that steers has no velocity. */
  constructor(values: Values, hidesCourse = false) {
    const { model, coords, e, duration, steer } = values;
    const isInDecimals = isMeasured(values);
    // What was typed as 1/3 or √2 is still written so.
    const written = (vector: ExactVec, isTyped: boolean) =>
      isInDecimals ? vector.map((part) => (isTyped && !part.toDecimal() ? part : part.asMeasured())) : vector;
    this.helm = hidesCourse ? null : helmIn(values);
    this.places = forBoth((index) =>
      written(placeIn(values, index), index === 0 || values.bearing2 === null),
    );
    this.starts = forBoth((index) => startIn(values, index));
    const spheres = forBoth((index) => {
      const [place, start, form] = [this.places[index], this.starts[index], velocityFormOf(values, index)];
      const motion = hidesCourse && form === 'course' ? place.times(0) : velocityIn(values, index);
      const velocity = written(motion, form === 'components');
      return {
        position: start.sign === 0 ? place : place.minus(velocity.times(start)),
        velocity,
        radius: exactOf(values[fieldOf('r', index)]),
        mass: exactOf(values[fieldOf('m', index)]),
      };
    });
    this.values = values;
    this.exact = {
      spheres,
      model,
      restitution: exactOf(e),
      duration: duration === null || steer !== 0 || lacksRange(values) ? null : exactOf(duration),
      start: laterStartIn(values),
    };
    this.spheres = forBoth((index) => {
      const { velocity, radius, mass } = spheres[index];
      return {
        position: this.places[index].toVec(),
        start: this.starts[index].toNumber(),
        velocity: velocity.toVec(),
        radius: radius.toNumber(),
        mass: mass.toNumber(),
      };
    });
    this.model = model;
    this.coords = coords;
  }

  /** With no size, they meet or miss, and never bounce. */
  get hasPoints(): boolean {
    return this.exact.spheres.every(({ radius }) => radius.sign === 0);
  }

  get isOneStep(): boolean {
    return this.exact.duration?.compare(1) === 0;
  }

  /** One of them is at its given position at some time other than t = 0. */
  get hasStarts(): boolean {
    return this.starts.some(({ sign }) => sign !== 0);
  }

  /** It uses something that one frame of a game has no need of, such as a duration, points, bearings, units or space. */
  get isBookProblem(): boolean {
    return this.hasPoints || BOOK_VALUES.some((name) => this.values[name] !== DEFAULTS[name]);
  }
}

/** For values known to be within the limits. Anything from a user goes through `editScene`. */
export const sceneFrom = (given: Edit): Scene => new Scene({ ...DEFAULTS, ...given });

const isSameGiven = (one: FieldValue | null, other: FieldValue | null) =>
  one === other || (one !== null && other !== null && textOf(one) === textOf(other));

const areSameValues = (one: Values, other: Values) =>
  [...CHOICES, ...NAMES].every((name) => one[name] === other[name]) &&
  one.chosen.join() === other.chosen.join() &&
  FIELDS.every((field) => isSameGiven(one[field], other[field]));

export const isSameScene = (first: Scene, second: Scene): boolean =>
  areSameValues(first.values, second.values);

export function checkField(field: Field, given: FieldValue): Refusal | undefined {
  const [range, number] = [rangeOf(field), numberOf(given)];
  const isInRange =
    typeof given === 'number'
      ? within(given, range)
      : given.value.compare(range.min) >= 0 && given.value.compare(range.max) <= 0;
  if (field === 'duration' && (!isInRange || exactOf(given).sign === 0)) return { kind: 'badDuration' };
  if (!isInRange) return { kind: 'outOfRange', range };
  return number === 0 && exactOf(given).sign !== 0 ? { kind: 'tooSmall' } : undefined;
}

/** Drops what the choices leave no place for, so that a scene has one spelling. */
function tidied(values: Values, before: Values): Values {
  const flat = values.dims === 2 && { z1: 0, z2: 0, vz1: 0, vz2: 0 };
  const units = values.coords === 'physics' ? values.units : DEFAULTS.units;
  // Other units relabel the numbers, so a text that names its own would no longer be true.
  const relabelled = FIELDS.flatMap((field) => {
    const given = values[field];
    const isStale = (units !== before.units || values.coords !== before.coords) && given === before[field];
    return isStale && given !== null && typeof given !== 'number' && / \p{L}/u.test(given.text)
      ? [[field, spellValue(given.value)]]
      : [];
  });
  const losesClock = before.clock !== null && (values.clock === null || values.coords !== 'physics');
  return {
    ...values,
    ...flat,
    units,
    ...(Object.fromEntries(relabelled) as Edit),
    ...(values.bearing2 !== null && { x2: 0, y2: 0 }),
    ...(losesClock && withoutClockEdit(before)),
    ...speedAlone(values),
  };
}

/** The one that steers has a speed and nothing else. */
function speedAlone(values: Values): Edit {
  if (values.steer === 0) return {};
  const index = values.steer === 1 ? 0 : 1;
  const speed = fieldOf('speed', index);
  return {
    ...(Object.fromEntries(vectorFields('velocity', index, 3).map((field) => [field, 0])) as Edit),
    [fieldOf('angle', index)]: null,
    [speed]: values[speed] ?? spellValue(vectorIn(values, 'velocity', index).length()),
  };
}

/** What is wrong with the values taken together. */
function checkWhole(values: Values): Refusal | undefined {
  const isAimless = BOTH.some(
    (index) =>
      velocityFormOf(values, index) === 'direction' &&
      vectorIn(values, 'velocity', index).isZero &&
      numberOf(values[fieldOf('speed', index)] ?? 0) !== 0,
  );
  if (isAimless) return { kind: 'noDirection' };
  if (values.range2 !== null && values.bearing2 === null) return { kind: 'noBearing' };
  const needsClock = values.clock !== null || isTimeOfDay(values.start1) || isTimeOfDay(values.start2);
  if (needsClock && (values.clock === null || values.coords !== 'physics')) return { kind: 'noClock' };
  return endsBeforeStart(values) ? { kind: 'startsTooLate' } : undefined;
}

const endsBeforeStart = (values: Values) =>
  values.duration !== null &&
  values.steer === 0 &&
  laterStartIn(values).compare(exactOf(values.duration)) >= 0;

/** The one path by which a scene changes. An edit that changes nothing returns the very same scene. */
export function editScene(scene: Scene, edit: Edit): Reading<Scene> {
  const before = scene.values;
  const chosen = YIELDING.filter((name) =>
    name in edit ? edit[name] === DEFAULTS[name] : before.chosen.includes(name),
  );
  let values = tidied(
    { ...before, ...sameMotionEdit(before, { ...before, ...edit }), ...edit, chosen },
    before,
  );
  for (const field of FIELDS) {
    const given = edit[field];
    const refusal = given === undefined || given === null ? undefined : checkField(field, given);
    if (refusal) return { refusal };
  }
  // One step is only a default, and cannot hold a start that comes after it.
  if (values.duration === DEFAULTS.duration && !chosen.includes('duration') && endsBeforeStart(values))
    values = { ...values, duration: null };
  const refusal = checkWhole(values);
  if (refusal) return { refusal };
  return { value: areSameValues(before, values) ? scene : new Scene(values) };
}

/** Whether the course is the same at every range: both set off together, in the plane. */
export const isCourseScaleFree = ({ values, starts, exact }: Scene): boolean =>
  values.dims === 2 && starts.every((start) => start.compare(exact.start) === 0);
