import { abs, digitCount, floorDivide, floorRoot, gcd, powerOfTen, signOf } from './integers.ts';

/** units × 10^power. Trailing zeros of `units` are significant digits. */
export interface Decimal {
  readonly units: bigint;
  readonly power: number;
}

/** The decimal that a finite number prints as. */
export function decimalOf(value: number): Decimal {
  const [mantissa = '', exponent = ''] = value.toExponential().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { units: BigInt(whole + fraction), power: Number(exponent) - fraction.length };
}

type Operand = Exact | number;

/**
 * The number (p + q √radicand) / divisor, in lowest terms. Inputs are fractions, and everything that follows
 * from a root of the quadratic has this form with one shared radicand, so a whole collision needs no rounding.
 */
export class Exact {
  readonly p: bigint;
  readonly q: bigint;
  /** Never a perfect square; 0 for a fraction. */
  readonly radicand: bigint;
  readonly divisor: bigint;

  private constructor(p: bigint, divisor: bigint, q = 0n, radicand = 0n) {
    if (divisor === 0n) throw new RangeError('Division by zero.');
    const size = divisor === 1n ? 1n : gcd(q, gcd(p, divisor));
    const common = divisor < 0n ? -size : size;
    this.p = p / common;
    this.q = q / common;
    this.radicand = q === 0n ? 0n : radicand;
    this.divisor = divisor / common;
  }

  static of(value: Operand | Decimal): Exact {
    if (value instanceof Exact) return value;
    if (typeof value === 'number' && Number.isSafeInteger(value)) return new Exact(BigInt(value), 1n);
    const { units, power } = typeof value === 'number' ? decimalOf(value) : value;
    return power < 0 ? new Exact(units, powerOfTen(-power)) : new Exact(units * powerOfTen(power), 1n);
  }

  static ratio(numerator: bigint | number, denominator: bigint | number = 1n): Exact {
    return new Exact(BigInt(numerator), BigInt(denominator));
  }

  get isRational(): boolean {
    return this.q === 0n;
  }

  get isInteger(): boolean {
    return this.q === 0n && this.divisor === 1n;
  }

  get sign(): number {
    const [first, second] = [signOf(this.p), signOf(this.q)];
    if (first * second >= 0) return first || second;
    return this.p * this.p > this.q * this.q * this.radicand ? first : second;
  }

  private radicandWith(other: Exact): bigint {
    if (this.radicand && other.radicand && this.radicand !== other.radicand) {
      throw new RangeError('Two different square roots cannot be combined.');
    }
    return this.radicand || other.radicand;
  }

  plus(operand: Operand): Exact {
    const other = Exact.of(operand);
    return new Exact(
      this.p * other.divisor + other.p * this.divisor,
      this.divisor * other.divisor,
      this.q * other.divisor + other.q * this.divisor,
      this.radicandWith(other),
    );
  }

  times(operand: Operand): Exact {
    const other = Exact.of(operand);
    const radicand = this.radicandWith(other);
    return new Exact(
      this.p * other.p + this.q * other.q * radicand,
      this.divisor * other.divisor,
      this.p * other.q + this.q * other.p,
      radicand,
    );
  }

  over(operand: Operand): Exact {
    const { p, q, radicand, divisor } = Exact.of(operand);
    return this.times(new Exact(divisor * p, p * p - q * q * radicand, -divisor * q, radicand));
  }

  negated(): Exact {
    return new Exact(-this.p, this.divisor, -this.q, this.radicand);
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
    return this.minus(operand).sign;
  }

  /**
   * Exact for a fraction. The root of an irrational has no such form: it is cut after 40 digits and given a
   * last digit 1, so that it still rounds as the true value does and never passes for a short decimal.
   */
  sqrt(): Exact {
    if (this.sign < 0) throw new RangeError('Square root of a negative number.');
    if (!this.isRational) {
      const places = 40 - Math.floor(this.round(1).power / 2);
      return Exact.of({ units: floorRoot(this.floor(2 * places)) * 10n + 1n, power: -places - 1 });
    }
    const radicand = this.p * this.divisor;
    const root = floorRoot(radicand);
    return root * root === radicand
      ? new Exact(root, this.divisor)
      : new Exact(0n, this.divisor, 1n, radicand);
  }

  /** ⌊this × 10^places⌋ */
  floor(places = 0): bigint {
    const up = powerOfTen(Math.max(0, places));
    const root = floorRoot((this.q * up) ** 2n * this.radicand);
    const numerator = this.p * up + (this.q < 0n ? -root - 1n : root);
    return floorDivide(numerator, this.divisor * powerOfTen(Math.max(0, -places)));
  }

  ceiling(): bigint {
    return -this.negated().floor();
  }

  /** To so many significant digits, halves away from zero as at school. */
  round(digits: number): Decimal {
    const { sign } = this;
    if (sign === 0) return { units: 0n, power: 0 };
    const size = sign < 0 ? this.negated() : this;
    let places = digits + 2 + digitCount(this.divisor) - digitCount(this.p);
    let text = size.floor(places).toString();
    for (let more = digits + 1; text.length <= digits; more *= 2) {
      places += more;
      text = size.floor(places).toString();
    }
    const units = (BigInt(text.slice(0, digits + 1)) + 5n) / 10n;
    const carry = digitCount(units) - digits;
    return {
      units: BigInt(sign) * (carry ? units / 10n : units),
      power: text.length - digits - places + carry,
    };
  }

  /** Every digit, or null when they never end. */
  toDecimal(): Decimal | null {
    if (!this.isRational) return null;
    if (this.p === 0n) return { units: 0n, power: 0 };
    // A divisor 2^i 5^j divides 10^max(i, j), and has at least that many binary digits.
    const places = this.divisor.toString(2).length;
    const scaled = this.p * powerOfTen(places);
    if (scaled % this.divisor !== 0n) return null;
    const text = (abs(scaled) / this.divisor).toString();
    let end = text.length;
    while (text[end - 1] === '0') end--;
    return { units: BigInt(this.sign) * BigInt(text.slice(0, end)), power: text.length - end - places };
  }

  /** The nearest number, kept finite and never −0. */
  toNumber(): number {
    const [numerator, denominator] = [Number(this.p), Number(this.divisor)];
    if (this.isRational && Number.isSafeInteger(numerator) && Number.isSafeInteger(denominator)) {
      return numerator / denominator;
    }
    const { units, power } = this.round(21);
    return Math.min(Number.MAX_VALUE, Math.max(-Number.MAX_VALUE, Number(`${units}e${power}`))) + 0;
  }
}

/** The sum as on paper: 0.1 + 0.2 is 0.3. */
export const decimalSum = (first: number, second: number): number => Exact.of(first).plus(second).toNumber();
