// Where the signs of some polynomials can change. Eliminating a variable leaves polynomials in the others,
// between whose roots the roots in that variable neither meet, appear nor leave its domain. This is the
// projection of a cylindrical algebraic decomposition (Collins, 1975).

import { factorise } from './factor.ts';
import { Polynomial, type Variable } from './polynomial.ts';
import { evidentSign } from './signs.ts';

/** A root's name holds the names of the roots under it, so the longest is under no other. */
export const outermostRoot = (roots: readonly Variable[]): Variable | undefined =>
  roots.filter(({ square }) => square).toSorted((one, other) => other.name.length - one.name.length)[0];

/** Polynomials with no square roots, one of which is 0 wherever this one is 0 or stops having a value. */
function withoutRoots(polynomial: Polynomial): Polynomial[] {
  const root = outermostRoot(polynomial.variables);
  const [plain, rooted] = root ? polynomial.coefficients(root) : [];
  if (!root?.square || !plain || !rooted) return [polynomial];
  const { square, sizeOf } = root;
  const parts = sizeOf
    ? [sizeOf, plain.plus(rooted.times(sizeOf)), plain.minus(rooted.times(sizeOf))]
    : [square, plain.times(plain).minus(rooted.times(rooted).times(square))];
  return parts.flatMap(withoutRoots);
}

function basis(polynomials: readonly Polynomial[]): Polynomial[] {
  const factors = polynomials.flatMap((each) => (evidentSign(each)?.isStrict ? [] : factorise(each).factors));
  return [...new Map(factors.map((factor) => [factor.key, factor])).values()].filter(
    (factor) => !evidentSign(factor)?.isStrict,
  );
}

/** By Euclid's algorithm: the two gain a common root in x only where one of these is 0. */
function meetings(one: Polynomial, other: Polynomial, x: Variable): Polynomial[] {
  if (one.degree(x) < other.degree(x)) return meetings(other, one, x);
  if (other.degree(x) === 0) return [];
  const rest = one.remainder(other, x);
  if (rest.degree(x) === 0) return [rest];
  const parts = factorise(rest).factors;
  return parts.flatMap((part) => [...part.coefficients(x).slice(-1), ...meetings(other, part, x)]);
}

function eliminate(polynomials: readonly Polynomial[], x: Variable): Polynomial[] {
  return polynomials.flatMap((polynomial, place) => {
    const coefficients = polynomial.coefficients(x);
    const lastSure = coefficients.findLastIndex((each) => evidentSign(each)?.isStrict);
    const slope = coefficients.reduce(
      (sum, each, power) =>
        power ? sum.plus(each.times(Polynomial.of(x).power(power - 1)).scaled(power)) : sum,
      Polynomial.of(0),
    );
    return [
      ...coefficients.slice(lastSure + 1),
      ...(x.domain === 'any' ? [] : coefficients.slice(0, 1)),
      ...(x.domain === 'unit' ? [coefficients.reduce((sum, each) => sum.plus(each))] : []),
      ...[slope, ...polynomials.slice(0, place)].flatMap((other) => meetings(polynomial, other, x)),
    ];
  });
}

/** For each variable, the polynomials in it and those before it at whose roots a sign can change. */
export function projectOnto(polynomials: readonly Polynomial[], order: readonly Variable[]): Polynomial[][] {
  let rest = basis(polynomials.flatMap(withoutRoots));
  const levels: Polynomial[][] = [];
  for (const [place, x] of [...order.entries()].toReversed()) {
    const own = rest.filter((each) => each.degree(x) > 0);
    levels.unshift(own);
    if (place > 0) rest = basis([...rest.filter((each) => !own.includes(each)), ...eliminate(own, x)]);
  }
  return levels;
}
