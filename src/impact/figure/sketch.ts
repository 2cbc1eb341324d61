// A velocity in letters has no size of its own, so its arrow is drawn for one set of values at which the story holds.
import { evaluateFormula } from '../../algebra/tree.ts';
import { ExactVec } from '../../math/exact-vector.ts';
import { Exact } from '../../math/exact.ts';
import { memoiseByIdentity } from '../../math/memoise.ts';
import type { Place, VelocityName } from '../../physics/impact/story.ts';
import { sampleLetters } from '../answers.ts';
import { velocityAmong } from '../readings.ts';
import type { RevealedImpact } from '../revealed.ts';
import { keyOfPart } from '../scene.ts';

const sampleOnce = memoiseByIdentity((impact: RevealedImpact) => ({
  ...sampleLetters(impact),
  [impact.letters.m]: Exact.of(1),
  [impact.letters.u]: Exact.of(1),
}));

export function sketchVelocity(impact: RevealedImpact, name: VelocityName): ExactVec | undefined {
  const { readings, formulas, problem, setup } = impact;
  const known = velocityAmong(readings, name);
  // In a line, the sign of what is found may depend on the letters; it is drawn the positive way, as on paper.
  if (known || (!problem.isOblique && !setup.givens[keyOfPart(name, 'x')])) return known;
  const [x, y] = (['x', 'y'] as const).map((part) => {
    const formula = formulas[`${name}.${part}`];
    return readings[`${name}.${part}`] ?? (formula && evaluateFormula(formula, sampleOnce(impact)));
  });
  return x && (y || !problem.isOblique) ? new ExactVec(x, y ?? Exact.of(0)) : undefined;
}

/** What fits on a ball. */
const LONGEST_BADGE = 2;

export function badgeOf({ names, numbers }: RevealedImpact, place: Place): string {
  const letters = Array.from(names.get(numbers[place] ?? 0) ?? '');
  return letters.length > 0 && letters.length <= LONGEST_BADGE ? letters.join('') : String(numbers[place]);
}
