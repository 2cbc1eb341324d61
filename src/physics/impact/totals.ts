// Energy and momentum, of one body and of several.
import { tree } from '../../algebra/tree.ts';
import { sizeOfVector, type Symbolic } from './claim.ts';
import { kineticEnergy, speedOfMotion } from './line.ts';
import { rowsFor, type MeasureRow, type Viewpoint } from './measure-row.ts';
import type { Scenario, StoryBody } from './pose.ts';
import { placesOf, VELOCITY_AT, type Axis, type Place, type Story } from './story.ts';

export const WHENS = ['before', 'after'] as const;
type When = (typeof WHENS)[number];
type Mover = Pick<StoryBody, 'mass' | 'motion'>;

/** One body of an impact, or all of them. What is about to burst is a single body, and so is what has stuck. */
export function moversOf(scenario: Scenario, when: When, place?: Place): Mover[] {
  const { masses, velocities, values, bursts } = scenario;
  if (bursts && when === 'before' && place === undefined)
    return [{ mass: values.mass, motion: velocities.u1 }];
  if (scenario.sticks && when === 'after' && place === undefined)
    return [{ mass: values.mass, motion: velocities.v1 }];
  return (place === undefined ? placesOf(scenario) : [place]).map((at) => ({
    mass: masses[at],
    motion: velocities[VELOCITY_AT[when][at]],
  }));
}

export const energyOf = (movers: readonly Mover[], { speedUnit }: Story): Symbolic =>
  tree.sum(...movers.map(({ mass, motion }) => kineticEnergy(mass, motion, speedUnit)));

export const energyGained = (scenario: Scenario, story: Story): Symbolic =>
  tree.difference(
    energyOf(moversOf(scenario, 'after'), story),
    energyOf(moversOf(scenario, 'before'), story),
  );

export const momentumOf = (movers: readonly Mover[], axis: Axis): Symbolic =>
  tree.sum(...movers.map(({ mass, motion }) => tree.product(mass, motion.xy[axis])));

/** A sphere that a later impact brings in still has the energy that it started with. */
function allMovers({ scenario, posed }: Viewpoint, when: When): Mover[] {
  const waiting = posed.scenarios.slice(when === 'before' ? 0 : scenario.index + 1).flatMap((later) => {
    const { bursts, carried } = later;
    return moversOf(later, 'before').filter((_, place) => !carried[bursts ? 0 : place]);
  });
  return [...(when === 'before' ? [] : scenario.bodies), ...waiting];
}

function energyRows<Name extends string>(
  name: Name,
  movers: (view: Viewpoint, when: When) => Mover[],
  more: Partial<MeasureRow> = {},
) {
  const of = (view: Viewpoint, when: When) => energyOf(movers(view, when), view.posed.story);
  const row = (value: MeasureRow['of']): MeasureRow => ({ ...more, dimension: 'energy', of: value });
  return [
    [`${name}.before`, row((view) => of(view, 'before'))],
    [`${name}.after`, row((view) => of(view, 'after'))],
    [`${name}.lost`, row((view) => tree.difference(of(view, 'before'), of(view, 'after')))],
  ] as const;
}

function momentumRows<Name extends string>(name: Name, when: When, place?: Place) {
  const inNs = (value: Symbolic, { posed }: Viewpoint) =>
    tree.product(value, tree.number(posed.story.speedUnit));
  const part = (view: Viewpoint, axis: Axis) =>
    inNs(momentumOf(moversOf(view.scenario, when, place), axis), view);
  function size(view: Viewpoint): Symbolic {
    const [only, other] = moversOf(view.scenario, when, place);
    return only && !other
      ? inNs(tree.product(only.mass, speedOfMotion(only.motion)), view)
      : sizeOfVector([part(view, 0), part(view, 1)]);
  }
  const row = (of: MeasureRow['of'], isSideways = false): MeasureRow => ({
    dimension: 'momentum',
    place,
    of,
    isSideways,
    needsAxes: of !== size,
  });
  return [
    [`${name}.x`, row((view) => part(view, 0))],
    [`${name}.y`, row((view) => part(view, 1), true)],
    [`${name}.size`, row(size)],
  ] as const;
}

const PLACES = { '1': 0, '2': 1, '3': 2 } as const;

export const ENERGY_ROWS = {
  ...rowsFor(['energy'], (name) => energyRows(name, ({ scenario }, when) => moversOf(scenario, when))),
  released: {
    dimension: 'energy',
    isIn: ({ bursts }) => bursts,
    of: ({ scenario, posed }) =>
      scenario.given.released ? scenario.values.released : energyGained(scenario, posed.story),
    box: ({ released }) => released,
  },
  ...rowsFor(['1', '2', '3'], (n) =>
    energyRows(`energy${n}`, ({ scenario }, when) => moversOf(scenario, when, PLACES[n]), {
      place: PLACES[n],
    }),
  ),
  ...rowsFor(['total'], (name) => energyRows(name, allMovers, { isOfWholeStory: true })),
} satisfies Record<string, MeasureRow>;

export const MOMENTUM_ROWS = {
  ...rowsFor(['momentum'], (name) => momentumRows(name, 'before')),
  ...rowsFor(['1', '2', '3'], (n) =>
    WHENS.flatMap((when) => momentumRows(`momentum${n}.${when}`, when, PLACES[n])),
  ),
};
