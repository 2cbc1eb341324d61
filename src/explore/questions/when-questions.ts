// The quadratic, the contact and its sampling, with the slips that pupils usually make.
import { Exact } from '../../math/exact.ts';
import { catches, guaranteedSubsteps } from '../../physics/sweep/sampling.ts';
import type { Slips } from '../../working/question.ts';
import type { SceneSolution } from '../solution.ts';
import { numberAsked, type Asker } from './asker.ts';
import { trueStatements } from './statements.ts';

const OUTCOMES = [
  'hit',
  'graze',
  'miss',
  'too-late',
  'not-approaching',
  'no-relative-motion',
  'overlap',
] as const;

function rootAsked({ roots, a }: SceneSolution, isExit: boolean) {
  const [wanted, other] = isExit ? roots.toReversed() : roots;
  if (!wanted) return null;
  const mistaken: Slips = other
    ? [
        [isExit ? 'smallerRoot' : 'largerRoot', other],
        ['signOfB', other.negated()],
      ]
    : [];
  return numberAsked('time', wanted, [
    ...mistaken,
    ['signOfB', wanted.negated()],
    ['twoA', wanted.times(2)],
    ['twoA', wanted.times(a)],
  ]);
}

/** Two points meet when each coordinate agrees, so their slips are not the quadratic's. */
function meetingAsked({ d, spheres: [first, second] }: SceneSolution, t0: Exact) {
  const added = first.velocity.plus(second.velocity).parts;
  return numberAsked('time', t0, [
    ['signOfT', t0.negated()],
    ...d.parts.flatMap((gap, axis): Slips => {
      const speed = added[axis];
      return speed?.sign && gap.sign ? [['velocitiesAdded', gap.over(speed).negated()]] : [];
    }),
  ]);
}

function outcomeAsked(solution: SceneSolution) {
  const { scene, outcome, duration, c, delta } = solution;
  const impossible = [...(scene.hasPoints ? ['hit', 'overlap'] : []), ...(duration ? [] : ['too-late'])];
  const options = OUTCOMES.filter((option) => !impossible.includes(option));
  const hit = c.sign <= 0 ? 'touchAtStart' : delta.sign > 0 ? 'deltaIsNotHit' : undefined;
  return {
    options,
    right: outcome,
    alsoTrue: trueStatements(solution).filter((option) => option !== outcome && options.includes(option)),
    slips: scene.hasPoints
      ? Object.fromEntries(options.map((option) => [option, 'sameTime' as const]))
      : ({ hit } as const),
  };
}

export const WHEN_QUESTIONS: Record<string, Asker> = {
  a: ({ scene, a, w, spheres: [{ velocity }] }) =>
    !scene.hasPoints &&
    numberAsked('number', a, [
      ['notSquared', w.length()],
      ['notRelative', velocity.dot(velocity)],
    ]),
  b: ({ scene, b, d, spheres: [{ velocity }] }) =>
    !scene.hasPoints &&
    numberAsked('number', b, [
      ['signOfD', b.negated()],
      ['halfOfB', b.over(2)],
      ['notRelative', d.dot(velocity).times(2)],
    ]),
  c: ({ scene, c, d, R, spheres: [first, second] }) =>
    !scene.hasPoints &&
    numberAsked('area', c, [
      ['rNotSquared', d.dot(d).minus(R)],
      ['radiiSquared', d.dot(d).minus(first.radius.squared()).minus(second.radius.squared())],
      ['noR', d.dot(d)],
    ]),
  delta: ({ scene, a, b, c, delta }) =>
    !scene.hasPoints &&
    a.sign !== 0 &&
    numberAsked('number', delta, [
      ['signOfAc', b.squared().plus(a.times(c).times(4))],
      ['fourAc', b.squared().minus(a.times(c))],
      ['squareOfB', b.squared().negated().minus(a.times(c).times(4))],
    ]),
  outcome: outcomeAsked,
  t0: (solution) =>
    solution.impact &&
    (solution.scene.hasPoints ? meetingAsked(solution, solution.impact.t0) : rootAsked(solution, false)),
  p1: ({ impact, spheres: [{ position, velocity }] }) =>
    impact &&
    numberAsked('length', impact.positions[0], [
      ['noStart', velocity.times(impact.t0)],
      ['noTime', position.plus(velocity)],
      ['otherCentre', impact.positions[1]],
    ]),
};

const isSampled = ({ scene, impact, duration }: SceneSolution) =>
  impact !== null && duration !== null && !scene.hasPoints;

export const TUNNELLING_QUESTIONS: Record<string, Asker> = {
  entry: (solution) => solution.outcome === 'hit' && rootAsked(solution, false),
  exit: (solution) => solution.outcome === 'hit' && rootAsked(solution, true),
  caught: (solution, substeps) =>
    isSampled(solution) && {
      options: ['caught', 'missed'],
      right: catches(solution, substeps) ? 'caught' : 'missed',
      alsoTrue: [],
      slips: { caught: 'listSamples', missed: 'touchingCounts' },
    },
  enough(solution) {
    // A contact that lasts to the end is caught by one substep, however long that is.
    const endsInTime = isSampled(solution) && solution.roots[1]?.compare(solution.span) === -1;
    const least = endsInTime ? guaranteedSubsteps(solution) : null;
    return (
      least !== null &&
      numberAsked('number', Exact.ratio(least), [['roundUp', Exact.ratio(least - 1n)]], 'count')
    );
  },
};
