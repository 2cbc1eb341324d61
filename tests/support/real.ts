// A number to 100 decimals, as one whole number. It shares no arithmetic with the app, and is many times
// quicker than big.js, which the tests of src/math use.

const PLACES = 100;
const tenTo = (power) => 10n ** BigInt(power);
const ONE = tenTo(PLACES);

const size = (units) => (units < 0n ? -units : units);

/** To a multiple of `step`, halves away from zero. */
const nearest = (units, step) => ((size(units) + step / 2n) / step) * step * (units < 0n ? -1n : 1n);

class Real {
  constructor(units) {
    this.units = units;
  }

  plus(other) {
    return new Real(this.units + real(other).units);
  }
  minus(other) {
    return new Real(this.units - real(other).units);
  }
  times(other) {
    return new Real((this.units * real(other).units) / ONE);
  }
  div(other) {
    return new Real((this.units * ONE) / real(other).units);
  }
  mod(other) {
    return new Real(this.units % real(other).units);
  }
  neg() {
    return new Real(-this.units);
  }
  abs() {
    return new Real(size(this.units));
  }
  cmp(other) {
    return Math.sign(Number(this.units - real(other).units));
  }
  eq(other) {
    return this.cmp(other) === 0;
  }
  lt(other) {
    return this.cmp(other) < 0;
  }
  gt(other) {
    return this.cmp(other) > 0;
  }

  sqrt() {
    if (this.units === 0n) return this;
    const square = this.units * ONE;
    let root = BigInt(Math.ceil(Math.sqrt(Number(square))));
    for (let round = 0; round < 4; round++) root = (root + square / root) / 2n;
    return new Real(root);
  }

  round(places = 0) {
    return new Real(nearest(this.units, tenTo(PLACES - places)));
  }

  /** To so many significant digits. */
  prec(digits) {
    return new Real(nearest(this.units, tenTo(Math.max(0, String(size(this.units)).length - digits))));
  }

  toNumber() {
    return Number(`${this.units}e-${PLACES}`);
  }
}

/** From a number, as the decimal that it prints as, or from such a text. */
export function real(value) {
  if (value instanceof Real) return value;
  const [, whole, fraction = '', power = 0] = /^(-?\d+)(?:\.(\d+))?(?:e(.+))?$/.exec(String(value));
  return new Real(BigInt(whole + fraction) * tenTo(PLACES - fraction.length + Number(power)));
}
