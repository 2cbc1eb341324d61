// Factoring, as far as it is done at school: common factors, grouping, quadratics in any one letter, and
// rational roots. What resists stays whole, which is still correct.

import { Exact } from '../math/exact.ts';
import { gcd } from '../math/gcd.ts';
import { simplestForm } from '../math/simplest.ts';
import { divideMonomials, multiplyMonomials, Polynomial, powerIn, type Variable } from './polynomial.ts';
import { realRoots } from './real-roots.ts';

export interface Factorisation {
  readonly constant: Exact;
  /** A repeated factor is there as often as it divides. Each has one spelling, whatever multiple it came from. */
  readonly factors: readonly Polynomial[];
}

/** The multiple with the smallest whole coefficients and a positive lead, or else with a lead of 1. */
function normalise(polynomial: Polynomial): Polynomial {
  const lead = polynomial.leading.coefficient;
  const monic = Polynomial.sum(
    polynomial.terms.map((term) => ({ ...term, coefficient: simplestForm(term.coefficient.over(lead)) })),
  );
  let multiple = 1n;
  for (const { coefficient } of monic.terms) {
    const fraction = coefficient.toFraction();
    if (!fraction) return monic;
    multiple *= fraction.denominator / gcd(multiple, fraction.denominator);
  }
  return multiple === 1n ? monic : monic.scaled(Exact.ratio(multiple));
}

/** A polynomial whose square is a multiple of this one. */
function findSquareRoot(polynomial: Polynomial): Polynomial | null {
  const { coefficient, powers } = polynomial.leading;
  if (powers.some(([, power]) => power % 2 === 1)) return null;
  const lead = {
    coefficient: Exact.of(1),
    powers: powers.map(([each, power]) => [each, power / 2] as const),
  };
  const root = [lead];
  let rest = polynomial
    .scaled(Exact.of(1).over(coefficient))
    .minus(Polynomial.sum([multiplyMonomials(lead, lead)]));
  while (!rest.isZero) {
    const next = divideMonomials(rest.leading, { ...lead, coefficient: Exact.of(2) });
    if (!next || root.length > polynomial.terms.length) return null;
    const added = [...root, ...root, next].map((term) => multiplyMonomials(term, next));
    rest = rest.minus(Polynomial.sum(added));
    root.push({ coefficient: next.coefficient, powers: [...next.powers] });
  }
  return Polynomial.sum(root);
}

/** Polynomials among whose factors is one of a x² + b x + c, if it has any. */
function quadraticSuspects([c, b, a]: readonly Polynomial[], x: Variable): Polynomial[] {
  if (!a || !b || !c) return [];
  const discriminant = b.times(b).minus(a.times(c).scaled(4));
  const slope = a.times(Polynomial.of(x)).scaled(2).plus(b);
  if (discriminant.isZero) return [slope];
  const lead = discriminant.leading.coefficient;
  const root = lead.sign > 0 && findSquareRoot(discriminant);
  const size = root && simplestForm(lead.sqrt());
  return root && size && size.isRational ? [slope.plus(root.scaled(size))] : [];
}

/** In one letter, or with the same degree in every term of two, a root gives a factor. */
function rootSuspects(polynomial: Polynomial, x: Variable): Polynomial[] {
  const [other, third] = polynomial.variables.filter(({ name }) => name !== x.name);
  const degree = polynomial.degree(x);
  const isEven =
    !other || polynomial.terms.every((term) => powerIn(term, x) + powerIn(term, other) === degree);
  // With even powers alone and no change of sign, it has no real root.
  const isPositive = polynomial.terms.every(
    (term) => powerIn(term, x) % 2 === 0 && term.coefficient.sign === polynomial.leading.coefficient.sign,
  );
  if (third || !isEven || isPositive) return [];
  return realRoots(polynomial.coefficients(x).map(({ leading }) => leading.coefficient))
    .filter(({ isRational }) => isRational)
    .map((root) => Polynomial.of(x).minus(Polynomial.of(other ?? 1).scaled(root)));
}

/** Each is simpler than the polynomial, so factoring them ends. */
function* suspects(polynomial: Polynomial): Generator<Polynomial> {
  for (const variable of polynomial.variables)
    if (polynomial.terms.every((term) => powerIn(term, variable) > 0)) yield Polynomial.of(variable);
  const [x] = polynomial.variables.toSorted(
    (one, other) => polynomial.degree(one) - polynomial.degree(other),
  );
  if (!x) return;
  const coefficients = polynomial.coefficients(x);
  const [shortest] = coefficients
    .filter(({ isZero }) => !isZero)
    .toSorted((one, other) => one.terms.length - other.terms.length);
  if (shortest && shortest.terms.length > 1) yield* factorise(shortest).factors;
  if (coefficients.length === 2) return;
  const root = coefficients.length > 3 && findSquareRoot(polynomial);
  const others = coefficients.length === 3 ? quadraticSuspects(coefficients, x) : rootSuspects(polynomial, x);
  for (const suspect of root ? [root] : others) yield* factorise(suspect).factors;
}

function split(polynomial: Polynomial): Polynomial[] {
  if (polynomial.constant) return [];
  for (const suspect of suspects(polynomial)) {
    const quotient = polynomial.dividedBy(suspect);
    if (quotient) return [suspect, ...split(quotient)];
  }
  return [normalise(polynomial)];
}

export function factorise(polynomial: Polynomial): Factorisation {
  const factors = split(polynomial);
  const constant = factors.reduce(
    (rest, { leading }) => rest.over(leading.coefficient),
    polynomial.leading.coefficient,
  );
  return { constant, factors };
}
