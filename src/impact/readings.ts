// Every number of an impact under its public name: the quantities, with speeds, angles and deflections.
import type { ExactVec } from '../math/exact-vector.ts';
import { Exact } from '../math/exact.ts';
import { atan2 } from '../math/trigonometry.ts';
import { acrossOf, velocitiesOf } from '../physics/impact/laws.ts';
import { velocityAmong, type Quantities, type QuantityName } from '../physics/impact/quantities.ts';
import type { ImpactAxes, VelocityName } from '../physics/impact/types.ts';
import type { PosedImpact } from './chain.ts';
import { angleOfVector } from './problem.ts';
import { groupOf, isVelocity, keyOfPart, partOf, type GivenKey } from './scene.ts';

export type ValueName = QuantityName | `${VelocityName}.${'speed' | 'angle'}` | `deflection${1 | 2}`;
export type KnownValues = Readonly<Partial<Record<ValueName, Exact>>>;

export function measureImpact({ problem, scene, setup }: PosedImpact, quantities: Quantities): KnownValues {
  const readings: Partial<Record<ValueName, Exact>> = { ...quantities };
  for (const name of velocitiesOf(problem)) {
    const velocity = velocityAmong(quantities, name);
    // A typed speed stays exact, even where its components are not.
    readings[`${name}.speed`] =
      velocity && (setup.givens[keyOfPart(name, 'speed')]?.value ?? velocity.length());
    if (velocity && !velocity.isZero) readings[`${name}.angle`] = angleOfVector(velocity, scene.angles);
  }
  for (const [when, name] of [
    ['u', 'energy.before'],
    ['v', 'energy.after'],
  ] as const) {
    if (!readings[name]?.isApproximate) continue;
    // So does the energy that typed speeds have.
    const terms = (problem.isWall ? ([1] as const) : ([1, 2] as const)).map((sphere) => {
      const speed = readings[`${when}${sphere}.speed`];
      return speed && readings[`m${sphere}`]?.times(speed.times(problem.speedUnit).squared());
    });
    if (terms.every((term) => term?.isApproximate === false))
      readings[name] = terms.reduce((total: Exact, term) => total.plus(term ?? 0), Exact.of(0)).over(2);
  }
  // An elastic impact loses exactly nothing, however its angles are known.
  if (
    readings['energy.lost']?.sign === 0 &&
    readings.e?.isApproximate === false &&
    readings.e.compare(1) === 0
  ) {
    readings['energy.lost'] = Exact.of(0);
    readings['energy.after'] &&= readings['energy.before'];
  }
  for (const sphere of [1, 2] as const) {
    const [u, v] = [velocityAmong(quantities, `u${sphere}`), velocityAmong(quantities, `v${sphere}`)];
    if (u && v && !u.isZero && !v.isZero) readings[`deflection${sphere}`] = atan2(u.cross(v).abs(), u.dot(v));
  }
  return readings;
}

/** From 0 to 90°: to the wall, to the line of centres, or for spheres that have stuck to the x axis. */
export function acuteAngleOf(
  { problem, setup }: PosedImpact,
  name: VelocityName,
  velocity: ExactVec,
  frame: ImpactAxes,
) {
  const reference = problem.isWall
    ? acrossOf(frame.line)
    : problem.sticks && name.startsWith('v')
      ? frame.axis
      : frame.line;
  const angle = atan2(velocity.cross(reference).abs(), velocity.dot(reference).abs());
  // A typed 40° comes back through its cosine, which is not exact.
  const rounded = Exact.of(angle.round(8));
  const isTyped = setup.givens[keyOfPart(name, 'angle')] && rounded.compare(angle) === 0;
  return { reference, angle: isTyped ? rounded : angle };
}

/** The reading that belongs in a box; the line and the contact's length have none. */
export function readingOfKey(key: GivenKey): ValueName | undefined {
  const [group, part] = [groupOf(key), partOf(key)];
  if (isVelocity(group)) return part && `${group}.${part}`;
  return group === 'line' || group === 'wall' || group === 'lasts' ? undefined : group;
}

/** As `data-quantity` has it: a sphere keeps its number all along the chain. */
export const publicName = (name: ValueName, { numbers }: Pick<PosedImpact, 'numbers'>): string =>
  name.replace(/[12]/, (place) => String(numbers[Number(place) - 1]));
