// How the carried sphere gets from one impact to the next, and how long that takes. It keeps its velocity, unless the
// story has it slide, climb, or bounce on a floor.
import { tree } from '../../algebra/tree.ts';
import type { Symbolic } from './claim.ts';
import { speedOfMotion } from './line.ts';
import type { Scenario } from './pose.ts';

/**
 * One that 'swings' up and back, or 'flies' up from a floor and back, arrives as fast as it left. One that 'climbs' goes
 * up to a ceiling, from which it 'falls'. One that 'drops' has a height of its own before the impact.
 */
export type Journey = 'steady' | 'swings' | 'flies' | 'slides' | 'climbs' | 'falls' | 'drops';

type Arrival = Pick<Scenario, 'index' | 'given' | 'isUpright'>;

/** Downwards is positive, so a wall on the negative side is overhead. */
export const isAtCeiling = ({ index, given, isUpright }: Arrival): boolean =>
  isUpright && index > 0 && given.side === -1;

export function findJourney(next: Arrival, last: Scenario | undefined, [body]: Scenario['carried']): Journey {
  if (!last) return 'steady';
  if (next.given.drop1) return 'drops';
  if (next.isUpright) return isAtCeiling(next) ? 'climbs' : isAtCeiling(last) ? 'falls' : 'flies';
  return body?.rises ? 'swings' : body?.mu ? 'slides' : 'steady';
}

/** Its path would be a curve, or the time would depend on when a second body stops. */
export const isUnsteady = ({ journey, isOblique, carried: [, partner] }: Scenario): boolean =>
  !!partner?.mu || (isOblique && (!!partner?.rises || (journey !== 'steady' && journey !== 'drops')));

export const isPulled = (journey: Journey): boolean =>
  journey === 'slides' || journey === 'climbs' || journey === 'falls';
const halved = (value: Symbolic) => tree.quotient(value, tree.number(2));
export const departureOf = ({ carried }: Scenario, place: 0 | 1 = 0): Symbolic =>
  carried[place]?.motion.xy[0] ?? tree.number(0);

export const meanVelocity = (scenario: Scenario): Symbolic =>
  scenario.journey === 'steady'
    ? scenario.velocities.u1.xy[0]
    : halved(tree.sum(departureOf(scenario), scenario.velocities.u1.xy[0]));

/** Undefined where the path is not known. */
export function distanceByTime(scenario: Scenario): Symbolic | undefined {
  const { journey, velocities, values } = scenario;
  if (journey === 'swings' || journey === 'drops') return undefined;
  const speed = isPulled(journey) ? tree.apply('abs', meanVelocity(scenario)) : speedOfMotion(velocities.u1);
  return tree.product(journey === 'flies' ? halved(speed) : speed, values.wait);
}

export const distanceGone = (scenario: Scenario): Symbolic =>
  (scenario.given.travel || isPulled(scenario.journey) ? undefined : distanceByTime(scenario)) ??
  scenario.values.travel;
