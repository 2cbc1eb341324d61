// A leg is what a body does just before or after an impact: it comes down a height, climbs one, or slides to rest.
// Each is one balance of energy, so its path does not matter.
import type { Comparison } from '../../algebra/regions.ts';
import { tree } from '../../algebra/tree.ts';
import { claim, type Claim, type Symbolic } from './claim.ts';
import { speedSquared } from './line.ts';
import { rowsFor, type MeasureRow } from './measure-row.ts';
import type { Scenario, StoryBody } from './pose.ts';
import { LEG_IDS, referencesIn, VELOCITY_AT, type LegId, type Story, type StoryImpact } from './story.ts';
import { energyOf } from './totals.ts';
import type { NamedVelocity } from './velocities.ts';

export const LEGS = {
  drop1: { kind: 'drop', place: 0 },
  rise1: { kind: 'rise', place: 0 },
  rise2: { kind: 'rise', place: 1 },
  slide1: { kind: 'slide', place: 0 },
  slide2: { kind: 'slide', place: 1 },
} as const;

export const USUAL_G = 9.8;

/** Those that are chosen, given or spoken of. A coefficient of friction alone makes every body slide. */
export function findLegs({ facts, asks }: Story, given: StoryImpact, index: number): LegId[] {
  const spoken = [...facts, ...asks].flatMap(referencesIn).filter(({ impact }) => impact === index);
  const legs = LEG_IDS.filter(
    (id) =>
      given.legs.includes(id) ||
      given[id] ||
      (id === 'drop1' && given.thrown1) ||
      spoken.some((reference) => reference.id === id),
  );
  const isRough = given.mu && !legs.some((id) => LEGS[id].kind === 'slide');
  const slides = given.sticks ? (['slide1'] as const) : (['slide1', 'slide2'] as const);
  return [...legs, ...(isRough ? slides : [])].filter((id) => given.with !== 'wall' || LEGS[id].place === 0);
}

/** Spheres that stick go on as one, and what is about to burst comes down as one. */
function moverOn(scenario: Scenario, id: LegId): Pick<StoryBody, 'mass' | 'motion'> {
  const { kind, place } = LEGS[id];
  const { masses, velocities, values, sticks, bursts } = scenario;
  if (kind === 'drop') return { mass: bursts ? values.mass : masses[0], motion: velocities.u1 };
  return { mass: sticks ? values.mass : masses[place], motion: velocities[VELOCITY_AT.after[place]] };
}

const thrownWith = ({ values, velocities }: Scenario): NamedVelocity => ({
  ...velocities.u1,
  speed: values.thrown1,
});

/** The force that works over a leg, for each kilogram. */
const pullOn = ({ values: { mu, g } }: Scenario, id: LegId): Symbolic[] =>
  LEGS[id].kind === 'slide' ? [mu, g] : [g];

/** The balance of energy, with the leg's length as it is given. */
export function legEnergies(scenario: Scenario, id: LegId, story: Story): readonly [Symbolic, Symbolic] {
  const [{ mass, motion }, { values }, { kind }] = [moverOn(scenario, id), scenario, LEGS[id]];
  const weight = [...(kind === 'slide' ? [values.mu] : []), mass, values.g];
  const start = kind === 'drop' ? [{ mass, motion: thrownWith(scenario) }] : [];
  return [
    energyOf([{ mass, motion }], story),
    tree.sum(energyOf(start, story), tree.product(...weight, values[id], tree.number(story.lengthUnit))),
  ];
}

export function legLaws(scenario: Scenario, story: Story): Claim[] {
  const { index: impact, given, legs, values, velocities, isOblique } = scenario;
  const bound = (value: Symbolic, relation: Comparison) =>
    claim({ kind: 'bound', impact }, value, relation, 0);
  const laws = legs.flatMap((id) => {
    const [{ kind, place }, [left, right]] = [LEGS[id], legEnergies(scenario, id, story)];
    const source = { kind, impact, place };
    if (given[id]) return [bound(values[id], '≥'), claim(source, left, '=', right)];
    return kind === 'drop' && given.thrown1
      ? claim(source, speedSquared(velocities.u1), '≥', tree.power(values.thrown1))
      : [];
  });
  return [
    ...(legs.length > 0 ? [bound(values.g, '>')] : []),
    ...(given.mu ? [bound(values.mu, '>')] : []),
    ...(comesDown(scenario) && !isOblique ? [bound(velocities.u1.xy[0], '≥')] : []),
    ...laws,
  ];
}

/** Asking what height a carried speed is worth does not interrupt the story. */
export const comesDown = ({ index, legs, given }: Pick<Scenario, 'index' | 'legs' | 'given'>): boolean =>
  legs.includes('drop1') && (index === 0 || !!given.drop1);

/** The length that the speeds call for. */
export function lengthFromSpeeds(scenario: Scenario, id: LegId, story: Story): Symbolic {
  const square = speedSquared(moverOn(scenario, id).motion);
  const gain = id === 'drop1' ? tree.difference(square, speedSquared(thrownWith(scenario))) : square;
  return tree.quotient(
    tree.product(gain, tree.power(tree.number(story.speedUnit))),
    tree.product(tree.number(2), ...pullOn(scenario, id), tree.number(story.lengthUnit)),
  );
}

const givenRow = (key: 'thrown1' | 'mu' | 'g', dimension: 'speed' | 'number'): MeasureRow => ({
  dimension,
  of: ({ scenario }) => scenario.values[key],
  isIn: ({ legs, journey }) =>
    key === 'g'
      ? legs.length > 0 || journey !== 'steady'
      : legs.some((id) => LEGS[id].kind === (key === 'mu' ? 'slide' : 'drop')),
  box: (given) => given[key],
});

export const LEG_ROWS = {
  ...rowsFor(LEG_IDS, (id) => [
    [
      id,
      {
        dimension: 'length',
        place: LEGS[id].place,
        of: ({ scenario, posed }) =>
          scenario.given[id] ? scenario.values[id] : lengthFromSpeeds(scenario, id, posed.story),
        box: (given) => given[id],
      },
    ],
  ]),
  thrown1: givenRow('thrown1', 'speed'),
  mu: givenRow('mu', 'number'),
  g: givenRow('g', 'number'),
};

/** A ball that meets only fixed surfaces, and comes down to one or goes up from one, bounces on a floor. */
export function hasFloor(story: Story): boolean {
  const legs = story.impacts.flatMap((given, index) => findLegs(story, given, index));
  return (
    story.impacts.every((given) => given.with === 'wall') &&
    story.impacts[0]?.u1.x?.op !== 'negative' &&
    legs.length > 0 &&
    !legs.includes('slide1')
  );
}
