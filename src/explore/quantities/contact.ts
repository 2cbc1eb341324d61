// The quadratic, the contact and its sampling, with the slips that pupils usually make.
import { Exact } from '../../math/exact.ts';
import { slopeAt, valueAt } from '../../physics/sweep/quadratic.ts';
import { catches, guaranteedSubsteps } from '../../physics/sweep/sampling.ts';
import { REVEAL } from '../../working/hiding.ts';
import type { Found } from '../../working/quantities.ts';
import type { Slips } from '../../working/question.ts';
import { trueStatements } from '../questions/statements.ts';
import { ofSphere, rootPrecision } from '../steps/symbols.ts';
import type { ChoiceRow, ExploreRow, Solved } from './row.ts';

const OUTCOMES = [
  'hit',
  'graze',
  'miss',
  'too-late',
  'not-approaching',
  'no-relative-motion',
  'overlap',
] as const;

function findRoot({ roots, a }: Solved, isExit: boolean): Found | undefined {
  const [value, other] = isExit ? roots.toReversed() : roots;
  return (
    value && {
      value,
      slips: () => [
        ...(other
          ? ([
              [isExit ? 'smallerRoot' : 'largerRoot', other],
              ['signOfB', other.negated()],
            ] as const)
          : []),
        ['signOfB', value.negated()],
        ['twoA', value.times(2)],
        ['twoA', value.times(a)],
      ],
    }
  );
}

/** Two points meet when each coordinate agrees, so their slips are not the quadratic's. */
function meetingSlips({ d, spheres: [first, second] }: Solved, t0: Exact): Slips {
  const added = first.velocity.plus(second.velocity).parts;
  return [
    ['signOfT', t0.negated()],
    ...d.parts.flatMap((gap, axis): Slips => {
      const speed = added[axis];
      return speed?.sign && gap.sign ? [['velocitiesAdded', gap.over(speed).negated()]] : [];
    }),
  ];
}

function chooseOutcome(solved: Solved) {
  const { scene, outcome, duration, a, start, delta } = solved;
  const [b, c] = [slopeAt(solved, start), valueAt(solved, start)];
  const impossible = [...(scene.hasPoints ? ['hit', 'overlap'] : []), ...(duration ? [] : ['too-late'])];
  const options = OUTCOMES.filter((option) => !impossible.includes(option));
  const hit = c.sign <= 0 ? 'touchAtStart' : delta.sign > 0 ? 'deltaIsNotHit' : undefined;
  return {
    options,
    right: outcome,
    alsoTrue: trueStatements({ outcome, a, b, c }).filter(
      (option) => option !== outcome && options.includes(option),
    ),
    slips: scene.hasPoints
      ? Object.fromEntries(options.map((option) => [option, 'sameTime' as const]))
      : ({ hit } as const),
  };
}

const COEFFICIENT = { dimension: 'number', reveal: REVEAL.nothing, withheldAs: 'working' } as const;
const TIME = { dimension: 'time', reveal: REVEAL.when } as const;

export const CONTACT_ROWS: readonly (ExploreRow | ChoiceRow)[] = [
  {
    id: 'a',
    ...COEFFICIENT,
    symbol: { letter: 'a' },
    of: ({ scene, a, w, spheres: [{ velocity }] }) =>
      !scene.hasPoints && {
        value: a,
        slips: () => [
          ['notSquared', w.length()],
          ['notRelative', velocity.dot(velocity)],
        ],
      },
  },
  {
    id: 'b',
    ...COEFFICIENT,
    symbol: { letter: 'b' },
    of: ({ scene, b, d, spheres: [{ velocity }] }) =>
      !scene.hasPoints && {
        value: b,
        slips: () => [
          ['signOfD', b.negated()],
          ['halfOfB', b.over(2)],
          ['notRelative', d.dot(velocity).times(2)],
        ],
      },
  },
  {
    id: 'c',
    ...COEFFICIENT,
    dimension: 'area',
    symbol: { letter: 'c' },
    of: ({ scene, c, d, R, spheres: [first, second] }) =>
      !scene.hasPoints && {
        value: c,
        slips: () => [
          ['rNotSquared', d.dot(d).minus(R)],
          ['radiiSquared', d.dot(d).minus(first.radius.squared()).minus(second.radius.squared())],
          ['noR', d.dot(d)],
        ],
      },
  },
  {
    id: 'delta',
    dimension: 'number',
    reveal: REVEAL.whether,
    symbol: { letter: 'Δ' },
    of: ({ scene, a, b, c, delta }) =>
      !scene.hasPoints &&
      a.sign !== 0 && {
        value: delta,
        slips: () => [
          ['signOfAc', b.squared().plus(a.times(c).times(4))],
          ['fourAc', b.squared().minus(a.times(c))],
          ['squareOfB', b.squared().negated().minus(a.times(c).times(4))],
        ],
      },
  },
  { id: 'outcome', choose: chooseOutcome },
  {
    id: 't0',
    ...TIME,
    symbol: { letter: 't', sub: '0', highlight: 'impact' },
    list: ({ scene }) => (scene.helm && scene.hasPoints ? 'further' : 'when'),
    rank: 1,
    of(solved) {
      const { impact, scene } = solved;
      return (
        impact && {
          ...(scene.hasPoints ? { slips: () => meetingSlips(solved, impact.t0) } : findRoot(solved, false)),
          value: impact.t0,
          precision: rootPrecision(solved),
        }
      );
    },
  },
  {
    id: 'p1',
    dimension: 'length',
    reveal: REVEAL.when,
    symbol: { ...ofSphere('P', 0), highlight: 'impact' },
    list: ({ scene }) => (scene.helm ? 'further' : 'when'),
    rank: 2,
    of: ({ impact, spheres: [{ position, velocity }] }) =>
      impact && {
        value: impact.positions[0],
        slips: () => [
          ['noStart', velocity.times(impact.t0)],
          ['noTime', position.plus(velocity)],
          ['otherCentre', impact.positions[1]],
        ],
      },
  },
];

const isSampled = ({ scene, impact, duration }: Solved) =>
  impact !== null && duration !== null && !scene.hasPoints;

export const SAMPLING_ROWS: readonly (ExploreRow | ChoiceRow)[] = [
  {
    id: 'entry',
    ...TIME,
    symbol: { letter: 't', sub: '1' },
    of: (solved) => solved.outcome === 'hit' && findRoot(solved, false),
  },
  {
    id: 'exit',
    ...TIME,
    symbol: { letter: 't', sub: '2' },
    of: (solved) => solved.outcome === 'hit' && findRoot(solved, true),
  },
  {
    id: 'caught',
    choose: (solved) =>
      isSampled(solved) && {
        options: ['caught', 'missed'],
        right: catches(solved, solved.substeps ?? 1) ? 'caught' : 'missed',
        alsoTrue: [],
        slips: { caught: 'listSamples', missed: 'touchingCounts' },
      },
  },
  {
    id: 'enough',
    dimension: 'number',
    form: 'count',
    reveal: REVEAL.where,
    withheldAs: 'sampling',
    symbol: { letter: 'N' },
    of(solved) {
      // A contact that lasts to the end is caught by one substep, however long that is.
      const endsInTime = isSampled(solved) && solved.roots[1]?.compare(solved.span) === -1;
      const least = endsInTime ? guaranteedSubsteps(solved) : null;
      return (
        least !== null && { value: Exact.ratio(least), slips: () => [['roundUp', Exact.ratio(least - 1n)]] }
      );
    },
  },
];
