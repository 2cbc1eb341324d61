// In a straight line, bodies and walls keep their order. A sense is the way from an impact's first body to its
// second, 1 or −1, and the senses so far say who stands next to whom.
import { tree } from '../../algebra/tree.ts';
import type { Symbolic } from './claim.ts';
import { bodyNumbered, type Scenario, type StoryBody } from './pose.ts';

/** A sphere by its number, or a wall by the impacts that it has had. */
export type Occupant =
  | { readonly number: number; readonly hits?: undefined }
  | { readonly hits: readonly number[]; readonly number?: undefined };

const placeIn = (order: readonly Occupant[], bodies: readonly StoryBody[], number: number) =>
  order.findIndex(
    (each) => each.number && bodyNumbered(bodies, each.number) === bodyNumbered(bodies, number),
  );

/** Up to this impact the bodies keep an order that the senses give, and their speeds between impacts. */
export const isLinedUp = (scenarios: readonly Scenario[], impact: number): boolean =>
  scenarios
    .slice(0, impact + 1)
    .every(
      ({ isOblique, isUpright, pieces, legs, index }) =>
        !isOblique && !isUpright && pieces === 2 && legs.every((id) => id === 'drop1' && index === 0),
    );

/** From left to right, after as many impacts as there are senses. */
export function lineUp(scenarios: readonly Scenario[], senses: readonly number[]): Occupant[] {
  let order: Occupant[] = [{ number: 1 }];
  for (const { index, numbers, isWall, sticks, carried } of scenarios.slice(0, senses.length)) {
    const [sense = 1, before = []] = [senses[index], scenarios[index - 1]?.bodies];
    const own = Math.max(0, placeIn(order, before, numbers[0]));
    const [hits, gap] = [order[own + sense]?.hits, own + Math.max(0, sense)];
    if (isWall)
      order = hits
        ? order.with(own + sense, { hits: [...hits, index] })
        : order.toSpliced(gap, 0, { hits: [index] });
    else if (carried[1]) order = sticks ? order.toSpliced(placeIn(order, before, numbers[1]), 1) : order;
    else if (!sticks) order = order.toSpliced(gap, 0, { number: numbers[1] });
  }
  return order;
}

/** The way from one sphere to another, after as many impacts as there are senses. */
export function wayBetween(
  scenarios: readonly Scenario[],
  senses: readonly number[],
  from: number,
  to: number,
): number {
  const [order, bodies = []] = [lineUp(scenarios, senses), scenarios[senses.length - 1]?.bodies];
  return Math.sign(placeIn(order, bodies, to) - placeIn(order, bodies, from));
}

/** The senses that an impact may have. The second is for when the bodies do not approach in the first. */
export function sensesOpenTo(
  scenarios: readonly Scenario[],
  { index, given, frame, isOblique, numbers, bursts, journey }: Scenario,
  senses: readonly number[],
): number[] {
  const [last, lastSense = 1] = [scenarios[index - 1], senses[index - 1]];
  // Which way round two pieces lie is found with their velocities.
  if (!frame.units || bursts) return [1];
  if (isOblique) return [frame.sense, -frame.sense];
  if (given.with === 'partner') return [wayBetween(scenarios, senses, numbers[0], numbers[1])];
  if (given.side) return [given.side];
  if (journey === 'flies' || journey === 'falls') return [1];
  if (!last || last.pieces === 3 || journey === 'drops' || journey === 'swings')
    return [frame.sense, -frame.sense];
  if (last.sticks && !last.isWall) return [lastSense, -lastSense];
  return [numbers[0] === last.numbers[0] ? -lastSense : lastSense];
}

/** The velocity of what stands somewhere in the line. */
export const occupantVelocity = ({ number }: Occupant, bodies: readonly StoryBody[]): Symbolic =>
  bodyNumbered(bodies, number)?.motion.xy[0] ?? tree.number(0);
