// A ratio of polynomials, kept as a number times powers of factors. Products and cancelling then cost nothing,
// signs can be read off, and only a sum has to multiply out and factor again.

import { Exact } from '../math/exact.ts';
import { memoiseByIdentity } from '../math/memoise.ts';
import { effortWith } from '../math/simplest.ts';
import { spend } from './budget.ts';
import { factorise } from './factor.ts';
import { distinctVariables, Polynomial, type Variable } from './polynomial.ts';
import { evidentSign, type KnownSign } from './signs.ts';

export type Factor = readonly [Polynomial, power: number];

/** Values for variables, by name. */
export type Bindings = ReadonlyMap<string, Ratio>;

/** The variable that a polynomial is, if it is no more than that. */
export function loneVariable({ terms }: Polynomial): Variable | undefined {
  const [only, other] = terms.length === 1 ? (terms[0]?.powers ?? []) : [];
  return only?.[1] === 1 && !other ? only[0] : undefined;
}

export const multiplyOut = (factors: readonly Factor[], constant: Exact | number = 1): Polynomial =>
  factors.reduce((product, [factor, power]) => product.times(factor.power(power)), Polynomial.of(constant));

function rootVariable(square: Polynomial, sizeOf?: Polynomial): Variable {
  const domain = evidentSign(square)?.isStrict ? 'positive' : 'unsigned';
  return { name: `√(${square.key})`, domain, square, sizeOf };
}

export class Ratio {
  readonly constant: Exact;
  /** No two alike. A root stands only above the bar, and only once. */
  readonly factors: readonly Factor[];
  #bases: Variable[] | undefined;

  private constructor(constant: Exact, factors: readonly Factor[]) {
    this.constant = constant;
    this.factors = constant.sign === 0 ? [] : factors;
  }

  static of(value: Exact | number | Variable | Polynomial): Ratio {
    if (typeof value === 'number' || value instanceof Exact) return new Ratio(Exact.of(value), []);
    if (!(value instanceof Polynomial)) return new Ratio(Exact.of(1), [[Polynomial.of(value), 1]]);
    return factorised(value);
  }

  /** The factors are those of other ratios. */
  static from(constant: Exact, factors: readonly Factor[]): Ratio {
    spend(effortWith(constant) + factors.length / 2);
    const merged = new Map<string, Factor>();
    for (const [factor, power] of factors)
      merged.set(factor.key, [factor, power + (merged.get(factor.key)?.[1] ?? 0)]);
    const kept = [...merged.values()].filter(([, power]) => power !== 0);
    for (const [place, [factor, power]] of kept.entries()) {
      const square = power !== 1 && loneVariable(factor)?.square;
      if (!square) continue;
      const pairs = Math.floor(power / 2);
      return Ratio.from(constant, kept.with(place, [factor, power - 2 * pairs])).times(
        Ratio.of(square).power(pairs),
      );
    }
    return new Ratio(constant, kept);
  }

  static sum(all: readonly Ratio[]): Ratio {
    const parts = all.filter(({ isZero }) => !isZero);
    if (parts.length < 2) return parts[0] ?? Ratio.of(0);
    const distinct = new Map(parts.flatMap(({ factors }) => factors.map(([each]) => [each.key, each])));
    const powerIn = ({ factors }: Ratio, { key }: Polynomial) =>
      factors.find(([factor]) => factor.key === key)?.[1] ?? 0;
    const common = [...distinct.values()].map((factor): Factor => [
      factor,
      Math.min(...parts.map((part) => powerIn(part, factor))),
    ]);
    let top = Polynomial.sum(
      parts.flatMap((part) => {
        const own = common.map(([factor, power]): Factor => [factor, powerIn(part, factor) - power]);
        return multiplyOut(
          own.filter(([, power]) => power > 0),
          part.constant,
        ).terms;
      }),
    );
    if (top.isZero) return Ratio.of(0);
    // Factoring may miss what the bottom has in common with the top.
    const cancelled = common.map(([factor, power]): Factor => {
      for (let quotient; power < 0 && (quotient = top.dividedBy(factor)); power++) top = quotient;
      return [factor, power];
    });
    const { constant, factors } = Ratio.of(top);
    return Ratio.from(constant, [...cancelled, ...factors]);
  }

  get isZero(): boolean {
    return this.constant.sign === 0;
  }

  /** Undefined when it holds a variable. */
  get number(): Exact | undefined {
    return this.factors.length === 0 ? this.constant : undefined;
  }

  /** The variable that it is, if it is no more than that. */
  get variable(): Variable | undefined {
    const [only, other] = this.factors;
    return only?.[1] === 1 && !other && this.constant.compare(1) === 0 ? loneVariable(only[0]) : undefined;
  }

  /** Every variable that it depends on, under roots too. */
  get bases(): readonly Variable[] {
    return (this.#bases ??= distinctVariables(this.factors.flatMap(([factor]) => factor.bases)));
  }

  /** Wherever it has a value; null when that is not plain to see. */
  get sign(): KnownSign | null {
    let [sign, isStrict] = [this.constant.sign, !this.isZero];
    for (const [factor, power] of this.factors) {
      const known = evidentSign(factor);
      if (power % 2 !== 0 && !known) return null;
      if (power % 2 !== 0) sign *= known?.sign ?? 1;
      isStrict &&= power < 0 || Boolean(known?.isStrict);
    }
    return { sign, isStrict };
  }

  plus(other: Ratio): Ratio {
    return Ratio.sum([this, other]);
  }

  minus(other: Ratio): Ratio {
    return Ratio.sum([this, other.scaled(-1)]);
  }

  equals(other: Ratio): boolean {
    if (this.isZero || other.isZero) return this.isZero === other.isZero;
    const { number } = this.over(other);
    return number ? number.compare(1) === 0 : this.minus(other).isZero;
  }

  scaled(factor: Exact | number): Ratio {
    return new Ratio(this.constant.times(factor), this.factors);
  }

  times(other: Ratio): Ratio {
    return Ratio.from(this.constant.times(other.constant), [...this.factors, ...other.factors]);
  }

  /** The divisor is not 0. */
  over(other: Ratio): Ratio {
    return this.times(other.power(-1));
  }

  power(exponent: number): Ratio {
    if (exponent === 1) return this;
    let constant = Exact.of(1);
    for (let count = 0; count < Math.abs(exponent); count++) {
      constant = exponent > 0 ? constant.times(this.constant) : constant.over(this.constant);
      spend(effortWith(constant));
    }
    return Ratio.from(
      constant,
      this.factors.map(([factor, power]) => [factor, power * exponent]),
    );
  }

  abs(): Ratio {
    return this.factors.reduce((product, [factor, power]) => {
      const plain = new Ratio(Exact.of(1), [[factor, 1]]);
      const sign = power % 2 === 0 ? 1 : evidentSign(factor)?.sign;
      const size = sign ? plain.scaled(sign) : Ratio.of(rootVariable(factor.times(factor), factor));
      return product.times(size).times(plain.power(power - 1));
    }, Ratio.of(this.constant.abs()));
  }

  /** Null when it is negative. With `isEitherSign` it may be the negative root, which needs no sizes. */
  sqrt(isEitherSign = false): Ratio | null {
    const halves = this.factors.map(([factor, power]): Factor => [factor, Math.floor(power / 2)]);
    const outside = Ratio.from(Exact.of(1), halves);
    let [root, sign] = [(isEitherSign ? outside : outside.abs()).scaled(this.constant.abs().sqrt()), 1];
    spend(20 * effortWith(root.constant));
    const unsure: Factor[] = [];
    for (const [factor] of this.factors.filter(([, power]) => power % 2 !== 0)) {
      const known = evidentSign(factor);
      if (known) root = root.times(Ratio.of(rootVariable(factor.scaled(known.sign))));
      else unsure.push([factor, 1]);
      sign *= known?.sign ?? 1;
    }
    sign *= this.constant.sign;
    if (unsure.length === 0) return sign < 0 ? null : root;
    return root.times(Ratio.of(rootVariable(multiplyOut(unsure, sign))));
  }

  /** Null where that divides by 0, or takes the root of a negative number. */
  substitute(values: Bindings): Ratio | null {
    if (!this.factors.some(([factor]) => isTouched(factor, values))) return this;
    let result = Ratio.of(this.constant);
    for (const [factor, power] of this.factors) {
      const value = substituteIn(factor, values);
      if (value === null || (value?.isZero && power < 0)) return null;
      result = result.times(value ? value.power(power) : new Ratio(Exact.of(1), [[factor, power]]));
    }
    return result;
  }
}

const factorised = memoiseByIdentity((polynomial: Polynomial): Ratio => {
  const { constant, factors } = factorise(polynomial);
  return Ratio.from(
    constant,
    factors.map((factor) => [factor, 1]),
  );
});

const isTouched = (polynomial: Polynomial, values: Bindings): boolean =>
  polynomial.variables.some(({ name, square }) => values.has(name) || (square && isTouched(square, values)));

function substituteVariable(variable: Variable, values: Bindings): Ratio | null {
  const { name, square, sizeOf } = variable;
  const inside = square && !values.has(name) ? substituteIn(sizeOf ?? square, values) : undefined;
  if (inside === undefined) return values.get(name) ?? Ratio.of(variable);
  return inside && (sizeOf ? inside.abs() : inside.sqrt());
}

/** Undefined when nothing in it changes. */
function substituteIn(polynomial: Polynomial, values: Bindings): Ratio | null | undefined {
  if (!isTouched(polynomial, values)) return undefined;
  const images = new Map<string, Ratio>();
  for (const variable of polynomial.variables) {
    const image = substituteVariable(variable, values);
    if (!image) return null;
    images.set(variable.name, image);
  }
  return Ratio.sum(
    polynomial.terms.map(({ coefficient, powers }) =>
      powers.reduce(
        (product, [{ name }, power]) => product.times(images.get(name)?.power(power) ?? Ratio.of(1)),
        Ratio.of(coefficient),
      ),
    ),
  );
}
