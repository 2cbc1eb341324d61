import { expect, test } from 'vitest';
import { spend, withinBudget } from '../../src/algebra/budget.ts';
import { multiplyOut, Ratio } from '../../src/algebra/ratio.ts';
import { realRoots } from '../../src/algebra/real-roots.ts';
import { findSample, findStretches } from '../../src/algebra/regions.ts';
import { tidyRatio } from '../../src/algebra/tidy.ts';
import { formulaCode, tree } from '../../src/algebra/tree.ts';
import { workOut } from '../../src/algebra/work-out.ts';
import { parseLetterFormula } from '../../src/language/reader/letter-formula.ts';
import { Exact } from '../../src/math/exact.ts';
import { seededRandom } from '../../src/math/random.ts';
import { runFormula } from '../support/impacts.ts';

const DOMAINS = {
  e: 'unit',
  f: 'unit',
  x: 'any',
  y: 'any',
  k: 'positive',
  m: 'positive',
  u: 'positive',
  θ: 'positive',
};
const letters = new Map(
  Object.entries(DOMAINS).map(([name, domain]) => [name, { name, domain, isAngle: name === 'θ' }]),
);
const ratioOf = (text) => workOut(parseLetterFormula(text, 'en').formula, { letters, known: new Map() });
const tidied = (value) => formulaCode(tidyRatio(value, { write: ({ name }) => tree.letter(name) }));
const constraintOf = (text) => {
  const [left, relation, right] = text.split(/([<>≤≥≠])/);
  return { value: ratioOf(`${left}-(${right})`), relation };
};

test.each([
  ['(16-16e^2)mu^2/3', '16*m*u^2*(1-e^2)/3'],
  ['(8+8e)mu/3', '8*m*u*(1+e)/3'],
  ['(k^2-9)/(k^2+6k+9)', '(k-3)/(3+k)'],
  ['ek+e+k+1', '(1+k)*(1+e)'],
  ['k^3-6k^2+11k-6', '(k-1)*(k-2)*(k-3)'],
  ['(u cos θ)^2+(u sin θ)^2', 'u^2'],
  ['sin(2θ)/cos θ', '2*sin(θ)'],
  ['√(4k/u)', '2*sqrt(k/u)'],
  ['√(x^2)', 'abs(x)'],
  ['√((u cos θ)^2+(eu sin θ)^2)', 'u*sqrt(cos(θ)^2+e^2*sin(θ)^2)'],
])('%s is written as %s', (text, code) => expect(tidied(ratioOf(text))).toBe(code));

test('a random formula keeps its value through factoring and tidying', () => {
  const random = seededRandom('formulas');
  const roll = (depth) => {
    if (depth === 0)
      return random.pick(['e', 'k', 'u', 'x', '2', '3', 'cos(θ)', 'sin(θ)', 'tan(θ)', 'sqrt(k)', 'sqrt(2)']);
    const sign = random.pick(['+', '-', '*', '*', '/']);
    return `(${roll(depth - 1)})${sign}(${sign === '/' ? `k+(${roll(0)})^2` : roll(depth - 1)})`;
  };
  const at = { e: 0.37, k: 1.9, u: 2.3, x: -0.6, θ: 28 };
  for (let run = 0; run < 150; run++) {
    const text = roll(3);
    expect(runFormula(tidied(ratioOf(text)), at), text).toBeCloseTo(runFormula(text, at), 8);
  }
});

test('a product of linear factors is found again once multiplied out', () => {
  const random = seededRandom('factors');
  for (let run = 0; run < 40; run++) {
    const factor = () =>
      `(${random.between(1, 4)}${random.pick(['e', 'k', 'ek'])}-${random.between(1, 5)}${random.pick(['', 'u'])})`;
    const { factors, constant } = ratioOf(factor() + factor());
    const keys = (all) => all.map(([{ key }, power]) => key + power).toSorted();
    expect(keys(Ratio.of(multiplyOut(factors, constant)).factors)).toEqual(keys(factors));
  }
});

test('roots are exact where they can be, and a double root is there once', () => {
  const rootsOf = (...coefficients) => realRoots(coefficients.map((each) => Exact.of(each)));
  expect(rootsOf(-4, 8, -5, 1).map((root) => [root.toNumber(), root.isRational])).toEqual([
    [1, true],
    [2, true],
  ]);
  expect(rootsOf(2, -6, -1, 3).map((root) => root.squared().toNumber())).toEqual([2, 1 / 9, 2]);
  const [cubeRoot] = rootsOf(-2, 0, 0, 1);
  expect([cubeRoot.isApproximate, cubeRoot.squared().times(cubeRoot).compare(2)]).toEqual([true, 0]);
});

test.each([
  ['k', ['k^2-6k+1>0'], '(0,0.171573) (5.82843,)'],
  ['e', ['(3e-1)^2>0'], '[0,0.333333) (0.333333,1]'],
  ['e', ['(3e-1)^2≤0'], '[0.333333,0.333333]'],
  ['k', ['ek>1'], '(1,)'],
  ['k', ['ek≥1'], '[1,)'],
  ['x', ['x^2+y^2≤1', 'y≥x'], '[-1,0.707107]'],
  ['k', ['√(k+2)>k'], '(0,2)'],
  ['x', ['1/x≥1'], '(0,1]'],
])('the values of %s with %s are %s', (name, texts, expected) => {
  const end = (value) => (value ? Number(value.toNumber().toPrecision(6)) : '');
  const stretches = findStretches(letters.get(name), texts.map(constraintOf));
  expect(
    stretches
      .map(
        ({ from, to, hasFrom, hasTo }) => `${hasFrom ? '[' : '('}${end(from)},${end(to)}${hasTo ? ']' : ')'}`,
      )
      .join(' '),
  ).toBe(expected);
});

test('a thin region is found, and an empty one is not', () => {
  const near = ['1000000(x-y)<1', 'x>y', 'xy>k', 'k>77'].map(constraintOf);
  expect(findSample(near).get('k').toNumber()).toBeGreaterThan(77);
  expect(findSample([...near, constraintOf('x^2<77'), constraintOf('y>0')])).toBeNull();
});

test('work past the budget is refused, and the next is not', () => {
  const expand = (power) => withinBudget(2000, () => ratioOf(`(e+k+u+x)^${power}-1`));
  expect([expand(6).beyond, expand(2).beyond]).toEqual(['tooMuchWork', undefined]);
});

test('work with no limit leaves later budgets in force', () => {
  withinBudget(Infinity, () => spend(1));
  expect(withinBudget(1, () => spend(2))).toEqual({ beyond: 'tooMuchWork' });
});
