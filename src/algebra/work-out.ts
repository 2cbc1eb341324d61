// From a formula as written to a ratio. An acute angle in letters enters by its tangent t, so its cosine is
// 1/√(1 + t²), and sums and multiples of angles are products of unit vectors.

import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { unitVectorAt } from '../math/trigonometry.ts';
import { giveUp } from './budget.ts';
import type { Variable } from './polynomial.ts';
import { Ratio, type Bindings } from './ratio.ts';
import { evaluateFormula, leavesOf, lettersIn, tree, type LetterFormula, type Tree } from './tree.ts';

export type RatioVector = readonly [x: Ratio, y: Ratio];

export interface Scope {
  readonly letters: ReadonlyMap<string, Variable>;
  readonly known: Bindings;
}

interface Valued {
  readonly value: Ratio;
}

const ONE = Ratio.of(1);
const MOST_MULTIPLE = 6;

const defined = (value: Ratio | null | undefined) => value ?? giveUp('noValue');
const divide = (top: Ratio, bottom: Ratio) => (bottom.isZero ? giveUp('noValue') : top.over(bottom));

export const addAngles = ([x, y]: RatioVector, [p, q]: RatioVector): RatioVector => [
  x.times(p).minus(y.times(q)),
  x.times(q).plus(y.times(p)),
];

export function multiplyAngle([x, y]: RatioVector, multiple: number): RatioVector {
  if (!Number.isInteger(multiple) || Math.abs(multiple) > MOST_MULTIPLE) giveUp('angleForm');
  if (multiple < 0) return multiplyAngle([x, y.scaled(-1)], -multiple);
  return multiple === 0 ? [ONE, Ratio.of(0)] : addAngles([x, y], multiplyAngle([x, y], multiple - 1));
}

const withTangent = memoiseByIdentity((tangent: Ratio): RatioVector => {
  const cosine = ONE.over(defined(ONE.plus(tangent.power(2)).sqrt()));
  return [cosine, cosine.times(tangent)];
});

const asRatio = memoiseByIdentity((variable: Variable) => Ratio.of(variable));

const letterValue = (name: string, { letters, known }: Scope) =>
  known.get(name) ?? asRatio(letters.get(name) ?? giveUp('noValue'));

const numberIn = <Leaf>(formula: Tree<Leaf>) =>
  lettersIn(formula).length + leavesOf(formula).length > 0
    ? undefined
    : evaluateFormula(formula as LetterFormula);

/** The cosine and the sine of a multiple of an angle. */
function workOutAngle(angle: Tree<Valued>, scope: Scope, multiple = Exact.of(1)): RatioVector {
  const degrees = numberIn(angle);
  if (degrees) {
    const { x, y } = unitVectorAt(degrees.times(multiple));
    return [Ratio.of(x), Ratio.of(y)];
  }
  const times = (unit: RatioVector) => multiplyAngle(unit, multiple.toNumber());
  switch (angle.op) {
    case 'letter':
      return times(withTangent(letterValue(angle.name, scope)));
    case 'negative':
      return workOutAngle(angle.of, scope, multiple.negated());
    case 'sum':
      return angle.parts.map((part) => workOutAngle(part, scope, multiple)).reduce(addAngles);
    case 'product': {
      const [open, other] = angle.parts.filter((part) => !numberIn(part));
      const factor = numberIn(tree.product(...angle.parts.filter((part) => part !== open)));
      return open && factor && !other
        ? workOutAngle(open, scope, multiple.times(factor))
        : giveUp('angleForm');
    }
    case 'quotient': {
      const divisor = numberIn(angle.parts[1]);
      return divisor?.sign
        ? workOutAngle(angle.parts[0], scope, multiple.over(divisor))
        : giveUp('angleForm');
    }
    case 'atan':
      return times(withTangent(workOut(angle.of, scope)));
    case 'asin':
    case 'acos': {
      const side = workOut(angle.of, scope);
      const other = defined(ONE.minus(side.power(2)).sqrt());
      return times(angle.op === 'asin' ? [other, side] : [side, other]);
    }
    default:
      return giveUp('angleForm');
  }
}

export function workOut(formula: Tree<Valued>, scope: Scope): Ratio {
  const inner = (part: Tree<Valued>) => workOut(part, scope);
  switch (formula.op) {
    case 'number':
      return Ratio.of(formula.value);
    case 'letter':
      return scope.letters.get(formula.name)?.isAngle
        ? giveUp('angleAsNumber')
        : letterValue(formula.name, scope);
    case 'leaf':
      return defined(formula.leaf.value.substitute(scope.known));
    case 'sum':
      return Ratio.sum(formula.parts.map(inner));
    case 'product':
      return formula.parts.map(inner).reduce((product, part) => product.times(part));
    case 'quotient':
      return divide(inner(formula.parts[0]), inner(formula.parts[1]));
    case 'power': {
      const size = inner(formula.of).power(Math.abs(formula.exponent));
      return formula.exponent < 0 ? divide(ONE, size) : size;
    }
    case 'negative':
      return inner(formula.of).scaled(-1);
    case 'sqrt':
      return defined(inner(formula.of).sqrt());
    case 'abs':
      return inner(formula.of).abs();
    case 'sin':
    case 'cos':
    case 'tan': {
      const [cosine, sine] = workOutAngle(formula.of, scope);
      return formula.op === 'tan' ? divide(sine, cosine) : formula.op === 'sin' ? sine : cosine;
    }
    default:
      return Ratio.of(numberIn(formula) ?? giveUp('angleAsNumber'));
  }
}
