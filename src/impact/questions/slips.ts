// What pupils usually get instead. Most slips are the right method on a misread problem, so that is solved too.
import { tree } from '../../algebra/tree.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { LEGS } from '../../physics/impact/legs.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import { solveRegardless } from '../../physics/impact/solve-story.ts';
import type { Story, StoryImpact, StoryVelocity, VelocityName } from '../../physics/impact/story.ts';
import type { Answer, Slip, Slips } from '../../working/question.ts';
import { angleOfVector } from '../problem.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { makeMeasurer, NO_SCALES, onDemand, velocityAmong, type KnownValues } from '../readings.ts';
import type { Problem, RevealedImpact } from '../revealed.ts';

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

/** The one impact alone, in the numbers that its boxes and the impacts before it give. */
function storyOfProblem({ frame, scene }: RevealedImpact, problem: Problem): Story {
  const formula = (value?: Exact) => value && tree.number(value);
  const velocity = (name: VelocityName): StoryVelocity => {
    const { vector, speed, direction } = problem[name];
    if (vector) return { x: formula(vector.x), y: formula(vector.y) };
    return { speed: formula(speed), angle: formula(direction && angleOfVector(direction, scene.angles)) };
  };
  const { isWall, sticks, isOblique, speedUnit } = problem;
  const impact: StoryImpact = {
    with: isWall ? 'wall' : 'sphere',
    carries: 0,
    bursts: problem.bursts,
    pieces: problem.pieces,
    legs: [],
    v3: velocity('v3'),
    sticks,
    isOblique,
    isLineUnknown: frame.source === 'unknown',
    u1: velocity('u1'),
    u2: isWall ? {} : velocity('u2'),
    v1: velocity('v1'),
    v2: isWall ? {} : velocity('v2'),
    ...Object.fromEntries(
      (['m1', 'm2', 'e', 'impulse', 'lasts'] as const).map((key) => [key, formula(problem[key])]),
    ),
    line:
      frame.source === 'given' || frame.source === 'assumed'
        ? [tree.number(frame.line.x), tree.number(frame.line.y)]
        : undefined,
  };
  return {
    impacts: [impact],
    facts: [],
    asks: [],
    speedUnit,
    lengthUnit: Exact.of(1),
    hasBearings: scene.angles === 'bearing',
  };
}

const misreadResults = memoiseByIdentity((impact: RevealedImpact) =>
  misreadings(impact.problem).flatMap(([slip, change]) => {
    const solution = change && solveRegardless(storyOfProblem(impact, { ...impact.problem, ...change }));
    const measure = solution && makeMeasurer([solution], 0, NO_SCALES);
    return measure ? [[slip, onDemand((id) => measure(id).value)] as const] : [];
  }),
);

type Candidates = [Slip, Answer | false | undefined][];

function velocitySlips(
  { problem, readings }: RevealedImpact,
  name: VelocityName | undefined,
  answer: Answer,
): Candidates {
  const { m1, m2, e, sticks, isOblique, isWall } = problem;
  const before = velocityAmong(readings, 'u1');
  return [
    ['direction', answer.times(-1)],
    ['totalMass', sticks && name === 'v1' && m1 && m2 && answer.times(m1.plus(m2).over(m1))],
    ['acrossKept', isWall && isOblique && name === 'v1' && e && before?.times(e.negated())],
  ];
}

function numberSlips({ problem, readings }: RevealedImpact, name: QuantityId, answer: Exact): Candidates {
  const { dimension, velocity } = IMPACT_QUANTITIES[name];
  const [u, v, mass] = [readings['u1.speed'], readings['v1.speed'], readings.m1?.times(problem.speedUnit)];
  if (velocity && name === `${velocity}.speed`)
    return [
      ['noRoot', answer.squared()],
      ['acrossKept', problem.isWall && name === 'v1.speed' && problem.e && u?.times(problem.e)],
    ];
  if (dimension === 'angle')
    return [
      ['otherAxis', name !== 'deflection1' && name !== 'deflection2' && Exact.of(90).minus(answer)],
      ['supplement', Exact.of(180).minus(answer)],
    ];
  if (dimension === 'energy')
    return [
      ['half', answer.times(2)],
      ['energyLeft', name === 'energy.lost' && readings['energy.after']],
      ['lossSign', name === 'energy.lost' && answer.negated()],
    ];
  if (name in LEGS) return [['half', answer.times(2)]];
  if (name === 'e')
    return [
      ['noRoot', answer.squared()],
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
  name: QuantityId,
  whole: VelocityName | undefined,
  answer: Answer,
  valueIn: (readings: KnownValues) => Answer | undefined,
): Slips {
  const candidates: Candidates = [
    ...(answer instanceof Exact && !whole
      ? numberSlips(impact, name, answer)
      : velocitySlips(impact, whole, answer)),
    ...misreadResults(impact).map(([slip, readings]): Candidates[number] => [slip, valueIn(readings)]),
  ];
  return candidates.flatMap(([slip, value]) => (value ? [[slip, value] as const] : []));
}
