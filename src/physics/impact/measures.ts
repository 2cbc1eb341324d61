// Every quantity of an impact, as a formula in the story's named values. Facts and answers both read this table.
import { tree, type LetterFormula } from '../../algebra/tree.ts';
import { crossOf, dotOf, sizeOfVector, type Symbolic, type SymbolicVector } from './claim.ts';
import {
  bestKnownPlace,
  closingOf,
  impulseOn,
  kineticEnergy,
  lineVector,
  slantOf,
  speedOfMotion,
} from './line.ts';
import type { PosedStory, Scenario } from './pose.ts';
import { VELOCITIES, type Place, type StoryImpact, type VelocityName } from './story.ts';
import type { NamedVelocity } from './velocities.ts';

/** An angle by a vector that points along it. */
export interface AngleMeasure {
  readonly vector: SymbolicVector;
  /** How far it can go. An 'axis' is the same after half a turn. */
  readonly span: 90 | 180 | 360 | 'axis';
}

/** One impact of a story, with the senses of all up to it. */
interface Viewpoint {
  readonly posed: PosedStory;
  readonly scenario: Scenario;
  readonly sense: number;
}

export interface MeasureRow {
  readonly dimension:
    'mass' | 'number' | 'speed' | 'angle' | 'momentum' | 'force' | 'energy' | 'length' | 'time';
  readonly of: (view: Viewpoint) => Symbolic | AngleMeasure;
  /** The one body that it belongs to. */
  readonly place?: Place;
  readonly velocity?: VelocityName;
  /** The impacts that have it, when not all do. */
  readonly isIn?: (scenario: Scenario) => boolean;
  /** It says nothing in a straight line. */
  readonly isSideways?: boolean;
  /** It changes when the whole picture is turned. */
  readonly needsAxes?: boolean;
  /** It takes in bodies that later impacts bring. */
  readonly isOfWholeStory?: boolean;
  /** Its own box among the givens. */
  readonly box?: (given: StoryImpact) => LetterFormula | undefined;
}

/** Rows whose ids are made from a list. */
const rowsFor = <Key extends string, Id extends string>(
  keys: readonly Key[],
  rows: (key: Key) => readonly (readonly [Id, MeasureRow])[],
) => Object.fromEntries(keys.flatMap(rows)) as Record<Id, MeasureRow>;

type When = 'before' | 'after';
const PLACE_NUMBERS = ['1', '2'] as const;
const WHENS = ['before', 'after'] as const;
const PLACES = { '1': 0, '2': 1, u1: 0, v1: 0, u2: 1, v2: 1 } as const;

const motionOf = ({ velocities: { u1, u2, v1, v2 } }: Scenario, place: Place, when: When) =>
  when === 'before' ? (place ? u2 : u1) : place ? v2 : v1;

const heading = ([x, y]: SymbolicVector, { hasBearings }: Scenario, span: AngleMeasure['span'] = 360) => ({
  vector: hasBearings ? ([y, x] as const) : ([x, y] as const),
  span,
});

const angleBetween = ({ xy }: NamedVelocity, other: NamedVelocity): AngleMeasure => ({
  vector: [dotOf(xy, other.xy), tree.apply('abs', crossOf(xy, other.xy))],
  span: 180,
});

const energyOf = ({ scenario, posed }: Viewpoint, places: readonly Place[], when: When) =>
  tree.sum(
    ...places.map((at) =>
      kineticEnergy(scenario.masses[at], motionOf(scenario, at, when), posed.story.speedUnit),
    ),
  );

/** A sphere that a later impact brings in still has the energy that it started with. */
function totalEnergy({ scenario, posed }: Viewpoint, when: When): Symbolic {
  const waiting = posed.scenarios
    .slice(when === 'before' ? 0 : scenario.index + 1)
    .flatMap((later) =>
      ([0, 1] as const).flatMap((at) =>
        later.carried[at] ? [] : energyOf({ posed, scenario: later, sense: 1 }, [at], 'before'),
      ),
    );
  const moved = when === 'before' ? [] : scenario.bodies;
  return tree.sum(
    ...moved.map(({ mass, motion }) => kineticEnergy(mass, motion, posed.story.speedUnit)),
    ...waiting,
  );
}

function energyRows<Name extends string>(
  name: Name,
  of: (view: Viewpoint, when: When) => Symbolic,
  more: Partial<MeasureRow> = {},
) {
  const row = (value: MeasureRow['of']): MeasureRow => ({ ...more, dimension: 'energy', of: value });
  return [
    [`${name}.before`, row((view) => of(view, 'before'))],
    [`${name}.after`, row((view) => of(view, 'after'))],
    [`${name}.lost`, row((view) => tree.difference(of(view, 'before'), of(view, 'after')))],
  ] as const;
}

function momentumRows<Name extends string>(name: Name, places: readonly Place[], when: When) {
  const part = ({ scenario, posed }: Viewpoint, axis: Place) =>
    tree.product(
      tree.sum(
        ...places.map((at) => tree.product(scenario.masses[at], motionOf(scenario, at, when).xy[axis])),
      ),
      tree.number(posed.story.speedUnit),
    );
  const [place] = places.length === 1 ? places : [];
  const size = ({ scenario, posed, sense }: Viewpoint) =>
    place === undefined
      ? sizeOfVector([part({ scenario, posed, sense }, 0), part({ scenario, posed, sense }, 1)])
      : tree.product(
          scenario.masses[place],
          speedOfMotion(motionOf(scenario, place, when)),
          tree.number(posed.story.speedUnit),
        );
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

function relativeSpeed({ scenario, sense }: Viewpoint, first: VelocityName, second: VelocityName): Symbolic {
  const closing = closingOf(scenario, sense, first, second);
  return scenario.frame.units ? closing : tree.quotient(closing, sizeOfVector(lineVector(scenario, sense)));
}

const impulseOf = ({ scenario, sense, posed }: Viewpoint) =>
  scenario.given.impulse
    ? scenario.values.impulse
    : impulseOn(scenario, sense, bestKnownPlace(scenario), posed.story.speedUnit);

const sidewaysAngle = (
  of: (scenario: Scenario, sense: number) => AngleMeasure,
  more: Partial<MeasureRow> = {},
): MeasureRow => ({
  ...more,
  dimension: 'angle',
  isSideways: true,
  of: ({ scenario, sense }) => of(scenario, sense),
});

const isAtWall = ({ isWall }: Scenario) => isWall;
const isLater = ({ index }: Scenario) => index > 0;

const ROWS = {
  ...rowsFor(PLACE_NUMBERS, (n) => [
    [
      `m${n}` as const,
      {
        dimension: 'mass',
        place: PLACES[n],
        of: ({ scenario }) => scenario.masses[PLACES[n]],
        box: (given) => given[`m${n}`],
      },
    ],
  ]),
  mass: {
    dimension: 'mass',
    of: ({ scenario }) => tree.sum(...scenario.masses),
    isIn: ({ isWall }) => !isWall,
  },
  e: {
    dimension: 'number',
    of: ({ scenario }) => scenario.values.e,
    isIn: ({ sticks }) => !sticks,
    box: ({ e }) => e,
  },
  ...rowsFor(VELOCITIES, (id) => {
    const own = { place: PLACES[id], velocity: id };
    const speed = (of: (motion: NamedVelocity) => Symbolic, part: 'x' | 'y' | 'speed'): MeasureRow => ({
      ...own,
      dimension: 'speed',
      isSideways: part === 'y',
      needsAxes: part !== 'speed',
      of: ({ scenario }) => of(scenario.velocities[id]),
      box: (given) => given[id][part],
    });
    return [
      [`${id}.x` as const, speed(({ xy }) => xy[0], 'x')],
      [`${id}.y` as const, speed(({ xy }) => xy[1], 'y')],
      [`${id}.speed` as const, speed(speedOfMotion, 'speed')],
      [
        `${id}.angle` as const,
        sidewaysAngle((at) => heading(at.velocities[id].xy, at), {
          ...own,
          needsAxes: true,
          box: (given) => given[id].angle,
        }),
      ],
      [
        `${id}.slant` as const,
        sidewaysAngle((at) => ({ vector: slantOf(at, id), span: 90 }), {
          ...own,
          box: (given) => given[id].slant,
        }),
      ],
    ];
  }),
  ...rowsFor(PLACE_NUMBERS, (n) => [
    [
      `deflection${n}` as const,
      sidewaysAngle(({ velocities }) => angleBetween(velocities[`u${n}`], velocities[`v${n}`]), {
        place: PLACES[n],
      }),
    ],
  ]),
  between: sidewaysAngle(({ velocities: { v1, v2 } }) => angleBetween(v1, v2), {
    isIn: ({ isWall, sticks }) => !isWall && !sticks,
  }),
  'line.angle': sidewaysAngle((at, sense) => heading(lineVector(at, sense), at), { needsAxes: true }),
  'wall.direction': sidewaysAngle(
    (at) => {
      const [x, y] = lineVector(at, 1);
      return heading([tree.negative(y), x], at, 'axis');
    },
    { isIn: isAtWall, needsAxes: true },
  ),
  'wall.angle': sidewaysAngle((at) => ({ vector: slantOf(at, 'v1'), span: 90 }), { isIn: isAtWall }),
  approach: { dimension: 'speed', of: (view) => relativeSpeed(view, 'u1', 'u2') },
  separation: { dimension: 'speed', of: (view) => relativeSpeed(view, 'v2', 'v1') },
  impulse: { dimension: 'momentum', of: impulseOf, box: ({ impulse }) => impulse },
  force: {
    dimension: 'force',
    of: (view) =>
      view.scenario.given.force
        ? view.scenario.values.force
        : tree.quotient(impulseOf(view), view.scenario.values.lasts),
    box: ({ force }) => force,
  },
  lasts: { dimension: 'time', of: ({ scenario }) => scenario.values.lasts, box: ({ lasts }) => lasts },
  ...rowsFor(['energy'], (name) => energyRows(name, (view, when) => energyOf(view, [0, 1], when))),
  ...rowsFor(PLACE_NUMBERS, (n) =>
    energyRows(`energy${n}`, (view, when) => energyOf(view, [PLACES[n]], when), { place: PLACES[n] }),
  ),
  ...rowsFor(['total'], (name) => energyRows(name, totalEnergy, { isOfWholeStory: true })),
  ...rowsFor(['momentum'], (name) => momentumRows(name, [0, 1], 'before')),
  ...rowsFor(PLACE_NUMBERS, (n) =>
    WHENS.flatMap((when) => momentumRows(`momentum${n}.${when}`, [PLACES[n]], when)),
  ),
  travel: {
    dimension: 'length',
    isIn: isLater,
    of: ({ scenario: { given, values, velocities } }) =>
      given.travel ? values.travel : tree.product(speedOfMotion(velocities.u1), values.wait),
    box: ({ travel }) => travel,
  },
  time: {
    dimension: 'time',
    isIn: isLater,
    of: ({ posed, scenario }) =>
      tree.sum(...posed.scenarios.slice(0, scenario.index + 1).map(({ values }) => values.wait)),
  },
} satisfies Record<string, MeasureRow>;

export type QuantityId = keyof typeof ROWS;
export const MEASURES: Readonly<Record<QuantityId, MeasureRow>> = ROWS;

export function hasQuantity(scenario: Scenario, id: QuantityId): boolean {
  const { place, isIn } = MEASURES[id];
  return !(scenario.isWall && place === 1) && (isIn?.(scenario) ?? true);
}
