// Impact's table of quantities. The solver's row says what each is and its dimension; this adds its symbol, its
// label and when it may show. Facts, asks, boxes, results, trials, questions and hiding all read it.
import { leavesOf } from '../algebra/tree.ts';
import type { Messages } from '../language/locale.ts';
import type { Dimension } from '../math/units.ts';
import { LEGS } from '../physics/impact/legs.ts';
import type { MeasureRow } from '../physics/impact/measure-row.ts';
import { MEASURES, type QuantityId } from '../physics/impact/measures.ts';
import type { Scenario } from '../physics/impact/pose.ts';
import { LEG_IDS, VELOCITIES, type Place } from '../physics/impact/story.ts';
import { WHENS } from '../physics/impact/totals.ts';
import { REVEAL, type Secret } from '../working/hiding.ts';
import type { Row } from '../working/tokens.ts';
import type { PosedImpact } from './chain.ts';
import { QUANTITY_IDS } from './ids.ts';
import { namedSymbol } from './steps/named.ts';
import {
  angleSymbol,
  nameInSentence,
  numberAt,
  sizeSymbol,
  sphereSymbol,
  subscriptOf,
  velocitySymbol,
} from './steps/symbols.ts';

type Labels = Messages['impact']['quantities'];

interface Wording {
  readonly symbol: (impact: PosedImpact, index: Labels['indices']) => Row;
  /** `who` is the body that it belongs to. */
  readonly label: (words: Labels, who: string, impact: PosedImpact) => string;
  /** It is the first of these less the second. */
  readonly difference?: readonly [QuantityId, QuantityId];
}

export interface ImpactQuantity extends MeasureRow, Wording, Secret {
  readonly id: QuantityId;
}

const plain =
  (name: string, sub?: string): Wording['symbol'] =>
  (impact) => [{ kind: 'name', letter: name, sub, prime: impact.index }];
const ofValue =
  (key: keyof Scenario['values']): Wording['symbol'] =>
  (impact) =>
    leavesOf(impact.scenario.values[key]).flatMap((named) => namedSymbol(named, impact));
const bodySub = (impact: PosedImpact, place: Place) => subscriptOf(impact, [numberAt(impact, place)]);
const PLACES = [
  ['1', 0],
  ['2', 1],
  ['3', 2],
] as const;

const velocityRows = VELOCITIES.flatMap((name) => {
  const when = name === 'u1' || name === 'u2' ? 'before' : 'after';
  const component = (part: 'x' | 'y'): Wording => ({
    symbol: (impact) => [velocitySymbol(impact, name, impact.scenario.isOblique || part === 'y' ? part : '')],
    label: (words, who, { scenario }) =>
      words.velocity(who, words.when[when], scenario.isOblique || part === 'y' ? part : ''),
  });
  return [
    [`${name}.x`, component('x')],
    [`${name}.y`, component('y')],
    [
      `${name}.speed`,
      {
        symbol: (impact) => sizeSymbol(velocitySymbol(impact, name)),
        label: (words, who) => words.speed(who, words.when[when]),
      },
    ],
    [
      `${name}.angle`,
      {
        symbol: (impact) => [angleSymbol(impact, name)],
        label: (words, who, { scene }) => words.heading[scene.angles](who, words.when[when]),
      },
    ],
    [
      `${name}.slant`,
      {
        symbol: (impact) => [{ ...angleSymbol(impact, name), letter: when === 'before' ? 'α' : 'β' }],
        label: (words, who, { scenario }) =>
          words.slant[scenario.isWall ? 'wall' : 'line'](who, words.when[when]),
      },
    ],
  ] as const satisfies readonly (readonly [QuantityId, Wording])[];
});

const energyRows = <Name extends 'energy' | 'total' | `energy${1 | 2 | 3}`>(
  name: Name,
  kind: 'pair' | 'total' | 'own',
  place?: Place,
) =>
  (['before', 'after', 'lost'] as const).map((when): readonly [`${Name}.${typeof when}`, Wording] => [
    `${name}.${when}`,
    {
      symbol: (impact, index) => {
        const owner =
          kind === 'total' ? `${index.total},` : place === undefined ? '' : `${bodySub(impact, place)},`;
        return plain('E', owner + index[when])(impact, index);
      },
      label: (words, who) => words.energy[kind][when](who),
      difference: when === 'lost' ? [`${name}.before`, `${name}.after`] : undefined,
    },
  ]);

const momentumRows = <Name extends string>(
  name: Name,
  place?: Place,
  when: (typeof WHENS)[number] = 'before',
) =>
  (['x', 'y', 'size'] as const).map((part): readonly [`${Name}.${typeof part}`, Wording] => [
    `${name}.${part}`,
    {
      symbol: (impact, index) => {
        const owner = place === undefined ? [] : [bodySub(impact, place), index[when]];
        const axis = part === 'y' || (part === 'x' && impact.scenario.isOblique) ? [part] : [];
        const symbol = {
          kind: 'name',
          letter: 'p',
          sub: [...owner, ...axis].join(','),
          prime: impact.index,
        } as const;
        return part === 'size' ? sizeSymbol({ ...symbol, vector: impact.scenario.isOblique }) : [symbol];
      },
      label: (words, who, { scenario }) =>
        words.momentumPart(
          place === undefined ? words.totalMomentum : words.momentum(who, words.when[when]),
          part === 'x' && !scenario.isOblique ? '' : part,
        ),
    },
  ]);

const fromRows = <Id extends string>(rows: readonly (readonly [Id, Wording])[]) =>
  Object.fromEntries(rows) as Record<Id, Wording>;

const WORDINGS: Record<QuantityId, Wording> = {
  ...fromRows(
    PLACES.map(([n, place]) => [
      `m${n}`,
      { symbol: (impact) => [sphereSymbol(impact, 'm', place)], label: (words, who) => words.mass(who) },
    ]),
  ),
  mass: {
    symbol: (impact, index) =>
      (impact.scenario.values.mass.op === 'leaf' ? ofValue('mass') : plain('m', index.total))(impact, index),
    label: (words, _, { scenario }) => (scenario.bursts ? words.wholeMass : words.totalMass),
  },
  e: { symbol: ofValue('e'), label: (words) => words.e },
  ...fromRows(velocityRows),
  ...fromRows(
    ([PLACES[0], PLACES[1]] as const).map(([n, place]) => [
      `deflection${n}`,
      {
        symbol: (impact) => [{ ...sphereSymbol(impact, 'δ', place), prime: impact.index }],
        label: (words, who) => words.deflection(who),
      },
    ]),
  ),
  between: { symbol: plain('γ', 'v'), label: (words) => words.between },
  'line.angle': { symbol: plain('θ', 'n'), label: (words) => words.line },
  'wall.direction': { symbol: plain('θ', 't'), label: (words) => words.wall },
  'wall.angle': {
    symbol: (impact, index) =>
      plain('β', impact.posed.letters.has('β') ? bodySub(impact, 0) : undefined)(impact, index),
    label: (words) => words.toWall,
  },
  approach: {
    symbol: (impact, index) => plain('w', index.before)(impact, index),
    label: (words) => words.approach,
  },
  separation: {
    symbol: (impact, index) => plain('w', index.after)(impact, index),
    label: (words) => words.separation,
  },
  impulse: { symbol: ofValue('impulse'), label: (words) => words.impulse },
  force: {
    symbol: ofValue('force'),
    label: (words, _, { scenario }) => (scenario.isUpright ? words.resultant : words.force),
  },
  lasts: { symbol: ofValue('lasts'), label: (words) => words.lasts },
  ...fromRows([...energyRows('energy', 'pair'), ...energyRows('total', 'total')]),
  ...fromRows(PLACES.flatMap(([n, place]) => energyRows(`energy${n}`, 'own', place))),
  released: {
    symbol: ofValue('released'),
    label: (words) => words.released,
    difference: ['energy.after', 'energy.before'],
  },
  ...fromRows(
    LEG_IDS.map((id) => [
      id,
      {
        symbol: ofValue(id),
        label: (words, who, { scenario }) =>
          // In free flight from an oblique impact it would not come to rest, nor climb so high.
          words.legs[LEGS[id].kind === 'rise' && scenario.isOblique ? 'riseToRest' : LEGS[id].kind](who),
      },
    ]),
  ),
  thrown1: {
    symbol: (impact, index) =>
      (impact.scenario.given.thrown1 ? ofValue('thrown1') : plain('U'))(impact, index),
    label: (words, who) => words.thrown(who),
  },
  mu: { symbol: ofValue('mu'), label: (words) => words.mu },
  g: { symbol: ofValue('g'), label: (words) => words.g },
  ...fromRows(momentumRows('momentum')),
  ...fromRows(
    PLACES.flatMap(([n, place]) =>
      WHENS.flatMap((when) => momentumRows(`momentum${n}.${when}`, place, when)),
    ),
  ),
  travel: {
    symbol: ofValue('travel'),
    label: (words, _, impact) => words.travel(nameInSentence(impact, impact.numbers[0], words)),
  },
  time: {
    symbol: ({ index }) => [{ kind: 'name', letter: 'T', sub: String(index + 1) }],
    label: (words) => words.time,
  },
};

const REVEALED_LAST: readonly Dimension[] = ['momentum', 'force', 'energy'];

export const IMPACT_QUANTITIES = Object.fromEntries(
  QUANTITY_IDS.map((id): [QuantityId, ImpactQuantity] => [
    id,
    {
      id,
      ...MEASURES[id],
      ...WORDINGS[id],
      reveal: REVEALED_LAST.includes(MEASURES[id].dimension) || id in LEGS ? REVEAL.where : REVEAL.when,
      withheldAs: id === 'e' ? 'restitution' : undefined,
    },
  ]),
) as Readonly<Record<QuantityId, ImpactQuantity>>;
