// Arithmetic on the parts of a formula. It refuses what has no value, and keeps track of angles and letters.
import { Exact } from '../../math/exact.ts';
import { hasPower, isLongerThan, MOST_POWER_DIGITS, power } from '../../math/power.ts';
import { acos, asin, atan, PI, RADIAN, unitVectorAt } from '../../math/trigonometry.ts';
import { refuse } from './refuse.ts';

export interface Amount {
  readonly value: Exact;
  /** Its size as an angle, where the way it is written says so. π is 180 here, which keeps π/6 exact. */
  readonly degrees?: Exact | undefined;
  /** Written with π or rad. */
  readonly isInRadians?: boolean | undefined;
  /** Written with ° or rad, so it can be nothing but an angle. */
  readonly hasAngleUnit?: boolean | undefined;
  /** The power of the letter in it: 1 for 2m. */
  readonly letters?: number | undefined;
  /** Holds arithmetic on plain numbers that has been left undone: 73 − 25 or √6400, but not 2/5 or 1 + √2. */
  readonly isUnworked?: boolean | undefined;
  /** Written as a power of ten, which is how a large or a small number is spelt. */
  readonly isPowerOfTen?: boolean | undefined;
}

/** Room for one longest power over another. Past this, 400 characters could take seconds to read. */
const MOST_DIGITS = 2.5 * MOST_POWER_DIGITS;

export const PI_AMOUNT: Amount = { value: PI, degrees: Exact.of(180), isInRadians: true };
export const LETTER_AMOUNT: Amount = { value: Exact.of(1), letters: 1 };

export const inDegrees = (amount: Amount, isInRadians = amount.isInRadians): Exact =>
  amount.degrees ?? (isInRadians ? amount.value.times(RADIAN) : amount.value);

const isPlain = (amount: Amount) => !amount.degrees && !amount.isInRadians;
const withoutLetter = (amount: Amount) => (amount.letters ? refuse() : amount);

/** `isSpelling` says that the operation is a way to write one number, as the bar of a fraction is. */
function combined(x: Amount, y: Amount, result: Amount, isSpelling = false): Amount {
  if (isLongerThan(result.value, MOST_DIGITS)) refuse({ kind: 'tooManyDigits' });
  const isInRadians = x.isInRadians || y.isInRadians;
  const isUnworked = x.isUnworked || y.isUnworked || (result.value.isRational && !isSpelling);
  return { ...result, isInRadians, isUnworked, hasAngleUnit: x.hasAngleUnit || y.hasAngleUnit };
}

export const negate = (x: Amount): Amount => ({
  ...x,
  value: x.value.negated(),
  degrees: x.degrees?.negated(),
});

export function add(x: Amount, y: Amount): Amount {
  if ((x.letters ?? 0) !== (y.letters ?? 0)) refuse();
  // A bare number takes its neighbour's unit: 90 − atan(2) is in degrees, and π − 1 in radians.
  const isInRadians = x.isInRadians || y.isInRadians;
  const degrees = (x.degrees ?? y.degrees) && inDegrees(x, isInRadians).plus(inDegrees(y, isInRadians));
  return combined(x, y, { value: x.value.plus(y.value), degrees, letters: x.letters });
}

export function multiply(x: Amount, y: Amount): Amount {
  const degrees = isPlain(y) ? x.degrees?.times(y.value) : isPlain(x) ? y.degrees?.times(x.value) : undefined;
  const letters = (x.letters ?? 0) + (y.letters ?? 0);
  const isSpelling =
    y.isPowerOfTen || [x, y].some((each) => each.letters && each.value.abs().compare(1) === 0);
  return combined(x, y, { value: x.value.times(y.value), degrees, letters }, isSpelling);
}

export function divide(x: Amount, y: Amount): Amount {
  if (y.value.sign === 0) refuse({ kind: 'zeroDivisor' });
  const degrees = isPlain(y) ? x.degrees?.over(y.value) : undefined;
  const result = { value: x.value.over(y.value), degrees, letters: x.letters };
  return combined(x, withoutLetter(y), result, x.value.isInteger && y.value.isInteger);
}

export function raise(x: Amount, y: Amount): Amount {
  if (!hasPower(withoutLetter(x).value, withoutLetter(y).value)) refuse({ kind: 'noValue' });
  const value = power(x.value, y.value) ?? refuse({ kind: 'tooManyDigits' });
  const isPowerOfTen = x.value.compare(10) === 0;
  return combined(x, y, { value, isPowerOfTen }, isPowerOfTen);
}

export function squareRoot(x: Amount): Amount {
  if (withoutLetter(x).value.sign < 0) refuse({ kind: 'negativeRoot' });
  return combined(x, x, { value: x.value.sqrt() });
}

export function withAngleUnit(x: Amount, unit: string): Amount {
  const isInRadians = unit === 'rad';
  // π° is a little over three degrees, whereas π rad is 180.
  const degrees = isInRadians || x.hasAngleUnit ? inDegrees(x, true) : x.value;
  return {
    value: isInRadians ? x.value : degrees,
    degrees,
    isInRadians,
    hasAngleUnit: true,
    letters: x.letters,
    isUnworked: x.isUnworked,
  };
}

export const isFunction = (name: string): boolean => /sin|cos|tan/.test(name);
export const isInverse = (name: string): boolean => name.startsWith('a');

/** The name is sin, cos or tan, perhaps squared, or an inverse. */
export function apply(name: string, argument: Amount): Amount {
  const { value, hasAngleUnit } = withoutLetter(argument);
  if (isInverse(name)) {
    if (hasAngleUnit) refuse();
    if (!name.endsWith('tan') && value.abs().compare(1) > 0) refuse({ kind: 'notASine' });
    const degrees = (name.endsWith('tan') ? atan : name.endsWith('sin') ? asin : acos)(value);
    return { value: degrees, degrees, isUnworked: argument.isUnworked || degrees.isRational };
  }
  const { x, y } = unitVectorAt(inDegrees(argument));
  if (name.startsWith('tan') && x.sign === 0) refuse({ kind: 'noValue' });
  const ratio = name.startsWith('tan') ? y.over(x) : name.startsWith('sin') ? y : x;
  return combined(
    { value, isUnworked: argument.isUnworked },
    { value },
    { value: name.endsWith('²') ? ratio.squared() : ratio },
  );
}
