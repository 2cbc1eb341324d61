// Every quantity of an impact, as a formula in the story's named values. Facts and answers both read this table.
import { tree } from '../../algebra/tree.ts';
import { crossOf, dotOf, gapOf, sizeOfVector, type Symbolic, type SymbolicVector } from './claim.ts';
import { LEG_ROWS } from './legs.ts';
import { bestKnownPlace, closingOf, impulseOn, lineVector, slantOf, speedOfMotion } from './line.ts';
import { rowsFor, type AngleMeasure, type MeasureRow, type Viewpoint } from './measure-row.ts';
import { distanceGone } from './journey.ts';
import type { Scenario } from './pose.ts';
import { placesOf, VELOCITIES, type VelocityName } from './story.ts';
import { ENERGY_ROWS, MOMENTUM_ROWS } from './totals.ts';
import type { NamedVelocity } from './velocities.ts';

const PLACE_NUMBERS = ['1', '2'] as const;
const PLACES = { '1': 0, '2': 1, '3': 2, u1: 0, v1: 0, u2: 1, v2: 1, v3: 2 } as const;

const heading = ([x, y]: SymbolicVector, { hasBearings }: Scenario, span: AngleMeasure['span'] = 360) => ({
  vector: hasBearings ? ([y, x] as const) : ([x, y] as const),
  span,
});

const angleBetween = (one: NamedVelocity, other: NamedVelocity): AngleMeasure => ({
  vector: [dotOf(one.xy, other.xy), tree.apply('abs', crossOf(one.xy, other.xy))],
  size: tree.product(speedOfMotion(one), speedOfMotion(other)),
  span: 180,
});

function relativeSpeed({ scenario, sense }: Viewpoint, first: VelocityName, second: VelocityName): Symbolic {
  const { bursts, velocities } = scenario;
  if (bursts) return sizeOfVector(gapOf(velocities[first].xy, velocities[second].xy));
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
const hasOneImpulse = ({ pieces }: Scenario) => pieces === 2;
const isLater = ({ index }: Scenario) => index > 0;

const ROWS = {
  ...rowsFor([...PLACE_NUMBERS, '3'], (n) => [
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
    of: ({ scenario }) => scenario.values.mass,
    box: ({ mass }) => mass,
    isIn: ({ isWall }) => !isWall,
  },
  e: {
    dimension: 'number',
    of: ({ scenario }) => scenario.values.e,
    needsLine: true,
    isIn: ({ sticks, bursts }) => !sticks && !bursts,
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
          needsLine: true,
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
  'line.angle': sidewaysAngle((at, sense) => heading(lineVector(at, sense), at), {
    needsAxes: true,
    needsLine: true,
  }),
  'wall.direction': sidewaysAngle(
    (at) => {
      const [x, y] = lineVector(at, 1);
      return heading([tree.negative(y), x], at, 'axis');
    },
    { isIn: isAtWall, needsAxes: true },
  ),
  'wall.angle': sidewaysAngle((at) => ({ vector: slantOf(at, 'v1'), span: 90 }), { isIn: isAtWall }),
  approach: { dimension: 'speed', needsLine: true, of: (view) => relativeSpeed(view, 'u1', 'u2') },
  separation: { dimension: 'speed', isIn: hasOneImpulse, of: (view) => relativeSpeed(view, 'v2', 'v1') },
  impulse: { dimension: 'momentum', isIn: hasOneImpulse, of: impulseOf, box: ({ impulse }) => impulse },
  force: {
    dimension: 'force',
    isIn: hasOneImpulse,
    of: (view) =>
      view.scenario.given.force
        ? view.scenario.values.force
        : tree.quotient(impulseOf(view), view.scenario.values.lasts),
    box: ({ force }) => force,
  },
  lasts: { dimension: 'time', of: ({ scenario }) => scenario.values.lasts, box: ({ lasts }) => lasts },
  ...ENERGY_ROWS,
  ...MOMENTUM_ROWS,
  ...LEG_ROWS,
  travel: {
    dimension: 'length',
    isIn: isLater,
    of: ({ scenario }) => distanceGone(scenario),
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
  const { place = 0, isIn, needsLine } = MEASURES[id];
  return placesOf(scenario).includes(place) && !(scenario.bursts && needsLine) && (isIn?.(scenario) ?? true);
}
