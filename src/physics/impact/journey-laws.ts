// The laws between one impact and the next: the speed on arrival, the distance and the time.
import { tree } from '../../algebra/tree.ts';
import { claim, withSense, type Claim } from './claim.ts';
import { departureOf, distanceByTime, isPulled, meanVelocity } from './journey.ts';
import { speedSquared } from './line.ts';
import { lineUp } from './order.ts';
import type { PosedStory, Scenario } from './pose.ts';
import { referencesIn, type Story } from './story.ts';

export function journeyLaws(scenario: Scenario, { speedUnit, lengthUnit }: Story): Claim[] {
  const { index: impact, journey, carried, velocities, values } = scenario;
  const [body, partner] = carried;
  const back = (place: 0 | 1) =>
    claim(
      { kind: 'return', impact, place },
      velocities[place ? 'u2' : 'u1'].xy[0],
      '=',
      tree.negative(departureOf(scenario, place)),
    );
  const returns = [
    ...(journey === 'swings' || journey === 'flies' ? [back(0)] : []),
    ...(partner?.rises ? [back(1)] : []),
  ];
  if (!body || !isPulled(journey)) return returns;

  const pull = body.mu ? [body.mu, values.g] : [values.g];
  const change = tree.product(
    tree.number(2),
    ...pull,
    values.travel,
    tree.number(lengthUnit.over(speedUnit.times(speedUnit))),
  );
  const [before, after] = [speedSquared(body.motion), speedSquared(velocities.u1)];
  const slows = journey !== 'falls';
  return [
    ...returns,
    ...(slows ? [claim({ kind: 'reach', impact }, before, '≥', change)] : []),
    claim({ kind: 'journey', impact }, after, '=', (slows ? tree.difference : tree.sum)(before, change)),
    claim({ kind: 'onward', impact }, tree.product(departureOf(scenario), velocities.u1.xy[0]), '≥', 0),
  ];
}

const isTimed = ({ impacts, facts, asks }: Story) =>
  impacts.some(({ travel }) => travel) ||
  [...facts, ...asks].flatMap(referencesIn).some(({ id }) => id === 'time' || id === 'travel');

/** Bodies are points, so two that meet again have gone equally far since they parted. */
function meetingLaws(scenario: Scenario, senses: readonly number[], { scenarios }: PosedStory): Claim[] {
  const { index: impact, velocities, carried, isOblique, journey } = scenario;
  if (isOblique || journey === 'flies' || carried[1]?.rises) return [];
  const hits = lineUp(scenarios, senses).find((each) => each.hits?.includes(impact))?.hits;
  const since = carried[1]?.since ?? hits?.at(-2);
  const later = since === undefined ? [] : scenarios.slice(since + 1, impact + 1);
  if (later.length === 0 || !later.every(distanceByTime)) return [];
  const path = later.map((each) =>
    isPulled(each.journey) && each.isWall
      ? withSense(each.values.travel, senses[each.index] ?? 1)
      : tree.product(meanVelocity(each), each.values.wait),
  );
  const other = tree.product(velocities.u2.xy[0], tree.sum(...later.map((each) => each.values.wait)));
  return [claim({ kind: 'meeting', impact }, tree.sum(...path), '=', other)];
}

export function timingLaws(scenario: Scenario, senses: readonly number[], posed: PosedStory): Claim[] {
  const { index: impact, given, values, velocities, journey } = scenario;
  if (impact === 0 || !(isTimed(posed.story) || journey === 'flies')) return [];
  const { speedUnit, lengthUnit } = posed.story;
  const gain = tree.product(values.g, values.wait, tree.number(lengthUnit.over(speedUnit.times(speedUnit))));
  const distance = given.travel || isPulled(journey) ? distanceByTime(scenario) : undefined;
  return [
    ...(journey === 'flies'
      ? [claim({ kind: 'flight', impact }, velocities.u1.xy[0], '=', tree.sum(departureOf(scenario), gain))]
      : []),
    ...(distance ? [claim({ kind: 'travel', impact }, values.travel, '=', distance)] : []),
    ...meetingLaws(scenario, senses, posed),
  ];
}
