import * as approximate from './approximate.ts';
import { floorOf, leadingDigits, signOfWhole } from './bounds.ts';
import { decimalOf, decimalOfFraction, roundDecimal, type Decimal } from './decimal.ts';
import { powerOfTen, signOf } from './integers.ts';
import { inOneTower, squareRoot, staysQuick } from './roots.ts';
import * as surd from './surd.ts';
import type { Surd } from './surd.ts';
import { levelOf } from './tower.ts';

export { decimalOf, type Decimal };

type Operand = Exact | number;

/** What an approximate angle is exactly: multiple × (the direction of (x, y)) + offset, in degrees. */
export interface KnownAngle {
  readonly x: Exact;
  readonly y: Exact;
  readonly multiple: Exact;
  readonly offset: Exact;
}

/** Seven more than the 17 that tell 64-bit numbers apart. */
const NUMBER_DIGITS = 24;

/**
 * A real number. Fractions and square roots are held exactly; any other value is approximate, and so is
 * whatever is computed from it.
 */
export class Exact {
  /** For src/math alone. One value has many forms: use `compare` to test for equality. */
  readonly form: Surd | Decimal;
  readonly angle: KnownAngle | undefined;
  /** It comes of measured data, and so is written in decimals although it is held exactly. */
  readonly isMeasured: boolean;
  #decimal: Decimal | null | undefined;
  #leading: Decimal | undefined;
  #carried: Decimal | undefined;
  #number: number | undefined;

  private constructor(form: Surd | Decimal, angle?: KnownAngle, isMeasured = false) {
    this.form = form;
    this.isMeasured = isMeasured;
    this.angle = angle;
  }

  static of(value: Operand | Decimal): Exact {
    if (value instanceof Exact) return value;
    if (typeof value === 'number' && Number.isSafeInteger(value)) return new Exact(surd.whole(BigInt(value)));
    const { units, power } = typeof value === 'number' ? decimalOf(value) : value;
    return power < 0 ? Exact.ratio(units, powerOfTen(-power)) : Exact.ratio(units * powerOfTen(power));
  }

  static ratio(numerator: bigint | number, denominator: bigint | number = 1n): Exact {
    return new Exact(surd.fraction(BigInt(numerator), BigInt(denominator)));
  }

  /** The value, marked as approximate. */
  static approximately(value: Exact | Decimal, angle?: KnownAngle): Exact {
    return new Exact(value instanceof Exact ? value.#approximation() : approximate.carried(value), angle);
  }

  /** The same value. Whatever is computed from it is measured too. */
  asMeasured(): Exact {
    return new Exact(this.form, this.angle, true);
  }

  get isApproximate(): boolean {
    return 'units' in this.form;
  }

  get isRational(): boolean {
    return 'top' in this.form && typeof this.form.top === 'bigint';
  }

  get isInteger(): boolean {
    return this.toFraction()?.denominator === 1n;
  }

  get sign(): number {
    return 'top' in this.form ? signOfWhole(this.form.top) : signOf(this.form.units);
  }

  #approximation(): Decimal {
    if ('units' in this.form) return this.form;
    return (this.#carried ??= leadingDigits(this.form.top, this.form.divisor, approximate.CARRIED_DIGITS));
  }

  #pairWith({ form }: Exact): [Surd, Surd] | null {
    return 'top' in this.form && 'top' in form ? inOneTower(this.form, form) : null;
  }

  #heldWith(other: Exact, result: Surd): Exact {
    const exact = new Exact(result, undefined, this.isMeasured || other.isMeasured);
    return staysQuick(result) ? exact : Exact.approximately(exact);
  }

  #isExactZero(): boolean {
    return 'top' in this.form && this.form.top === 0n;
  }

  #angleAfter(scale: (part: Exact) => Exact): KnownAngle | undefined {
    const { angle } = this;
    return angle && { ...angle, multiple: scale(angle.multiple), offset: scale(angle.offset) };
  }

  plus(operand: Operand): Exact {
    const other = Exact.of(operand);
    const pair = this.#pairWith(other);
    if (pair) return this.#heldWith(other, surd.add(pair[0], pair[1]));
    if (other.angle && !this.angle) return other.plus(this);
    const angle = this.angle && other.isRational ? this.angle : undefined;
    const sum = approximate.add(this.#approximation(), other.#approximation());
    return new Exact(sum, angle && { ...angle, offset: angle.offset.plus(other) });
  }

  times(operand: Operand): Exact {
    const other = Exact.of(operand);
    const pair = this.#pairWith(other);
    if (pair) return this.#heldWith(other, surd.multiply(pair[0], pair[1]));
    if (this.#isExactZero() || other.#isExactZero()) return Exact.of(0);
    if (other.angle && !this.angle) return other.times(this);
    const angle = other.isRational ? this.#angleAfter((part) => part.times(other)) : undefined;
    return new Exact(approximate.multiply(this.#approximation(), other.#approximation()), angle);
  }

  over(operand: Operand): Exact {
    const other = Exact.of(operand);
    if (this.#isExactZero() && other.sign !== 0) return this;
    const pair = this.#pairWith(other);
    // Ridding a divisor of each of its roots doubles its length.
    if (pair && staysQuick(pair[1], 2 ** levelOf(pair[1].top)))
      return this.#heldWith(other, surd.divide(...pair));
    const angle = other.isRational ? this.#angleAfter((part) => part.over(other)) : undefined;
    return new Exact(approximate.divide(this.#approximation(), other.#approximation()), angle);
  }

  negated(): Exact {
    return 'top' in this.form
      ? new Exact(surd.negate(this.form), undefined, this.isMeasured)
      : this.times(-1);
  }

  minus(operand: Operand): Exact {
    return this.plus(Exact.of(operand).negated());
  }

  squared(): Exact {
    return this.times(this);
  }

  abs(): Exact {
    return this.sign < 0 ? this.negated() : this;
  }

  /** −1, 0 or 1 as this is less than, equal to or greater than the operand. */
  compare(operand: Operand): number {
    const pair = this.#pairWith(Exact.of(operand));
    return pair ? signOfWhole(surd.scaledDifference(pair[0], pair[1])) : this.minus(operand).sign;
  }

  sqrt(): Exact {
    if (this.sign < 0) throw new RangeError('Square root of a negative number.');
    const root = 'top' in this.form ? squareRoot(this.form) : null;
    return new Exact(root ?? approximate.squareRoot(this.#approximation()), undefined, this.isMeasured);
  }

  /** ⌊this × 10^places⌋ */
  floor(places = 0): bigint {
    const { form } = this;
    return 'top' in form ? floorOf(form.top, form.divisor, places) : approximate.floor(form, places);
  }

  ceiling(): bigint {
    return -this.negated().floor();
  }

  #digits(count: number): Decimal {
    const { form } = this;
    if ('units' in form) return approximate.withoutNoise(form, count);
    if (count > NUMBER_DIGITS) return leadingDigits(form.top, form.divisor, count);
    return (this.#leading ??= leadingDigits(form.top, form.divisor, NUMBER_DIGITS));
  }

  /** To so many significant digits, halves away from zero as at school. */
  round(digits: number): Decimal {
    return roundDecimal(this.#digits(digits + 1), digits);
  }

  /** In lowest terms with a positive denominator, or null when it is not rational. */
  toFraction(): { numerator: bigint; denominator: bigint } | null {
    const { form } = this;
    return 'top' in form && typeof form.top === 'bigint'
      ? { numerator: form.top, denominator: form.divisor }
      : null;
  }

  /** Every digit, or null when they never end or are not known. */
  toDecimal(): Decimal | null {
    if (this.#decimal !== undefined) return this.#decimal;
    const fraction = this.toFraction();
    return (this.#decimal = fraction && decimalOfFraction(fraction.numerator, fraction.denominator));
  }

  /** The nearest number, kept finite and never −0. */
  toNumber(): number {
    if (this.#number !== undefined) return this.#number;
    const fraction = this.toFraction();
    const [top, bottom] = [Number(fraction?.numerator), Number(fraction?.denominator)];
    if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) return (this.#number = top / bottom);
    const { units, power } = this.#digits(NUMBER_DIGITS);
    const nearest = Number(`${units}e${power}`);
    return (this.#number = Math.min(Number.MAX_VALUE, Math.max(-Number.MAX_VALUE, nearest)) + 0);
  }
}
