// What each exercise asks, step by step, with the slips that pupils usually make.
import type { Messages } from '../language/en/index.ts';
import { Exact } from '../math/exact.ts';
import type { ExactVec } from '../math/exact-vector.ts';
import { totalsOf } from '../physics/conservation.ts';
import { catches, guaranteedSubsteps } from '../physics/sweep/sampling.ts';
import {
  exactPositionsAt,
  impulseOf,
  type ExactImpact,
  type ExactSolution,
} from '../physics/sweep/solve-exactly.ts';
import { solveScene } from '../scene/solution.ts';
import type { Exercise } from './generator.ts';

type Words = Messages['exercises'];
export type Slip = keyof Words['slips'];
export type Option = keyof Words['options'];
export type Answer = Exact | ExactVec;

export type Question = { readonly id: keyof Words['questions'] } & (
  | { readonly answer: Answer; readonly slips: readonly (readonly [Slip, Answer])[] }
  | {
      readonly options: readonly Option[];
      readonly right: Option;
      readonly slips: Partial<Record<Option, Slip>>;
    }
);

const OUTCOMES = [
  'hit',
  'graze',
  'miss',
  'too-late',
  'not-approaching',
  'no-relative-motion',
  'overlap',
] as const;

function rootQuestion({ roots, a }: ExactSolution, id: 't0' | 'entry' | 'exit'): Question[] {
  const [wanted, other] = id === 'exit' ? roots.toReversed() : roots;
  if (!wanted) return [];
  const mistaken: [Slip, Exact][] = other
    ? [
        [id === 'exit' ? 'smallerRoot' : 'largerRoot', other],
        ['signOfB', other.negated()],
      ]
    : [];
  return [
    {
      id,
      answer: wanted,
      slips: [
        ...mistaken,
        ['signOfB', wanted.negated()],
        ['twoA', wanted.times(2)],
        ['twoA', wanted.times(a)],
      ],
    },
  ];
}

function whenQuestions(solution: ExactSolution): Question[] {
  const { spheres, d, w, R, a, b, c, delta, outcome, impact } = solution;
  const ac = a.times(c);
  const radiiSquared = spheres[0].radius.squared().plus(spheres[1].radius.squared());
  const discriminant: Question = {
    id: 'delta',
    answer: delta,
    slips: [
      ['signOfAc', b.squared().plus(ac.times(4))],
      ['fourAc', b.squared().minus(ac)],
      ['squareOfB', b.squared().negated().minus(ac.times(4))],
    ],
  };
  return [
    {
      id: 'a',
      answer: a,
      slips: [
        ['notSquared', w.length()],
        ['notRelative', spheres[0].velocity.dot(spheres[0].velocity)],
      ],
    },
    {
      id: 'b',
      answer: b,
      slips: [
        ['signOfD', b.negated()],
        ['halfOfB', b.over(2)],
        ['notRelative', d.dot(spheres[0].velocity).times(2)],
      ],
    },
    {
      id: 'c',
      answer: c,
      slips: [
        ['rNotSquared', d.dot(d).minus(R)],
        ['radiiSquared', d.dot(d).minus(radiiSquared)],
        ['noR', d.dot(d)],
      ],
    },
    ...(a.sign === 0 ? [] : [discriminant]),
    {
      id: 'outcome',
      options: OUTCOMES,
      right: outcome,
      slips: delta.sign > 0 ? { hit: 'deltaIsNotHit' } : {},
    },
    ...(impact ? rootQuestion(solution, 't0') : []),
  ];
}

const normalQuestion = ({ R }: ExactSolution, { normal }: ExactImpact): Question => ({
  id: 'normal',
  answer: normal,
  slips: [
    ['normalReversed', normal.times(-1)],
    ['normalLength', normal.times(R)],
  ],
});

function bounceQuestions(solution: ExactSolution, impact: ExactImpact): Question[] {
  const { velocity } = solution.spheres[0];
  const [after] = impact.velocities;
  const change = after.minus(velocity);
  const travelled = (time: Exact | number) => impact.positions[0].plus(after.times(time));
  return [
    ...rootQuestion(solution, 't0'),
    normalQuestion(solution, impact),
    {
      id: 'after1',
      answer: after,
      slips: [
        ['mirrorTwice', velocity.plus(change.over(2))],
        ['mirrorSign', velocity.minus(change)],
        ['reversed', velocity.times(-1)],
      ],
    },
    {
      id: 'final1',
      answer: exactPositionsAt(solution, Exact.of(1))[0],
      slips: [
        ['remainingTime', travelled(1)],
        ['remainingTime', travelled(impact.t0)],
      ],
    },
  ];
}

function momentumQuestions(solution: ExactSolution, impact: ExactImpact, restitution: number): Question[] {
  const j = impulseOf(solution, impact.normal, restitution);
  const [before, after] = [totalsOf(solution), totalsOf(solution, impact.velocities)];
  const velocity = (index: 0 | 1): Question => {
    const { velocity: was, mass } = solution.spheres[index];
    const change = impact.velocities[index].minus(was);
    return {
      id: index === 0 ? 'after1' : 'after2',
      answer: impact.velocities[index],
      slips: [
        ['pushSign', was.minus(change)],
        ['noMass', was.plus(change.times(mass))],
      ],
    };
  };
  const lost = before.energy.minus(after.energy);
  return [
    ...rootQuestion(solution, 't0'),
    normalQuestion(solution, impact),
    {
      id: 'impulse',
      answer: j,
      slips: [
        ['impulseSign', j.negated()],
        ['onePlusE', j.over(1 + restitution)],
      ],
    },
    velocity(0),
    velocity(1),
    {
      id: 'lost',
      answer: lost,
      slips: [
        ['energyLeft', after.energy],
        ['half', lost.times(2)],
      ],
    },
  ];
}

function tunnellingQuestions(solution: ExactSolution, substeps: number): Question[] {
  const enough = Exact.ratio(guaranteedSubsteps(solution) ?? 1n);
  return [
    ...rootQuestion(solution, 'entry'),
    ...rootQuestion(solution, 'exit'),
    {
      id: 'caught',
      options: ['caught', 'missed'],
      right: catches(solution, substeps) ? 'caught' : 'missed',
      slips: { caught: 'listSamples', missed: 'touchingCounts' },
    },
    { id: 'enough', answer: enough, slips: [['roundUp', enough.minus(1)]] },
  ];
}

export function questionsOf({ topic, scene, substeps }: Exercise): Question[] {
  const solution = solveScene(scene);
  if (topic === 'when' || !solution.impact) return whenQuestions(solution);
  if (topic === 'tunnelling') return tunnellingQuestions(solution, substeps);
  return topic === 'bounce'
    ? bounceQuestions(solution, solution.impact)
    : momentumQuestions(solution, solution.impact, scene.exact.restitution.toNumber());
}
