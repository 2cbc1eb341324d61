// What pupils usually get instead. Most slips are the right method on a misread problem, so that is solved too.
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { velocitiesOf } from '../../physics/impact/laws.ts';
import { velocityAmong } from '../../physics/impact/quantities.ts';
import { solveImpact } from '../../physics/impact/solve-impact.ts';
import type { Problem } from '../../physics/impact/types.ts';
import type { Answer, Slip, Slips } from '../../working/question.ts';
import { measureImpact, type KnownValues } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { isVelocity } from '../scene.ts';

function misreadings(problem: Problem): [Slip, Partial<Problem> | false | undefined][] {
  const { m1, m2, e, sticks, isOblique, isWall, speedUnit } = problem;
  const backwards = velocitiesOf(problem).filter((name) => problem[name].vector?.x.sign === -1);
  const unsigned = backwards.map((name) => [name, { vector: problem[name].vector?.times(-1) }]);
  return [
    ['signsIgnored', !isOblique && !isWall && backwards.length > 0 && Object.fromEntries(unsigned)],
    ['restitutionSign', e && !isWall && { e: e.negated() }],
    ['massesSwapped', m1 && m2 && { m1: m2, m2: m1 }],
    ['massesIgnored', sticks && m1 && m2 && { m2: m1 }],
    ['eIgnored', e && { e: Exact.of(1) }],
    ['notInMetres', speedUnit.compare(1) !== 0 && { speedUnit: Exact.of(1) }],
  ];
}

const misreadResults = memoiseByIdentity((impact: RevealedImpact) =>
  misreadings(impact.problem).flatMap(([slip, change]) => {
    if (!change) return [];
    const problem = { ...impact.problem, ...change };
    return [[slip, measureImpact({ ...impact, problem }, solveImpact(problem).quantities)] as const];
  }),
);

type Candidates = [Slip, Answer | false | undefined][];

function velocitySlips({ problem, readings }: RevealedImpact, name: string, answer: Answer): Candidates {
  const { m1, m2, e, sticks, isOblique, isWall } = problem;
  const before = velocityAmong(readings, 'u1');
  return [
    ['direction', answer.times(-1)],
    ['totalMass', sticks && name === 'v1' && m1 && m2 && answer.times(m1.plus(m2).over(m1))],
    ['acrossKept', isWall && isOblique && name === 'v1' && e && before?.times(e.negated())],
  ];
}

function numberSlips({ problem, readings }: RevealedImpact, name: string, answer: Exact): Candidates {
  const [u, v, mass] = [readings['u1.speed'], readings['v1.speed'], readings.m1?.times(problem.speedUnit)];
  if (name.endsWith('speed'))
    return [
      ['noRoot', answer.squared()],
      ['acrossKept', problem.isWall && name === 'v1.speed' && problem.e && u?.times(problem.e)],
    ];
  if (/angle|deflection/.test(name))
    return [
      ['otherAxis', name.endsWith('angle') && Exact.of(90).minus(answer)],
      ['supplement', Exact.of(180).minus(answer)],
    ];
  if (name.startsWith('energy'))
    return [
      ['half', answer.times(2)],
      ['energyLeft', name === 'energy.lost' && readings['energy.after']],
      ['lossSign', name === 'energy.lost' && answer.negated()],
    ];
  if (name === 'e')
    return [
      ['eInverted', answer.sign !== 0 && Exact.of(1).over(answer)],
      ['restitutionSign', answer.negated()],
    ];
  if (name === 'impulse')
    return [
      ['sizeOnly', answer.negated()],
      ['changeOfSpeed', u && v && mass?.times(u.minus(v).abs())],
    ];
  if (name === 'force') return [['timesTime', problem.lasts && answer.times(problem.lasts.squared())]];
  const other = name === 'm1' ? problem.m2 : name === 'm2' ? problem.m1 : undefined;
  return [['ratioInverted', other && answer.sign !== 0 && other.squared().over(answer)]];
}

export function impactSlips(
  impact: RevealedImpact,
  name: string,
  answer: Answer,
  valueIn: (readings: KnownValues) => Answer | undefined,
): Slips {
  const candidates: Candidates = [
    ...(answer instanceof Exact && !isVelocity(name)
      ? numberSlips(impact, name, answer)
      : velocitySlips(impact, name, answer)),
    ...misreadResults(impact).map(([slip, readings]): Candidates[number] => [slip, valueIn(readings)]),
  ];
  return candidates.flatMap(([slip, value]) => (value ? [[slip, value] as const] : []));
}
