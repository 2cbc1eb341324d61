// Polynomials in letters, with exact coefficients. A square root is one more variable, which knows its own
// square, so that no product holds it twice.

import { Exact } from '../math/exact.ts';
import { effortWith } from '../math/simplest.ts';
import { spend } from './budget.ts';

/** 'unsigned' is 0 or more, and 'unit' from 0 to 1. */
export type Domain = 'any' | 'positive' | 'unsigned' | 'unit';

/** Two variables with one name are the same. One whose name starts with "?" is written after the letters. */
export interface Variable {
  readonly name: string;
  readonly domain: Domain;
  /** It stands for the tangent of the acute angle with this name. */
  readonly isAngle?: boolean;
  /** It is the square root of this. */
  readonly square?: Polynomial;
  /** That square is the square of this, so the root is its size. */
  readonly sizeOf?: Polynomial;
}

/** In the order of their names. */
type Powers = readonly (readonly [Variable, number])[];

export interface Monomial {
  readonly coefficient: Exact;
  readonly powers: Powers;
}

const [ZERO, ONE] = [Exact.of(0), Exact.of(1)];

function keyOfPowers(powers: Powers): string {
  let key = '';
  for (const [{ name }, power] of powers) key += `${name}^${power} `;
  return key;
}

/** With `sign` −1 it divides, and may leave negative powers. */
function joinPowers(one: Powers, other: Powers, sign = 1): Powers {
  if (other.length === 0) return one;
  const joined: (readonly [Variable, number])[] = [];
  for (let [i, j] = [0, 0]; ;) {
    const [first, second] = [one[i], other[j]];
    if (first && (!second || first[0].name < second[0].name)) {
      joined.push(first);
      i++;
    } else if (!second) return joined;
    else {
      const shared = first?.[0].name === second[0].name ? first[1] : 0;
      if (shared + sign * second[1] !== 0) joined.push([second[0], shared + sign * second[1]]);
      if (shared) i++;
      j++;
    }
  }
}

/** In dictionary order, which a product keeps. */
function isHigher(one: Powers, other: Powers): boolean {
  for (const [place, [{ name }, power]] of one.entries()) {
    const rival = other[place];
    if (!rival || name !== rival[0].name) return !rival || name < rival[0].name;
    if (power !== rival[1]) return power > rival[1];
  }
  return false;
}

export const multiplyMonomials = (one: Monomial, other: Monomial): Monomial => ({
  coefficient: one.coefficient.times(other.coefficient),
  powers: joinPowers(one.powers, other.powers),
});

/** Null when it does not go. */
export function divideMonomials(one: Monomial, other: Monomial): Monomial | null {
  const powers = joinPowers(one.powers, other.powers, -1);
  if (powers.some(([, power]) => power < 0)) return null;
  return { coefficient: one.coefficient.over(other.coefficient), powers };
}

export const powerIn = ({ powers }: Monomial, { name }: Variable): number =>
  powers.find(([variable]) => variable.name === name)?.[1] ?? 0;

export const distinctVariables = (variables: readonly Variable[]): Variable[] => [
  ...new Map(variables.map((variable) => [variable.name, variable])).values(),
];

export const hasVariable = (variables: readonly Variable[], { name }: Variable): boolean =>
  variables.some((variable) => variable.name === name);

function withoutSquaredRoots(term: Monomial): readonly Monomial[] {
  const [root] = term.powers.find(([{ square }, power]) => square && power > 1) ?? [];
  if (!root?.square) return [term];
  const rest = { ...term, powers: joinPowers(term.powers, [[root, 2]], -1) };
  return root.square.terms.flatMap((each) => withoutSquaredRoots(multiplyMonomials(rest, each)));
}

function keyOfNumber(value: Exact): string {
  const fraction = value.toFraction();
  if (fraction) return `${fraction.numerator}/${fraction.denominator}`;
  const { units, power } = value.round(30);
  return `${units}e${power}`;
}

export class Polynomial {
  /** No two alike, and none 0. */
  readonly terms: readonly Monomial[];
  #variables: Variable[] | undefined;
  #bases: Variable[] | undefined;
  #key: string | undefined;

  private constructor(terms: readonly Monomial[]) {
    this.terms = terms;
  }

  static of(value: Exact | number | Variable): Polynomial {
    if (typeof value === 'object' && 'name' in value)
      return new Polynomial([{ coefficient: ONE, powers: [[value, 1]] }]);
    const coefficient = Exact.of(value);
    return new Polynomial(coefficient.sign === 0 ? [] : [{ coefficient, powers: [] }]);
  }

  static sum(terms: readonly Monomial[]): Polynomial {
    const sums = new Map<string, Monomial>();
    for (const term of terms) {
      const key = keyOfPowers(term.powers);
      spend(effortWith(term.coefficient) + term.powers.length / 2 + key.length / 100);
      const like = sums.get(key);
      sums.set(
        key,
        like ? { coefficient: like.coefficient.plus(term.coefficient), powers: term.powers } : term,
      );
    }
    return new Polynomial([...sums.values()].filter(({ coefficient }) => coefficient.sign !== 0));
  }

  get isZero(): boolean {
    return this.terms.length === 0;
  }

  /** Undefined when it holds a variable. */
  get constant(): Exact | undefined {
    return this.variables.length > 0 ? undefined : (this.terms[0]?.coefficient ?? ZERO);
  }

  get variables(): readonly Variable[] {
    return (this.#variables ??= distinctVariables(
      this.terms.flatMap(({ powers }) => powers.map(([variable]) => variable)),
    ));
  }

  /** Its variables, with each root replaced by those under it. */
  get bases(): readonly Variable[] {
    return (this.#bases ??= distinctVariables(this.variables.flatMap((each) => each.square?.bases ?? each)));
  }

  /** The same for equal polynomials. */
  get key(): string {
    return (this.#key ??= this.terms
      .map(({ coefficient, powers }) => keyOfPowers(powers) + keyOfNumber(coefficient))
      .toSorted()
      .join('+'));
  }

  get leading(): Monomial {
    const [first = { coefficient: ZERO, powers: [] }] = this.terms;
    return this.terms.reduce((best, term) => (isHigher(term.powers, best.powers) ? term : best), first);
  }

  degree(variable: Variable): number {
    return this.terms.reduce((most, term) => Math.max(most, powerIn(term, variable)), 0);
  }

  /** Of 1, x, x²… */
  coefficients(variable: Variable): Polynomial[] {
    spend(this.terms.length / 2);
    const groups = Array.from({ length: this.degree(variable) + 1 }, (): Monomial[] => []);
    for (const term of this.terms)
      groups[powerIn(term, variable)]?.push({
        coefficient: term.coefficient,
        powers: term.powers.filter(([{ name }]) => name !== variable.name),
      });
    return groups.map((terms) => new Polynomial(terms));
  }

  plus(other: Polynomial): Polynomial {
    return Polynomial.sum([...this.terms, ...other.terms]);
  }

  minus(other: Polynomial): Polynomial {
    return this.plus(other.scaled(-1));
  }

  scaled(factor: Exact | number): Polynomial {
    const exact = Exact.of(factor);
    spend(this.terms.length * effortWith(exact));
    if (exact.sign === 0) return new Polynomial([]);
    return new Polynomial(
      this.terms.map((term) => ({ ...term, coefficient: term.coefficient.times(exact) })),
    );
  }

  times(other: Polynomial): Polynomial {
    spend(this.terms.length * other.terms.length);
    return Polynomial.sum(
      this.terms.flatMap((one) =>
        other.terms.flatMap((two) => withoutSquaredRoots(multiplyMonomials(one, two))),
      ),
    );
  }

  power(exponent: number): Polynomial {
    if (exponent <= 1) return exponent === 1 ? this : Polynomial.of(1);
    return this.times(this.power(exponent - 1));
  }

  /** Null when it leaves a remainder. */
  dividedBy(divisor: Polynomial): Polynomial | null {
    if (divisor.variables.some((each) => divisor.degree(each) > this.degree(each))) return null;
    const [quotient, lead] = [[] as Monomial[], divisor.leading];
    const taken = divisor.scaled(-1).terms;
    for (let rest = new Polynomial(this.terms); !rest.isZero;) {
      const next = divideMonomials(rest.leading, lead);
      if (!next) return null;
      quotient.push(next);
      rest = Polynomial.sum([...rest.terms, ...taken.map((term) => multiplyMonomials(term, next))]);
    }
    return new Polynomial(quotient);
  }

  /** What is left when multiples of the divisor are taken from a multiple of this, to lower its degree. */
  remainder(divisor: Polynomial, variable: Variable): Polynomial {
    const excess = this.degree(variable) - divisor.degree(variable);
    const [own, other] = [this.coefficients(variable).at(-1), divisor.coefficients(variable).at(-1)];
    if (excess < 0 || this.isZero || !own || !other) return this;
    const taken = divisor.times(own).times(Polynomial.of(variable).power(excess));
    return this.times(other).minus(taken).remainder(divisor, variable);
  }

  /** Null where a root is of a negative number, or a variable has no value. */
  at(point: ReadonlyMap<string, Exact>): Exact | null {
    const values = new Map<string, Exact>();
    for (const { name, square, sizeOf } of this.variables) {
      const inside = (sizeOf ?? square)?.at(point);
      const value = sizeOf ? inside?.abs() : inside && inside.sign >= 0 ? inside.sqrt() : point.get(name);
      if (!value) return null;
      if (square) spend(30 * effortWith(value));
      values.set(name, value);
    }
    let total = ZERO;
    for (const { coefficient, powers } of this.terms) {
      let product = coefficient;
      for (const [{ name }, power] of powers)
        for (let count = 0; count < power; count++) {
          product = product.times(values.get(name) ?? ZERO);
          spend(effortWith(product) / 2);
        }
      total = total.plus(product);
    }
    return total;
  }
}
