// The questions about an impact or a chain of them, by their ids.
import { multiplyOut } from '../../algebra/ratio.ts';
import { evaluateFormula, tree, type LetterFormula } from '../../algebra/tree.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import type { Dimension } from '../../math/units.ts';
import { answerAsks, type AskOutcome } from '../../physics/impact/answers.ts';
import { BODY_WORDS } from '../../physics/impact/facts.ts';
import { LEGS } from '../../physics/impact/legs.ts';
import { letterAt } from '../../physics/impact/letters.ts';
import { hasQuantity, type QuantityId } from '../../physics/impact/measures.ts';
import { velocitiesOf } from '../../physics/impact/pose.ts';
import type { StorySolution } from '../../physics/impact/solve-story.ts';
import type { StoryAsk, VelocityName, Wanted } from '../../physics/impact/story.ts';
import { NOTHING_HIDDEN } from '../../working/hiding.ts';
import type {
  Expected,
  FormulaQuestion,
  NumberQuestion,
  Option,
  Question,
  Slip,
} from '../../working/question.ts';
import { solveChain } from '../chain.ts';
import { studyImpact } from '../findings.ts';
import { systemFor } from '../givens.ts';
import { askId, QUANTITY_IDS } from '../ids.ts';
import { hasSidewaysGiven } from '../problem.ts';
import { IMPACT_QUANTITIES } from '../quantities.ts';
import { ownerOf, velocityAmong, type KnownValues } from '../readings.ts';
import { hasSolution, revealImpact, type RevealedImpact } from '../revealed.ts';
import type { ImpactScene } from '../scene.ts';
import { lettersOf } from '../steps/symbols.ts';
import { askDimension, boundsOfLetter } from '../wording.ts';
import { findSheetAsk, listSheetAsks, storyAskOf } from './asks.ts';
import { freeLetters, sampleSolution } from './samples.ts';
import { impactSlips } from './slips.ts';

export const solvedImpacts = memoiseByIdentity((scene: ImpactScene) =>
  solveChain(scene).map((impact) => revealImpact(impact, NOTHING_HIDDEN)),
);

/** A given is no question. A whole velocity is asked for at once, unless it has formulas for components. */
function isUnknown(impact: RevealedImpact, id: QuantityId, whole?: VelocityName): boolean {
  const { problem, scenario, readings, carried } = impact;
  const { velocity, box, isSideways } = IMPACT_QUANTITIES[id];
  if (
    !hasQuantity(scenario, id) ||
    box?.(scenario.given) ||
    carried.some((group) => group === (velocity ?? id))
  )
    return false;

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

const yesOrNo = (id: string, right: Option, hasLetters: boolean, slip?: Slip): Question => ({
  id,
  options: hasLetters ? ['yes', 'no', 'depends'] : ['yes', 'no'],
  right,
  alsoTrue: [],
  slips: slip ? { yes: slip, no: slip, depends: slip } : {},
});

function formOf(
  { scene: { angles } }: RevealedImpact,
  quantity: QuantityId | undefined,
): Pick<Expected, 'form' | 'angles'> {
  if (!quantity) return {};
  if (quantity.endsWith('.angle') && quantity !== 'wall.angle')
    return { form: angles === 'bearing' ? 'bearing' : 'direction', angles };
  const isDirected = ['speed', 'momentum', 'force'].includes(IMPACT_QUANTITIES[quantity].dimension);
  return isDirected && !quantity.endsWith('.x') ? { form: 'size' } : {};
}

const generalSolutions = ({ working }: RevealedImpact) =>
  working ? studyImpact(working.impact).general : [];

/** What Find says to it: once, or once for each solution where they differ. */
export function outcomesOf(
  impact: RevealedImpact,
  ask: StoryAsk,
): { outcome: AskOutcome; solution: StorySolution }[] {
  const { value = [] } = answerAsks(
    impact.working?.impact.solved.solutions ?? [],
    [ask],
    impact.style.inDecimals,
  );
  return value.flatMap(({ outcomes: [outcome], solutions }) => {
    const solution = solutions.find(({ isSpecial }) => !isSpecial);
    return outcome && solution ? { outcome, solution } : [];
  });
}

type Measured = Pick<NumberQuestion, 'id' | 'dimension' | 'system' | 'form'>;

function formulaQuestion(
  measured: Measured,
  formula: LetterFormula,
  solution: StorySolution,
): FormulaQuestion {
  const { dimension, form } = measured;
  const slips: [Slip, LetterFormula | false][] = [
    ['half', dimension === 'energy' && tree.product(tree.number(2), formula)],
    [
      form === 'size' ? 'sizeOnly' : 'direction',
      (form === 'size' || dimension === 'speed') && tree.negative(formula),
    ],
  ];
  return {
    ...measured,
    formula,
    names: [...freeLetters(solution).keys()],
    samples: () => sampleSolution(solution).filter((letters) => evaluateFormula(formula, letters)),
    slips: slips.flatMap(([slip, wrong]) => (wrong ? [[slip, wrong] as const] : [])),
  };
}

function foundQuestion(impact: RevealedImpact, id: string, ask: StoryAsk): Question | undefined {
  const outcomes = outcomesOf(impact, ask);
  const [first] = outcomes;
  if (!first) return undefined;
  const { outcome, solution } = first;
  if ('word' in ask)
    return outcome.kind === 'word'
      ? yesOrNo(id, outcome.word, outcome.word === 'depends' || freeLetters(solution).size > 0)
      : undefined;
  const quantity = ask.with || ask.quantity.ratio ? undefined : ask.quantity.id;
  const measured = {
    id,
    dimension: dimensionAsked(impact, ask),
    system: systemFor(quantity, impact.scene.units),
    ...formOf(impact, quantity),
  };
  if (outcome.kind === 'range') {
    const variable = freeLetters(solution).get(outcome.letter);
    return variable && outcomes.length === 1
      ? { ...measured, ...outcome, bounds: boundsOfLetter(variable) }
      : undefined;
  }
  const answers = outcomes.map(({ outcome: each, solution: own }) =>
    each.kind === 'number'
      ? { ...measured, letters: '', answer: each.value, slips: [] }
      : each.kind === 'formula'
        ? formulaQuestion(measured, each.formula, own)
        : undefined,
  );
  if (!answers.every((each) => each !== undefined)) return undefined;
  return answers.length > 1 ? { id, answers } : answers[0];
}

/** A letter in a box of its own measures what that box does. */
function dimensionAsked(impact: RevealedImpact, ask: Wanted): Dimension {
  const [{ story, scenarios }, { letter, ratio }] = [impact.posed, ask.quantity];
  const boxed = QUANTITY_IDS.find(
    (id) => letter && scenarios.some(({ index }) => letterAt(story, { id, impact: index }) === letter),
  );
  return boxed && !ask.with && !ratio ? IMPACT_QUANTITIES[boxed].dimension : askDimension(impact, ask);
}

/** One of the impact's own quantities, with its slips, where all solutions agree on it. */
function quantityQuestion(
  impact: RevealedImpact,
  id: string,
  quantity: QuantityId,
  whole?: VelocityName,
): Question | undefined {
  const { dimension, velocity } = IMPACT_QUANTITIES[quantity];
  const valueIn = (readings: KnownValues) =>
    whole && !isOnAxis(impact) ? velocityAmong(readings, whole) : readings[quantity];
  const measured = {
    id,
    dimension,
    system: systemFor(quantity, impact.scene.units),
    ...formOf(impact, quantity),
  };
  const [letters, answer, formula, [solution]] = [
    lettersOf(dimension, impact),
    valueIn(impact.readings),
    impact.formulas[quantity],
    generalSolutions(impact),
  ];
  if (!answer) {
    if (!formula || !solution || formula.op === 'letter') return undefined;
    const coefficients = coefficientsOf(impact, quantity);
    return {
      ...formulaQuestion(measured, formula, solution),
      asCoefficients: coefficients && { ...measured, letters, answer: coefficients, slips: [] },
    };
  }
  return {
    ...measured,
    letters,
    answer,
    way: velocity && quantity === `${velocity}.speed` ? impact.readings[`${velocity}.x`]?.sign : undefined,
    // Each slip is the impact solved again, which paper has no need of.
    get slips() {
      return impactSlips(impact, quantity, whole, answer, valueIn);
    },
  };
}

const isFound = ({ find }: ImpactScene, id: string) => find.some((ask) => askId(ask) === id);

/** What the scene finds, and its usual unknowns. */
export const offerAsks = (scene: ImpactScene): string[] =>
  [...listSheetAsks(scene)].flatMap(([id, { index, quantity, whole }]) => {
    const impact = solvedImpacts(scene)[index];
    const isStated = scene.facts.some(
      (fact) => 'word' in fact && fact.impact === index && !BODY_WORDS[fact.word],
    );
    const isOffered =
      isFound(scene, id) || (quantity ? impact && isUnknown(impact, quantity, whole) : !isStated);
    // In a straight line, a velocity is its x component.
    const isRepeat = whole && !impact?.problem.isOblique && isFound(scene, `${id}.x`);
    return isOffered && !isRepeat && impactQuestion(scene, id) ? id : [];
  });

/** A climb or a slide that the story does not tell of would need words, and a g, that its statement lacks. */
const isUntold = ({ scenario: { legs } }: RevealedImpact, quantity: QuantityId) =>
  quantity in LEGS
    ? !legs.some((leg) => leg === quantity)
    : legs.length === 0 && ['mu', 'g', 'thrown1'].includes(quantity);

export function impactQuestion(scene: ImpactScene, id: string): Question | undefined {
  const ask = findSheetAsk(scene, id);
  const impact = ask && solvedImpacts(scene)[ask.index];
  if (!impact || !hasSolution(impact)) return undefined;
  const { quantity, whole, found } = ask;
  if (found) return foundQuestion(impact, id, found);
  if (quantity && isUntold(impact, quantity)) return undefined;
  const ifFound = () => (isFound(scene, id) ? foundQuestion(impact, id, storyAskOf(ask)) : undefined);
  if (!quantity) {
    const { verdict = 'depends' } = impact.meetings[0] ?? {};
    const isInLetters = generalSolutions(impact).some((solution) =>
      [...freeLetters(solution).keys()].some(
        (name) => name !== impact.letters.m && name !== impact.letters.u,
      ),
    );
    return verdict === 'depends'
      ? ifFound()
      : yesOrNo(id, verdict === 'no' ? 'no' : 'yes', isInLetters, 'compareVelocities');
  }
  if (whole)
    return isUnknown(impact, quantity, whole) ? quantityQuestion(impact, id, quantity, whole) : undefined;
  if (!hasQuantity(impact.scenario, quantity) || IMPACT_QUANTITIES[quantity].box?.(impact.scenario.given))
    return ifFound();
  const isOwn = isFound(scene, id) || generalSolutions(impact).length > 1;
  return (
    quantityQuestion(impact, id, quantity) ?? (isOwn ? foundQuestion(impact, id, storyAskOf(ask)) : undefined)
  );
}
