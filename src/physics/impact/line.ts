// What is measured along an impact's line of centres, whether that line is known or not.
import { isNumberTree, leavesOf, tree } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import {
  crossOf,
  dotOf,
  gapOf,
  sizeOfVector,
  squareOfSize,
  withSense,
  type Symbolic,
  type SymbolicVector,
} from './claim.ts';
import type { Scenario } from './pose.ts';
import type { Place, VelocityName } from './story.ts';
import type { NamedVelocity } from './velocities.ts';

const isStill = ({ xy }: NamedVelocity) =>
  xy.every((part) => isNumberTree(part, 0) || (part.op === 'leaf' && part.leaf.value.isZero));

const blanksIn = (...vectors: readonly SymbolicVector[]) =>
  vectors
    .flat()
    .flatMap(leavesOf)
    .filter(({ given }) => !given).length;

/** From sphere 1 to sphere 2, of any length. An unknown line lies along the change of either velocity. */
export function lineVector({ frame, velocities, isWall, bursts }: Scenario, sense: number): SymbolicVector {
  const { u1, u2, v1, v2 } = velocities;
  if (frame.units) return [withSense(frame.units[0][0], sense), withSense(frame.units[0][1], sense)];
  // A piece of a burst turns back, or not, from the way that the whole was going.
  if (frame.source === 'none') return bursts ? u1.xy : gapOf(u1.xy, u2.xy);
  if (isWall || blanksIn(u1.xy, v1.xy) === 0) return gapOf(u1.xy, v1.xy);
  return isStill(u2) ? v2.xy : blanksIn(u2.xy, v2.xy) === 0 ? gapOf(v2.xy, u2.xy) : gapOf(u1.xy, v1.xy);
}

/** A velocity's part along the frame, times the length of the line's vector where that is unknown. */
export const partAlong = (scenario: Scenario, id: VelocityName): Symbolic =>
  scenario.frame.units
    ? scenario.velocities[id].parts[0]
    : dotOf(scenario.velocities[id].xy, lineVector(scenario, 1));

/** How fast the first of two velocities closes on the second, scaled as in `partAlong`. */
export function closingOf(
  scenario: Scenario,
  sense: number,
  first: VelocityName,
  second: VelocityName,
): Symbolic {
  const { frame, velocities } = scenario;
  if (!frame.units) return dotOf(gapOf(velocities[first].xy, velocities[second].xy), lineVector(scenario, 1));
  const [one, other] = [partAlong(scenario, first), partAlong(scenario, second)];
  return sense > 0 ? tree.difference(one, other) : tree.difference(other, one);
}

/** The cosine and the sine, to scale, of the acute angle between a path and the line of centres or the wall. */
export function slantOf(scenario: Scenario, id: VelocityName, isFromWall = scenario.isWall): SymbolicVector {
  const { parts, xy } = scenario.velocities[id];
  const line = lineVector(scenario, 1);
  const [along, across] = scenario.frame.units ? parts : [dotOf(xy, line), crossOf(xy, line)];
  return [tree.apply('abs', isFromWall ? across : along), tree.apply('abs', isFromWall ? along : across)];
}

export const speedSquared = ({ speed, own }: NamedVelocity): Symbolic =>
  speed ? tree.power(speed) : squareOfSize(own);
export const speedOfMotion = ({ speed, own }: NamedVelocity): Symbolic => speed ?? sizeOfVector(own);

export const kineticEnergy = (mass: Symbolic, motion: NamedVelocity, unit = Exact.of(1)): Symbolic =>
  tree.product(
    tree.quotient(tree.number(1), tree.number(2)),
    mass,
    speedSquared(motion),
    tree.power(tree.number(unit)),
  );

/** The size of the impulse on one body, in N s. */
export function impulseOn(scenario: Scenario, sense: number, place: Place, unit: Exact): Symbolic {
  const { frame, velocities, masses, sticks, bursts, isOblique } = scenario;
  const [from, to] = place === 0 ? (['u1', 'v1'] as const) : (['v2', 'u2'] as const);
  const change =
    frame.units && !bursts && !(sticks && isOblique)
      ? closingOf(scenario, sense, from, to)
      : sizeOfVector(gapOf(velocities[from].xy, velocities[to].xy));
  return tree.product(masses[place], change, tree.number(unit));
}

/** The body whose change of momentum needs the fewest blanks. */
export function bestKnownPlace({ isWall, masses, velocities: { u1, u2, v1, v2 } }: Scenario): Place {
  const blanks = (place: Place, ...motions: NamedVelocity[]) =>
    blanksIn([masses[place], masses[place]], ...motions.map(({ xy }) => xy));
  return !isWall && blanks(1, u2, v2) < blanks(0, u1, v1) ? 1 : 0;
}
