// The questions about an impact or a chain of them, by their ids.
import { ExactVec } from '../../math/exact-vector.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { ownerOf, velocitiesOf } from '../../physics/impact/laws.ts';
import { velocityAmong, type QuantityName } from '../../physics/impact/quantities.ts';
import { VELOCITIES, type VelocityName } from '../../physics/impact/types.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import type { Answer, Question } from '../../working/question.ts';
import { solveChain } from '../chain.ts';
import { acuteAngleOf, type KnownValues, type ValueName } from '../readings.ts';
import { revealImpact, type RevealedImpact } from '../revealed.ts';
import { isVelocity, keyOfPart, type ImpactScene, type Part } from '../scene.ts';
import { lettersOf, measureOf } from '../steps/symbols.ts';
import { impactAsk, readImpactAsk } from './asks.ts';
import { impactSlips } from './slips.ts';

const NAMES = [
  ...VELOCITIES.flatMap((name) => ['', '.x', '.y', '.speed', '.angle'].map((part) => name + part)),
  'm1',
  'm2',
  'e',
  'deflection1',
  'deflection2',
  'wall.angle',
  'impulse',
  'force',
  'energy.before',
  'energy.after',
  'energy.lost',
  'again',
];

export const solvedImpacts = memoiseByIdentity((scene: ImpactScene) =>
  solveChain(scene).map((impact) => revealImpact(impact, NOTHING_HIDDEN)),
);

export const impactAsksOf = ({ setups }: ImpactScene): string[] =>
  setups.flatMap((_, place) => NAMES.map((name) => impactAsk(place, name)));

/** The reading that gives an ask its units, and its formula when it has one. */
export const readingOfAsk = (name: string): ValueName => (isVelocity(name) ? `${name}.x` : name) as ValueName;

/** A given is no question. A whole velocity is asked for at once, unless it has formulas in e for components. */
function isUnknown({ problem, setup, readings }: RevealedImpact, name: string): boolean {
  const [group = '', part] = name.split('.');
  if (group === 'm1' || group === 'm2' || group === 'impulse') return !problem[group];
  if (group === 'e') return !problem.e && !problem.sticks;
  if (group === 'wall') return !problem.v1.vector && !problem.v1.direction;
  if (group.startsWith('deflection')) return problem.isOblique;
  if (!isVelocity(group)) return true;
  if (!velocitiesOf(problem).includes(group) || ownerOf(problem, group) !== group || problem[group].vector)
    return false;
  if (!part) return !problem.isOblique || velocityAmong(readings, group) !== undefined;
  if (!problem.isOblique) return false;
  return part === 'x' || part === 'y'
    ? !velocityAmong(readings, group)
    : !setup.givens[keyOfPart(group, part as Part)];
}

function valueIn(impact: RevealedImpact, readings: KnownValues, name: string): Answer | undefined {
  const { problem, working } = impact;
  if (name === 'wall.angle') {
    const after = velocityAmong(readings, 'v1');
    const isDefined = problem.isWall && problem.isOblique && working && after && !after.isZero;
    return isDefined ? acuteAngleOf(impact, 'v1', after, working.frame).angle : undefined;
  }
  return isVelocity(name) && problem.isOblique
    ? velocityAmong(readings, name as VelocityName)
    : readings[readingOfAsk(name)];
}

/** (p, q) for p + qe, or (p, q, r) for p + qe + re². */
function coefficientsOf({ formulas }: RevealedImpact, name: string): ExactVec | undefined {
  const { top = [], bottom = [] } = (name !== 'e' && formulas[readingOfAsk(name) as QuantityName]) || {};
  const [p, q, r] = top;
  return p && q && top.length <= 3 && bottom.length === 1 ? new ExactVec(p, q, r) : undefined;
}

function meetingQuestion({ meetings: [meeting] }: RevealedImpact, id: string): Question | undefined {
  if (!meeting || meeting.verdict === 'depends') return undefined;
  const slips = { yes: 'compareVelocities', no: 'compareVelocities' } as const;
  return { id, options: ['yes', 'no'], right: meeting.verdict, alsoTrue: [], slips };
}

export function impactQuestion(scene: ImpactScene, id: string): Question | undefined {
  const { place, name } = readImpactAsk(id);
  const impact = solvedImpacts(scene)[place];
  if (!impact?.status || ['apart', 'conflict'].includes(impact.status.kind)) return undefined;
  if (!NAMES.includes(name) || impactAsk(place, name) !== id || !isUnknown(impact, name)) return undefined;
  if (name === 'again') return meetingQuestion(impact, id);

  const dimension = measureOf(readingOfAsk(name));
  const measured = { id, dimension, system: scene.units, letters: lettersOf(dimension, impact) };
  const answer = valueIn(impact, impact.readings, name);
  if (!answer) {
    const coefficients = coefficientsOf(impact, name);
    return coefficients && { ...measured, answer: coefficients, isInE: true, slips: [] };
  }
  return {
    ...measured,
    answer,
    form: /^[uv].\.angle/.test(name) ? 'direction' : undefined,
    // Each slip is the impact solved again, which paper has no need of.
    get slips() {
      return impactSlips(impact, name, answer, (readings) => valueIn(impact, readings, name));
    },
  };
}
