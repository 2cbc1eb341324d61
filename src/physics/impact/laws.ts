// The laws of one impact, and the conditions under which it happens at all.
import type { Comparison } from '../../algebra/regions.ts';
import { isNumberTree, tree } from '../../algebra/tree.ts';
import { claim, squareOfSize, type Claim, type Symbolic } from './claim.ts';
import { compareAngles } from './compare-angles.ts';
import { legLaws } from './legs.ts';
import {
  bestKnownPlace,
  closingOf,
  impulseOn,
  kineticEnergy,
  partAlong,
  slantOf,
  speedSquared,
} from './line.ts';
import { MEASURES } from './measures.ts';
import { journeyLaws, timingLaws } from './journey-laws.ts';
import { carriesMass, velocitiesOf, type PosedStory, type Scenario } from './pose.ts';
import { MASSES, placesOf, type Axis, type Story, type VelocityName } from './story.ts';
import { energyGained, momentumOf, moversOf } from './totals.ts';
import { isSlantDirected, type NamedVelocity } from './velocities.ts';

const PLACES = [0, 1] as const;

function momentumLaw({ index, masses, velocities, sticks, isOblique, frame }: Scenario, axis: Axis): Claim {
  const part = (id: VelocityName) => (sticks ? velocities[id].xy : velocities[id].parts)[axis];
  const total = (first: VelocityName, second: VelocityName) =>
    tree.sum(tree.product(masses[0], part(first)), tree.product(masses[1], part(second)));
  const after = sticks ? tree.product(tree.sum(...masses), part('v1')) : total('v1', 'v2');
  const name = sticks ? (axis ? 'y' : 'x') : frame.parts[axis];
  return claim(
    { kind: 'momentum', impact: index, part: isOblique ? name : undefined },
    total('u1', 'u2'),
    '=',
    after,
  );
}

function bounceLaws(scenario: Scenario): Claim[] {
  const { index: impact, frame, isWall, isOblique, masses, values, given } = scenario;
  const { u1, u2, v1, v2 } = scenario.velocities;
  const smooth = [
    [v1, u1],
    [v2, u2],
  ] as const;
  const places = PLACES.slice(0, isWall ? 1 : 2);
  const momentum = isWall
    ? []
    : PLACES.slice(0, frame.units ? 1 : 2).map((axis) => momentumLaw(scenario, axis));
  if (!frame.units && given.e && isNumberTree(given.e, 1)) {
    // This needs no line of centres.
    const energy = (first: NamedVelocity, second: NamedVelocity) =>
      isWall
        ? speedSquared(first)
        : tree.sum(kineticEnergy(masses[0], first), kineticEnergy(masses[1], second));
    return [...momentum, claim({ kind: 'elastic', impact }, energy(u1, u2), '=', energy(v1, v2))];
  }
  const [separation, approach] = [closingOf(scenario, 1, 'v2', 'v1'), closingOf(scenario, 1, 'u1', 'u2')];
  const rebound = tree.product(values.e, approach);
  return [
    ...(isOblique && frame.units ? places : []).map((place) =>
      claim({ kind: 'smooth', impact, place }, smooth[place][0].parts[1], '=', smooth[place][1].parts[1]),
    ),
    ...momentum,
    isWall
      ? claim({ kind: 'restitution', impact }, partAlong(scenario, 'v1'), '=', tree.negative(rebound))
      : claim({ kind: 'restitution', impact }, separation, '=', rebound),
  ];
}

function stickingLaws(scenario: Scenario): Claim[] {
  const {
    index: impact,
    isWall,
    isOblique,
    velocities: { v1, v2 },
  } = scenario;
  return PLACES.slice(0, isOblique ? 2 : 1).flatMap((axis) => [
    ...(v1.xy === v2.xy ? [] : [claim({ kind: 'together', impact }, v1.xy[axis], '=', v2.xy[axis])]),
    ...(isWall ? [] : [momentumLaw(scenario, axis)]),
  ]);
}

function burstLaws(scenario: Scenario, story: Story): Claim[] {
  const { index: impact, isOblique, masses, values, given, carried } = scenario;
  const momentum = PLACES.slice(0, isOblique ? 2 : 1).map((axis) =>
    claim(
      { kind: 'momentum', impact, part: isOblique ? (axis ? 'y' : 'x') : undefined },
      momentumOf(moversOf(scenario, 'before'), axis),
      '=',
      momentumOf(moversOf(scenario, 'after'), axis),
    ),
  );
  return [
    ...((given.mass ?? carried[0])
      ? [claim({ kind: 'pieces', impact }, tree.sum(...masses), '=', values.mass)]
      : []),
    ...momentum,
    ...(given.released
      ? [claim({ kind: 'released', impact }, energyGained(scenario, story), '=', values.released)]
      : []),
  ];
}

/** What a given says, where it could not simply stand in a law. */
function givenLaws(scenario: Scenario, sense: number, { story, letters }: PosedStory): Claim[] {
  const { index: impact, given, velocities, values, masses, frame, bursts } = scenario;
  const claims: Claim[] = [];
  const bound = (value: Symbolic, relation: Comparison, limit: number) =>
    claims.push(claim({ kind: 'bound', impact }, value, relation, limit));
  for (const id of velocitiesOf(scenario)) {
    const [{ speed, own, name }, place] = [velocities[id], MEASURES[`${id}.x`].place];
    const { slant } = given[id];
    const isRepeat = (id === 'v2' && own === velocities.v1.own) || (id === 'u2' && bursts);
    const isNew = name.impact === impact && !isRepeat;
    const isOpen = own.some((part) => part.op === 'leaf' && !part.leaf.spelling);
    if (isNew && speed) bound(speed, isOpen ? '≥' : '>', 0);
    if (isNew && speed && isOpen)
      claims.push(claim({ kind: 'speed', impact, place }, squareOfSize(own), '=', tree.power(speed)));
    const isTaken = isNew && isSlantDirected(id, frame) && speed && !isOpen && !given[id].angle;
    if (slant && !isTaken) {
      const angle = { vector: slantOf(scenario, id), span: 90 } as const;
      claims.push(
        ...compareAngles({ kind: 'slant', impact, place }, angle, '=', slant, { letters, known: new Map() }),
      );
    }
  }
  for (const place of placesOf(scenario)) {
    const [typed, mass, isCarried] = [given[MASSES[place]], masses[place], carriesMass(scenario, place)];
    if (!isCarried && typed) bound(mass, '>', 0);
    const isBlank = isCarried && mass.op === 'leaf' && !mass.leaf.given;
    if (typed && isBlank) claims.push(claim({ kind: 'mass', impact, place }, mass, '=', typed));
    // In a burst the impulse has no direction of its own, so a second equation would only repeat the cases of its sign.
    if ((given.impulse ?? given.force) && (!bursts || place === bestKnownPlace(scenario)))
      claims.push(
        claim(
          { kind: 'impulse', impact, place },
          values.impulse,
          '=',
          impulseOn(scenario, sense, place, story.speedUnit),
        ),
      );
  }
  if (given.force)
    claims.unshift(
      claim({ kind: 'force', impact }, values.impulse, '=', tree.product(values.force, values.lasts)),
    );
  if (given.e && !scenario.sticks) {
    bound(values.e, '≥', 0);
    bound(values.e, '≤', 1);
  }
  for (const key of ['impulse', 'force', 'lasts', 'released'] as const)
    if (given[key]) bound(values[key], '>', 0);
  return claims;
}

/** In the order in which a pupil would try them. The senses run up to this impact's own. */
export function stateLaws(posed: PosedStory, scenario: Scenario, senses: readonly number[]): Claim[] {
  const sense = senses.at(-1) ?? 1;
  const approach = claim(
    { kind: 'approach', impact: scenario.index },
    closingOf(scenario, sense, 'u1', 'u2'),
    '>',
    0,
  );
  return [
    ...journeyLaws(scenario, posed.story),
    ...(scenario.bursts
      ? burstLaws(scenario, posed.story)
      : [approach, ...(scenario.sticks ? stickingLaws(scenario) : bounceLaws(scenario))]),
    ...legLaws(scenario, posed.story),
    ...givenLaws(scenario, sense, posed),
    ...timingLaws(scenario, senses, posed),
  ];
}
