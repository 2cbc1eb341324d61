// The equations of one impact, and what its givens say before any of them is used.
import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { linear, type Linear } from './linear.ts';
import {
  VELOCITIES,
  type ImpactAxes,
  type LawName,
  type Problem,
  type SizeName,
  type Unknowns,
  type Variable,
  type VelocityName,
} from './types.ts';

type Term = readonly [coefficient: Exact | number, ...factors: Variable[]];

/** Its terms add up to 0. */
export interface Law {
  readonly name: LawName;
  readonly terms: readonly Term[];
}

export interface Magnitude {
  readonly name: SizeName;
  readonly parts: readonly [Variable, Variable];
  readonly size: Exact;
}

const ZERO = Exact.of(0);

/** A quarter turn from +x towards +y. */
export const acrossOf = ({ x, y }: ExactVec): ExactVec => new ExactVec(y.negated(), x);

/** Spheres that stick have one velocity afterwards, which goes by the first one's name. */
export const ownerOf = ({ sticks }: Problem, name: VelocityName): VelocityName =>
  sticks && name === 'v2' ? 'v1' : name;

export const velocitiesOf = ({ isWall }: Pick<Problem, 'isWall'>): readonly VelocityName[] =>
  isWall ? ['u1', 'v1'] : VELOCITIES;

function momentumLaws(problem: Problem, { sense }: ImpactAxes, part: 'n' | 't'): Law[] {
  const [u1, u2, v1] = [`u1${part}`, `u2${part}`, `v1${part}`] as const;
  const v2 = `${ownerOf(problem, 'v2')}${part}` as const;
  const [suffix, impulse] = part === 'n' ? (['', 'I'] as const) : (['Across', 'K'] as const);
  const k = problem.speedUnit.times(sense);
  const first: Law = {
    name: `impulse1${suffix}`,
    terms: [
      [1, impulse],
      [k.negated(), 'm1', u1],
      [k, 'm1', v1],
    ],
  };
  if (problem.isWall) return [first];
  return [
    {
      name: `momentum${suffix}`,
      terms: [
        [1, 'm1', v1],
        [1, 'm2', v2],
        [-1, 'm1', u1],
        [-1, 'm2', u2],
      ],
    },
    first,
    {
      name: `impulse2${suffix}`,
      terms: [
        [1, impulse],
        [k.negated(), 'm2', v2],
        [k, 'm2', u2],
      ],
    },
  ];
}

const RESTITUTION: Law = {
  name: 'restitution',
  terms: [
    [1, 'v2n'],
    [-1, 'v1n'],
    [-1, 'e', 'u1n'],
    [1, 'e', 'u2n'],
  ],
};
const SMOOTH: readonly Law[] = [
  {
    name: 'smooth1',
    terms: [
      [1, 'v1t'],
      [-1, 'u1t'],
    ],
  },
  {
    name: 'smooth2',
    terms: [
      [1, 'v2t'],
      [-1, 'u2t'],
    ],
  },
];

/** In the order in which a pupil would try them. Momentum follows from the two impulses, but is taught first. */
export function lawsOf(problem: Problem, frame: ImpactAxes): Law[] {
  const directions = velocitiesOf(problem).flatMap((name): Law[] => {
    const { direction } = problem[name];
    if (!direction) return [];
    const [along, across] = [direction.dot(frame.axis), direction.dot(acrossOf(frame.axis))];
    const owner = ownerOf(problem, name);
    return [
      {
        name: `direction.${name}`,
        terms: [
          [along, `${owner}t`],
          [across.negated(), `${owner}n`],
        ],
      },
    ];
  });
  const laws = problem.sticks
    ? [...directions, ...momentumLaws(problem, frame, 'n'), ...momentumLaws(problem, frame, 't')]
    : [...SMOOTH, ...directions, ...momentumLaws(problem, frame, 'n'), RESTITUTION];
  const isImpulse = ({ name }: Law) => Number(name.startsWith('impulse'));
  return laws.toSorted((one, other) => isImpulse(one) - isImpulse(other));
}

const hasSidewaysImpulse = ({ sticks, isOblique }: Problem) => sticks && isOblique;

export function sizesOf(problem: Problem): Magnitude[] {
  const speeds = velocitiesOf(problem).flatMap((name): Magnitude[] => {
    const [size, owner] = [problem[name].speed, ownerOf(problem, name)];
    return size ? [{ name: `size.${name}`, parts: [`${owner}n`, `${owner}t`], size }] : [];
  });
  const size = hasSidewaysImpulse(problem) && problem.impulse;
  return size ? [...speeds, { name: 'size.impulse', parts: ['I', 'K'], size }] : speeds;
}

export function startValues(problem: Problem, { axis }: ImpactAxes): Unknowns {
  const { m1, m2, e, impulse, isWall, sticks, isOblique } = problem;
  const values: Partial<Record<Variable, Exact>> = { m1, m2, e: sticks ? undefined : e };
  if (!hasSidewaysImpulse(problem)) Object.assign(values, { I: impulse, K: ZERO });
  for (const name of VELOCITIES.toReversed()) {
    const isStill = isWall && (sticks ? name !== 'u1' : name.endsWith('2'));
    const vector = isStill ? new ExactVec(ZERO, ZERO) : problem[name].vector;
    const owner = ownerOf(problem, name);
    if (!isOblique) values[`${owner}t`] = ZERO;
    if (!vector) continue;
    values[`${owner}n`] = vector.dot(axis);
    values[`${owner}t`] = vector.dot(acrossOf(axis));
  }
  return values;
}

/** The law with the known values put in; null while it still multiplies two unknowns. */
export function linearOf({ terms }: Law, known: Unknowns): Linear<Variable> | null {
  const open: [Variable, Exact][] = [];
  let constant = ZERO;
  for (const [coefficient, ...factors] of terms) {
    const product = factors.reduce((sofar, name) => sofar.times(known[name] ?? 1), Exact.of(coefficient));
    const [unknown, another] = factors.filter((name) => !known[name]);
    if (product.sign === 0) continue;
    if (another) return null;
    if (unknown) open.push([unknown, product]);
    else constant = constant.minus(product);
  }
  return linear(open, constant);
}
