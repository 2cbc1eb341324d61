// The questions about an impact or a chain of them, by their ids.
import { multiplyOut } from '../../algebra/ratio.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import { hasQuantity, type QuantityId } from '../../physics/impact/measures.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { StoryAsk, VelocityName } from '../../physics/impact/story.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import type { Question, Slip } from '../../working/question.ts';
import { solveChain } from '../chain.ts';
import { studyImpact } from '../findings.ts';
import { systemFor } from '../givens.ts';
import { askId, withImpactPrefix } from '../ids.ts';
import { hasSidewaysGiven } from '../problem.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { ownerOf, velocityAmong, type KnownValues } from '../readings.ts';
import { hasSolution, revealImpact, type RevealedImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { lettersOf } from '../steps/symbols.ts';
import { askDimension } from '../wording.ts';
import { listSheetAsks } from './asks.ts';
import { impactSlips } from './slips.ts';

export const solvedImpacts = memoiseByIdentity((scene: ImpactScene) =>
  solveChain(scene).map((impact) => revealImpact(impact, NOTHING_HIDDEN)),
);

/** A given is no question. A whole velocity is asked for at once, unless it has formulas in e for components. */
function isUnknown(impact: RevealedImpact, id: QuantityId, whole?: VelocityName): boolean {
  const { problem, scenario, readings, carried, scene, index } = impact;
  const { velocity, box, isSideways } = IMPACT_QUANTITIES[id];
  if (
    !hasQuantity(scenario, id) ||
    box?.(scenario.given) ||
    carried.some((group) => group === (velocity ?? id))
  )
    return false;
  if (!whole && scene.find.some((ask) => askId(ask) === withImpactPrefix(index, id))) return true;
  if (id === 'wall.angle') return problem.isOblique && !problem.v1.vector && !problem.v1.direction;
  if (!velocity) return problem.isOblique || !isSideways;
  if (ownerOf(problem, velocity) !== velocity || problem[velocity].vector) return false;
  if (whole) return !problem.isOblique || velocityAmong(readings, velocity) !== undefined;
  const isComponent = id === `${velocity}.x` || id === `${velocity}.y`;
  return problem.isOblique && !(isComponent && velocityAmong(readings, velocity));
}

/** (p, q) for p + qe, or (p, q, r) for p + qe + re². */
function coefficientsOf({ working, lent }: RevealedImpact, id: QuantityId): ExactVec | undefined {
  const ratio = working && id !== 'e' ? studyImpact(working.impact).found(id).ratio : undefined;
  const [variable, other] = ratio?.bases ?? [];
  if (!ratio || !variable || other || (lent.get(variable.name) ?? variable.name) !== 'e') return undefined;
  if (ratio.factors.some(([factor, power]) => power < 0 || factor.variables.some(({ square }) => square)))
    return undefined;
  const [p, q, r, higher] = multiplyOut(ratio.factors, ratio.constant)
    .coefficients(variable)
    .map(({ constant }) => constant);
  return p && q && !higher ? new ExactVec(p, q, r) : undefined;
}

/** After an oblique impact, a sphere may still go on along the x axis, and its velocity is then one number. */
const isOnAxis = ({ problem, setup, scene, readings }: RevealedImpact) =>
  !problem.isOblique ||
  (!setup.isOblique &&
    !hasSidewaysGiven(setup, scene.angles) &&
    velocitiesOf(problem).every((name) => readings[`${name}.y`]?.sign === 0));

const yesOrNo = (id: string, right: 'yes' | 'no', slip?: Slip): Question => ({
  id,
  options: ['yes', 'no'],
  right,
  alsoTrue: [],
  slips: slip ? { yes: slip, no: slip } : {},
});

/** Whatever else the scene finds, when that is one number or one word. */
function foundQuestion(impact: RevealedImpact, id: string, ask: StoryAsk): Question | undefined {
  const [{ outcome } = {}, other] = impact.answers.filter((answer) => answer.ask === ask);
  if (other) return undefined;
  if (outcome?.kind === 'word') return outcome.word === 'depends' ? undefined : yesOrNo(id, outcome.word);
  if (outcome?.kind !== 'number' || 'word' in ask) return undefined;
  return {
    id,
    dimension: askDimension(impact, ask),
    system: impact.scene.units,
    letters: '',
    answer: outcome.value,
    slips: [],
  };
}

export function impactQuestion(scene: ImpactScene, id: string): Question | undefined {
  const ask = listSheetAsks(scene).get(id);
  const impact = ask && solvedImpacts(scene)[ask.index];
  if (!impact || !hasSolution(impact)) return undefined;
  const { quantity, whole, found } = ask;
  if (found) return foundQuestion(impact, id, found);
  if (!quantity) {
    const { verdict = 'depends' } = impact.meetings[0] ?? {};
    return verdict === 'depends'
      ? undefined
      : yesOrNo(id, verdict === 'no' ? 'no' : 'yes', 'compareVelocities');
  }
  const { dimension, velocity } = IMPACT_QUANTITIES[quantity];
  const letters = lettersOf(dimension, impact);
  // A pupil's answer is read in m and u alone.
  if (
    !isUnknown(impact, quantity, whole) ||
    !/^m?(u²?)?$/.test(letters) ||
    (letters === 'u' && dimension === 'mass')
  )
    return undefined;
  const valueIn = (readings: KnownValues) =>
    whole && !isOnAxis(impact) ? velocityAmong(readings, whole) : readings[quantity];
  const [measured, answer] = [
    { id, dimension, system: systemFor(quantity, scene.units), letters },
    valueIn(impact.readings),
  ];
  if (!answer) {
    const coefficients = coefficientsOf(impact, quantity);
    return coefficients && { ...measured, answer: coefficients, isInE: true, slips: [] };
  }
  return {
    ...measured,
    answer,
    form: velocity && quantity === `${velocity}.angle` ? 'direction' : undefined,
    // Each slip is the impact solved again, which paper has no need of.
    get slips() {
      return impactSlips(impact, quantity, whole, answer, valueIn);
    },
  };
}
