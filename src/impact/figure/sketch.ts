// A velocity in letters has no size of its own, so its arrow is drawn for one set of values at which the story holds.
import { branchesOf, evaluateFormula, type LetterFormula } from '../../algebra/tree.ts';
import type { Ink } from '../../drawing/palette.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import type { QuantityId } from '../../physics/impact/measures.ts';
import type { Place, VelocityName } from '../../physics/impact/story.ts';
import { sampleLetters } from '../answers.ts';
import { velocityAmong } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';
import { ballInk, numberAt } from '../steps/symbols.ts';

const sampleOnce = memoiseByIdentity((impact: RevealedImpact) => ({
  ...sampleLetters(impact),
  [impact.letters.m]: Exact.of(1),
  [impact.letters.u]: Exact.of(1),
}));

export function sketchValue(impact: RevealedImpact, id: QuantityId): Exact | undefined {
  const formula = impact.formulas[id];
  return impact.readings[id] ?? (formula && evaluateFormula(formula, sampleOnce(impact)));
}

const hasMinus = (formula: LetterFormula): boolean =>
  formula.op === 'negative' || branchesOf(formula).some(hasMinus);

export function sketchVelocity(impact: RevealedImpact, name: VelocityName): ExactVec | undefined {
  const { readings, problem, setup } = impact;
  const known = velocityAmong(readings, name);
  // In a line, the sign of what is found may depend on the letters; it is drawn the positive way, as on paper.
  const formula = impact.formulas[`${name}.x`];
  const hasOneSign = formula && !hasMinus(formula.op === 'negative' ? formula.of : formula);
  if (known || (!problem.isOblique && !setup.givens[keyOfPart(name, 'x')] && !hasOneSign)) return known;
  const [x, y] = [sketchValue(impact, `${name}.x`), sketchValue(impact, `${name}.y`)];
  return x && (y || !problem.isOblique) ? new ExactVec(x, y ?? Exact.of(0)) : undefined;
}

/** What fits on a ball. */
const LONGEST_BADGE = 2;

export const ballInkAt = (impact: RevealedImpact, place: Place): Ink => ballInk(numberAt(impact, place));

export function badgeOf(impact: RevealedImpact, place: Place): string {
  const number = numberAt(impact, place);
  const letters = Array.from(impact.names.get(number) ?? '');
  return letters.length > 0 && letters.length <= LONGEST_BADGE ? letters.join('') : String(number);
}
