// From a ratio to the formula that a book would print: 16mu²(1 − e²)/3, u cos α, √(h₂/h₁).

import { exactText } from '../math/exact-text.ts';
import { Exact } from '../math/exact.ts';
import { simplestForm } from '../math/simplest.ts';
import { termsOf } from '../math/terms.ts';
import { factorise } from './factor.ts';
import { Polynomial, powerIn, type Monomial, type Variable } from './polynomial.ts';
import { loneVariable, multiplyOut, Ratio, type Factor } from './ratio.ts';
import { evidentSign } from './signs.ts';
import { tree, type Tree } from './tree.ts';

export interface TidyStyle<Leaf> {
  /** How a variable is written, when it is no root. */
  readonly write: (variable: Variable) => Tree<Leaf>;
  /** 0.6u rather than 3u/5. */
  readonly inDecimals?: boolean;
}

/** The cosine or the sine of an angle, which only a tidied formula holds. */
interface Side extends Variable {
  readonly side: 'cos' | 'sin';
  readonly angle: Variable;
}

const sideOf = (side: Side['side'], angle: Variable): Side => ({
  name: `${side} ${angle.name}`,
  domain: 'positive',
  side,
  angle,
});

const isSide = (variable: Variable): variable is Side => 'side' in variable;

const squareOfSecant = (angle: Variable) => Polynomial.of(angle).power(2).plus(Polynomial.of(1));

/** Tangents alone will do unless some 1 + t², or its root, is left over. */
function needsSides({ factors }: Ratio, angle: Variable): boolean {
  const { key } = squareOfSecant(angle);
  return factors.some(
    ([each]) => each.key === key || each.variables.some(({ square }) => square?.key === key),
  );
}

/** Puts t = sin/cos and √(1 + t²) = 1/cos. */
function withSides(factors: readonly Factor[], angle: Variable): readonly Factor[] {
  const secantSquared = squareOfSecant(angle);
  const isSecant = ({ square }: Variable) => square?.key === secantSquared.key;
  const [cosine, sine] = [Polynomial.of(sideOf('cos', angle)), Polynomial.of(sideOf('sin', angle))];
  let cosines = 0;
  const rewritten = factors.flatMap(([factor, power]): Factor[] => {
    const groups = new Map<string, { rest: Polynomial; terms: Monomial[]; secants: number }>();
    for (const { coefficient, powers } of factor.terms) {
      const others = powers.filter(([each]) => each.name !== angle.name && !isSecant(each));
      const rest = Polynomial.sum([{ coefficient: Exact.of(1), powers: others }]);
      const secants = Number(powers.some(([each]) => isSecant(each)));
      const group = groups.get(rest.key + secants) ?? { rest, terms: [], secants };
      group.terms.push({ coefficient, powers: powers.filter(([{ name }]) => name === angle.name) });
      groups.set(rest.key + secants, group);
    }
    const parts = [...groups.values()].flatMap(({ rest, terms, secants }) => {
      let inTangent = Polynomial.sum(terms);
      for (let quotient; (quotient = inTangent.dividedBy(secantSquared)); secants += 2) inTangent = quotient;
      return inTangent.terms.map((term) => ({
        top: rest.times(sine.power(powerIn(term, angle))).scaled(term.coefficient),
        under: secants + powerIn(term, angle),
      }));
    });
    const most = Math.max(...parts.map(({ under }) => under));
    cosines -= most * power;
    const whole = Polynomial.sum(
      parts.flatMap(({ top, under }) => top.times(cosine.power(most - under)).terms),
    );
    const { constant, factors: found } = factorise(whole);
    return [Polynomial.of(constant), ...found].map((each) => [each, power]);
  });
  return cosines === 0 ? rewritten : [...rewritten, [cosine, cosines]];
}

/** (1 − e)(1 + e) becomes 1 − e². */
function withSquaresJoined(factors: readonly Factor[]): readonly Factor[] {
  const pairs = factors.filter(
    ([{ terms, variables }]) => terms.length === 2 && !variables.some((x) => x.square),
  );
  for (const [place, one] of pairs.entries())
    for (const other of pairs.slice(place + 1)) {
      const product = one[0].times(other[0]);
      if (one[1] === other[1] && product.terms.length === 2)
        return withSquaresJoined([
          ...factors.filter((each) => each !== one && each !== other),
          [product, one[1]],
        ]);
    }
  return factors;
}

/** Greek multiples first, then letters in order, unknowns, roots, and functions of angles. */
function placeOf(variable: Variable): number {
  if (isSide(variable) || variable.isAngle) return 4;
  return variable.square ? 3 : variable.name.startsWith('?') ? 2 : Number(variable.name < 'ɐ');
}

const byPlace = (one: Variable, other: Variable) =>
  placeOf(one) - placeOf(other) || one.name.localeCompare(other.name, 'en');

function writeVariable<Leaf>(variable: Variable, style: TidyStyle<Leaf>): Tree<Leaf> {
  const { square, sizeOf } = variable;
  if (isSide(variable)) return tree.apply(variable.side, style.write(variable.angle));
  if (square) return tree.apply(sizeOf ? 'abs' : 'sqrt', tidyRatio(Ratio.of(sizeOf ?? square), style));
  return variable.isAngle ? tree.apply('tan', style.write(variable)) : style.write(variable);
}

const degreeOf = ({ powers }: Monomial) => powers.reduce((sum, [, power]) => sum + power, 0);

/** 1 + e, 3e − 1 and k² − 6k + 1: a positive term leads where there is one.  */
function tidyPolynomial<Leaf>({ terms }: Polynomial, style: TidyStyle<Leaf>): Tree<Leaf> {
  const spelt = ({ powers }: Monomial) => powers.map(([{ name }]) => name).join();
  const inOrder = terms.toSorted((one, other) => spelt(one).localeCompare(spelt(other), 'en'));
  const rising = inOrder.toSorted((one, other) => degreeOf(one) - degreeOf(other));
  const falling = inOrder.toSorted((one, other) => degreeOf(other) - degreeOf(one));
  const [highest] = falling;
  const falls =
    highest && terms.length > 2 && highest.coefficient.sign > 0 && highest.powers.some(([, n]) => n > 1);
  const sorted = falls ? falling : rising;
  const lead = sorted.find(({ coefficient }) => coefficient.sign > 0);
  const ordered = [...(lead ? [lead] : []), ...sorted.filter((term) => term !== lead)];
  return tree.sum(
    ...ordered.map(({ coefficient, powers }) =>
      writeProduct(
        coefficient,
        powers.map(([variable, power]) => [Polynomial.of(variable), power]),
        style,
      ),
    ),
  );
}

const LONGEST_SURD = 12;

function writeProduct<Leaf>(
  value: Exact,
  factors: readonly Factor[],
  style: TidyStyle<Leaf>,
  [above, below]: readonly [Tree<Leaf>[], Tree<Leaf>[]] = [[], []],
): Tree<Leaf> {
  const [whole, surd] = termsOf(value)?.terms ?? [];
  // 1 − √2 keeps its sign inside.
  const isSigned = value.sign < 0 && !(surd && whole && whole.coefficient > 0n);
  const size = simplestForm(isSigned ? value.negated() : value);
  // A surd too long to print is rounded, and then has no divisor.
  const isLong = !size.isRational && (style.inDecimals || !exactText(size, LONGEST_SURD));
  const isWhole =
    factors.length + above.length + below.length === 0 || isLong || (style.inDecimals && size.toDecimal());
  const divisor = Exact.ratio(isWhole ? 1n : (termsOf(size)?.divisor ?? 1n));
  const side = (sign: number, number: Exact, extra: Tree<Leaf>[]) => {
    const own = factors.filter(([, power]) => power * sign > 0);
    const letters = own
      .flatMap(([factor, power]) => {
        const variable = loneVariable(factor);
        return variable
          ? { variable, written: tree.power(writeVariable(variable, style), power * sign) }
          : [];
      })
      .toSorted((one, other) => byPlace(one.variable, other.variable));
    const sums = own
      .filter(([factor]) => !loneVariable(factor))
      .map(([factor, power]) => tree.power(tidyPolynomial(factor, style), power * sign));
    const cut = letters.filter(({ variable }) => placeOf(variable) < 3).length;
    return tree.product(
      tree.number(number),
      ...letters.map(({ written }) => written).toSpliced(cut, 0, ...sums, ...extra),
    );
  };
  const written = tree.quotient(side(1, size.times(divisor), above), side(-1, divisor, below));
  return isSigned ? tree.negative(written) : written;
}

export function tidyRatio<Leaf>(value: Ratio, style: TidyStyle<Leaf>): Tree<Leaf> {
  const angles = value.bases.filter(({ isAngle }) => isAngle);
  const sided = angles.some((angle) => needsSides(value, angle))
    ? angles.reduce(withSides, value.factors)
    : value.factors;
  const merged = Ratio.from(
    value.constant,
    sided.filter(([each]) => !each.constant),
  );
  let { constant } = sided.reduce(
    (rest, [each, power]) => rest.times(Ratio.of(each.constant ?? 1).power(power)),
    merged,
  );
  let factors = [...merged.factors];
  // Roots go under one sign, and take back what was put under the bar to clear them from it.
  let under = Ratio.of(1);
  for (const [factor] of factors) {
    const { square, sizeOf } = loneVariable(factor) ?? {};
    if (!square || sizeOf) continue;
    const inside = Ratio.of(square);
    const isUnderBar = ([{ key }]: Factor) =>
      factors.some(([other, power]) => other.key === key && power < 0);
    const divides = inside.factors.every(isUnderBar);
    under = divides ? under.over(inside) : under.times(inside);
    if (divides) constant = constant.times(inside.constant);
    const returned = ({ key }: Polynomial) =>
      Number(divides && inside.factors.some(([each]) => each.key === key));
    factors = factors
      .map(([each, power]): Factor => [each, each === factor ? 0 : power + returned(each)])
      .filter(([, power]) => power !== 0);
  }
  // cos α √(1 + e² tan² α) is √(cos² α + e² sin² α), and a size takes in its cosines likewise.
  const sizes: Tree<Leaf>[] = [];
  const takeCosines = (inside: Ratio, exponent: number) =>
    inside.bases.reduce((rest, angle) => {
      const { key } = Polynomial.of(sideOf('cos', angle));
      const [, power = 0] = factors.find(([each]) => each.key === key) ?? [];
      const secant = power > 0 && Ratio.of(angle).power(2).plus(Ratio.of(1)).sqrt();
      if (secant) factors = factors.filter(([each]) => each.key !== key);
      return secant ? rest.over(secant.power(power * exponent)) : rest;
    }, inside);
  under = takeCosines(under, 2);
  for (const [factor] of factors) {
    const { sizeOf } = loneVariable(factor) ?? {};
    if (!sizeOf) continue;
    factors = factors.filter(([each]) => each !== factor);
    sizes.push(tree.apply('abs', tidyRatio(takeCosines(Ratio.of(sizeOf), 1), style)));
  }
  factors = [...withSquaresJoined(factors)];
  const flip = (place: number) => {
    const [factor, power] = factors[place] ?? [];
    if (!factor || !power) return;
    factors[place] = [factor.scaled(-1), power];
    if (power % 2 !== 0) constant = constant.negated();
  };
  for (const [place, [factor]] of factors.entries()) if (evidentSign(factor)?.sign === -1) flip(place);
  const isMixed = ([factor, power]: Factor) =>
    power % 2 !== 0 && !evidentSign(factor) && factor.terms.some(({ coefficient }) => coefficient.sign < 0);
  if (constant.sign < 0) flip(factors.findIndex(isMixed));

  // √3 joins a root that is there already: 1/√(3(1 + e)).
  const isBelow = under.factors.every(([, power]) => power < 0);
  const [surd, second] = under.number ? [] : (termsOf(constant)?.terms ?? []);
  if (surd && !second) {
    const plain = Exact.ratio(isBelow ? 1n : surd.radicand, isBelow ? surd.radicand : 1n);
    // Among decimals, √(19.6h) rather than 1.4√(10h).
    const radicand =
      style.inDecimals && !isBelow && surd.radicand > 1n && constant.squared().toDecimal()
        ? constant.squared()
        : plain;
    [constant, under] = [constant.over(radicand.sqrt()), under.scaled(radicand)];
  }
  const root = under.number ? [] : [tree.apply('sqrt', tidyRatio(isBelow ? under.power(-1) : under, style))];

  const [only, other] = factors;
  const isPlainSum = only?.[1] === 1 && !other && under.number && sizes.length === 0;
  const spreads =
    constant.isApproximate || (style.inDecimals ? constant.toDecimal() : constant.compare(-1) === 0);
  if (isPlainSum && spreads) return tidyPolynomial(only[0].scaled(constant), style);
  return writeProduct(constant, factors, style, isBelow ? [sizes, root] : [[...sizes, ...root], []]);
}

/** One side of an equation whose other side is 0, so that it may be multiplied by cosines. */
export function tidyBesideNought<Leaf>(polynomial: Polynomial, style: TidyStyle<Leaf>): Tree<Leaf> {
  const angles = polynomial.bases.filter(({ isAngle }) => isAngle);
  const hasSecant = angles.some((angle) =>
    polynomial.variables.some(({ square }) => square?.key === squareOfSecant(angle).key),
  );
  const sided = hasSecant
    ? angles.reduce<readonly Factor[]>(withSides, [[polynomial, 1]])
    : [[polynomial, 1] as const];
  return tidyPolynomial(multiplyOut(sided.filter(([, power]) => power > 0)), style);
}
