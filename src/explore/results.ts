// The answers alone, which each tab shows before its working.
import { exactOf } from '../language/given.ts';
import type { Locale } from '../language/locale.ts';
import { clockTime, speedUnitOf, unitsOf } from '../language/units.ts';
import type { Exact } from '../math/exact.ts';
import { totalsOf } from '../physics/conservation.ts';
import { impulseOf } from '../physics/sweep/solve-exactly.ts';
import { BOTH, type SphereIndex } from '../physics/types.ts';
import { quantity, scalar, type Quantity } from '../working/expression.ts';
import { directionRow, relation, type Row } from '../working/tokens.ts';
import { statedRow, type LineOptions } from '../working/worked-line.ts';
import { pastLimit } from './past-limit.ts';
import type { Revealed, Timing } from './revealed.ts';
import type { Scene } from './scene.ts';
import { closestQuantities, laterClosestQuantities } from './steps/closest.ts';
import {
  contactQuantities,
  givenQuantities,
  ofSphere,
  reboundQuantities,
  rootPrecision,
} from './steps/symbols.ts';
import { angleRow, directionQuantity, headingRow, speedQuantity } from './steps/velocity.ts';
import { headingIn, velocityFormOf } from './velocity.ts';

export interface Result {
  readonly label: string;
  /** Empty for an answer that is all words. */
  readonly row: Row;
  /** And whatever else follows the row. */
  readonly unit: string;
  /** What it takes for granted, in words. */
  readonly note?: string;
  /** What programs that read the page are given, by the names in docs/formats.md. */
  readonly values?: Readonly<Record<string, number>>;
  /** A second result, on the same line where there is room. */
  readonly beside?: Result;
}

function resultMaker({ values, isBookProblem }: Scene, locale: Locale) {
  const units = unitsOf(values, locale);
  // A book's answer is a fraction or a surd wherever it can be.
  const plain = (
    label: string,
    unit: string,
    subject: Quantity,
    options: LineOptions = {},
    name?: string,
  ): Result => ({
    label,
    unit,
    row: statedRow(subject, { closedForm: isBookProblem, ...options }),
    values: name ? { [name]: scalar(subject.value).toNumber() } : undefined,
  });
  const time = (label: string, subject: Quantity, name?: string, options?: LineOptions) =>
    plain(label, `${units.time} ${clockTime(scalar(subject.value), values)}`.trim(), subject, options, name);
  return { units, plain, time };
}

/** The picture shows a bounce, which nearness and range leave out. */
const bounceNote = ({ contact, R }: Timing, { text }: Locale) =>
  contact && R.sign > 0 ? [text.results.noBounce] : [];

const noted = (result: Result, notes: readonly string[]): Result => ({ ...result, note: notes.join(', ') });

function closestResults(scene: Scene, timing: Timing, locale: Locale): Result[] {
  const { units, plain, time } = resultMaker(scene, locale);
  const { results } = locale.text;
  const [{ t, D }, later] = [closestQuantities(timing), laterClosestQuantities(timing)];
  const [apart, notes] = [{ apartFrom: [timing.R] }, bounceNote(timing, locale)];
  const byLimit = [
    time(later ? results.atLimit : results.closestTime, t, 'closest.t'),
    plain(later ? results.distanceThen : results.closestDistance, units.length, D, apart, 'closest.distance'),
  ].map((result) => noted(result, notes));
  if (!later) return byLimit;
  return [
    noted(time(results.closestTime, later.t, undefined, { apartFrom: [timing.span] }), [
      ...notes,
      results.pastLimit,
    ]),
    noted(plain(results.closestDistance, units.length, later.D, apart), notes),
    ...byLimit,
  ];
}

function withinResults(scene: Scene, timing: Timing, locale: Locale): Result[] {
  const { within, duration, contact } = timing;
  if (!within) return [];
  const { time } = resultMaker(scene, locale);
  const { results } = locale.text;
  const times = pastLimit(timing).within ?? within.times;
  if (!times) return [{ label: results.within, row: [], unit: results.never }];
  const end = (label: string, sub: string, t: Exact, name: string) =>
    noted(
      time(label, quantity({ letter: 't', sub, highlight: 'within' }, t), name, {
        apartFrom: duration ? [duration] : [],
      }),
      [
        ...(contact && t.compare(contact.t0) > 0 ? bounceNote(timing, locale) : []),
        ...(duration && t.compare(duration) > 0 ? [results.pastLimit] : []),
      ],
    );
  return [
    end(results.withinFrom, 'A', times.from, 'within.from'),
    times.to
      ? end(results.withinTo, 'B', times.to, 'within.to')
      : { label: results.stayWithin, row: [], unit: results.forEver },
  ];
}

/** When and where they touch or, if they do not, how near they come; and the range, if one is asked about. */
export function whenResults({ scene, when }: Revealed, locale: Locale): Result[] {
  if (!when) return [];
  if (!when.contact) return [...withinResults(scene, when, locale), ...closestResults(scene, when, locale)];
  const { units, plain, time } = resultMaker(scene, locale);
  const { results } = locale.text;
  const { t0, P } = contactQuantities(when.contact);
  const values = Object.fromEntries(
    when.contact.positions[0].parts.map((part, axis) => [`p1.${'xyz'.charAt(axis)}`, part.toNumber()]),
  );
  return [
    time(results.impactTime, t0, 't0', rootPrecision(when)),
    { ...plain(results.impactPlace, units.length, P[0]), values },
    ...withinResults(scene, when, locale),
  ];
}

/** What a book may also ask. */
export function furtherResults({ scene, givens, when }: Revealed, locale: Locale): Result[] {
  if (!when) return [];
  const { units, plain } = resultMaker(scene, locale);
  const { results } = locale.text;
  const speed: Quantity = {
    op: 'quantity',
    symbol: { op: 'norm', of: givenQuantities(givens).w },
    value: givens.w.length(),
    full: false,
  };
  const heading = scene.values.dims === 2 && !givens.w.isZero ? headingIn(givens.w, scene.values) : null;
  const places = when.contact
    ? []
    : closestQuantities(when).Q.map((Q, index) => plain(results.closestPlace(index + 1), units.length, Q));
  return [
    ...(when.contact ? closestResults(scene, when, locale) : places),
    plain(results.relativeSpeed, units.speed, speed, {}, 'w.speed'),
    ...(heading
      ? [
          {
            label: results.relativeHeading[scene.values.angles],
            row: headingRow(heading, scene.values),
            unit: '',
            values: { 'w.angle': heading.toNumber() },
          },
        ]
      : []),
  ];
}

export function bounceResults({ scene, where }: Revealed, locale: Locale): Result[] {
  if (!where?.impact || scene.hasPoints) return [];
  const { units, plain } = resultMaker(scene, locale);
  const { results } = locale.text;
  const after = reboundQuantities(where.impact);
  const velocities = BOTH.map((index) => plain(results.rebound(index + 1), units.speed, after[index]));
  if (scene.model === 'mirror') {
    const end = quantity({ ...ofSphere('F', 0), highlight: 'final' }, where.final[0]);
    return where.duration ? [...velocities, plain(results.end, units.length, end)] : velocities;
  }
  const speedUnit = speedUnitOf(scene.values);
  const j = impulseOf(where, where.impact.normal, where.restitution).times(speedUnit);
  const lost = totalsOf(where, undefined, speedUnit).energy.minus(
    totalsOf(where, where.impact.velocities, speedUnit).energy,
  );
  return [
    ...velocities,
    plain(results.impulse, units.momentum, quantity({ letter: 'j', highlight: 'impulse' }, j)),
    plain(results.lost, units.energy, quantity({ letter: 'E', sub: results.lostIndex }, lost)),
  ];
}

/** The givens as formulas, a line for each sphere and one for the rest, for a board or a page that has no fields. */
export function givenResults(
  { scene, givens }: Revealed,
  withMasses: boolean,
  locale: Locale,
): Omit<Result, 'label'>[][] {
  const { values, exact, hasPoints, isOneStep } = scene;
  const { units, plain } = resultMaker(scene, locale);
  const { C, v, r, m } = givenQuantities(givens);

  function velocity(index: SphereIndex) {
    const form = velocityFormOf(values, index);
    if (form === 'components') return [plain('', units.speed, v[index])];
    const angle = {
      row: [
        { kind: 'name', ...ofSphere('θ', index) } as const,
        relation('='),
        ...directionRow(angleRow(scene, index, locale), values.angles),
      ],
      unit: '',
    };
    return [
      plain('', units.speed, speedQuantity(scene, v[index], index)),
      form === 'direction' ? plain('', '', directionQuantity(scene, index)) : angle,
    ];
  }

  const rest = [
    ...(exact.duration && !isOneStep
      ? [plain('', units.time, quantity({ letter: 'T' }, exact.duration, true))]
      : []),
    ...(values.within === null
      ? []
      : [
          plain(
            '',
            units.length,
            quantity({ letter: 'L', highlight: 'within' }, exactOf(values.within), true),
          ),
        ]),
    ...(withMasses && scene.model === 'impulse'
      ? [plain('', '', quantity({ letter: 'e' }, exact.restitution, true))]
      : []),
  ];
  const spheres = BOTH.map((index) => [
    plain('', units.length, C[index]),
    ...velocity(index),
    ...(hasPoints ? [] : [plain('', units.length, r[index])]),
    ...(withMasses ? [plain('', units.mass, m[index])] : []),
  ]);
  return rest.length > 0 ? [...spheres, rest] : spheres;
}
