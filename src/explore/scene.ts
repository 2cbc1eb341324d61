import { exactOf, numberOf, spellValue, textOf, type FieldValue } from '../language/given.ts';
import type { Reading, Refusal } from '../language/refusal.ts';
import type { Coords } from '../language/units.ts';
import { within } from '../math/range.ts';
import type { Vec } from '../math/vector.ts';
import type { ExactInput } from '../physics/sweep/exact-input.ts';
import { BOTH, forBoth, type Model, type Pair } from '../physics/types.ts';
import {
  CHOICES,
  DEFAULTS,
  fieldOf,
  FIELDS,
  rangeOf,
  YIELDING,
  type Edit,
  type Field,
  type Values,
} from './fields.ts';
import { sameMotionEdit, vectorIn, velocityFormOf, velocityIn } from './velocity.ts';

/** What the user set up, as it was typed, and the same in the forms that solving and drawing need. */
export class Scene {
  readonly values: Values;
  readonly exact: ExactInput;
  /** Rounded, for drawing. In space, vectors have a z. */
  readonly spheres: Pair<{
    readonly position: Vec;
    readonly velocity: Vec;
    readonly radius: number;
    readonly mass: number;
  }>;
  readonly model: Model;
  readonly coords: Coords;

  constructor(values: Values) {
    const { model, coords, e, duration } = values;
    const spheres = forBoth((index) => ({
      position: vectorIn(values, 'position', index),
      velocity: velocityIn(values, index),
      radius: exactOf(values[fieldOf('r', index)]),
      mass: exactOf(values[fieldOf('m', index)]),
    }));
    this.values = values;
    this.exact = {
      spheres,
      model,
      restitution: exactOf(e),
      duration: duration === null ? null : exactOf(duration),
    };
    this.spheres = forBoth((index) => {
      const { position, velocity, radius, mass } = spheres[index];
      return {
        position: position.toVec(),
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

  /** It uses something that one frame of a game has no need of: a duration, points, bearings, units, space or a range. */
  get isBookProblem(): boolean {
    const { values } = this;
    const isChanged = (name: keyof Values) => values[name] !== DEFAULTS[name];
    return (
      this.hasPoints ||
      (
        ['duration', 'within', 'speed1', 'speed2', 'angle1', 'angle2', 'units', 'angles', 'dims'] as const
      ).some(isChanged)
    );
  }
}

/** For values known to be within the limits. Anything from a user goes through `editScene`. */
export const sceneFrom = (given: Edit): Scene => new Scene({ ...DEFAULTS, ...given });

const isSameGiven = (one: FieldValue | null, other: FieldValue | null) =>
  one === other || (one !== null && other !== null && textOf(one) === textOf(other));

const areSameValues = (one: Values, other: Values) =>
  CHOICES.every((name) => one[name] === other[name]) &&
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
  return { ...values, ...flat, units, ...(Object.fromEntries(relabelled) as Edit) };
}

/** The one path by which a scene changes. An edit that changes nothing returns the very same scene. */
export function editScene(scene: Scene, edit: Edit): Reading<Scene> {
  const before = scene.values;
  const chosen = YIELDING.filter((name) =>
    name in edit ? edit[name] === DEFAULTS[name] : before.chosen.includes(name),
  );
  const values = tidied(
    { ...before, ...sameMotionEdit(before, { ...before, ...edit }), ...edit, chosen },
    before,
  );
  for (const field of FIELDS) {
    const given = edit[field];
    const refusal = given === undefined || given === null ? undefined : checkField(field, given);
    if (refusal) return { refusal };
  }
  const isAimless = BOTH.some(
    (index) =>
      velocityFormOf(values, index) === 'direction' &&
      vectorIn(values, 'velocity', index).isZero &&
      numberOf(values[fieldOf('speed', index)] ?? 0) !== 0,
  );
  if (isAimless) return { refusal: { kind: 'noDirection' } };
  return { value: areSameValues(before, values) ? scene : new Scene(values) };
}
